package org.analogyindex.encoder.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.ServiceLoader;
import org.analogyindex.core.internal.WordVectors;
import org.junit.jupiter.api.Test;

class MiniLmWordsTest {
    private final WordVectors vectors =
            ServiceLoader.load(WordVectors.class).findFirst().orElseThrow();

    @Test
    void eachWordHasItsOwnRow() {
        assertThat(vectors.all().keySet()).hasSizeGreaterThan(20_000).allMatch(word -> word.matches("[a-z]+"));
        assertThat(cosine("tea", "tea")).isCloseTo(1, within(1e-5));
        assertThat(vectors.all().keySet().stream()
                        .filter(word -> !word.equals("colour"))
                        .max(Comparator.comparingDouble(word -> cosine(word, "colour"))))
                .contains("color");
    }

    private double cosine(String first, String second) {
        double sum = 0;
        for (int i = 0; i < vectors.of(first).length; i++) {
            sum += vectors.of(first)[i] * vectors.of(second)[i];
        }
        return sum;
    }
}
