package org.analogyindex.solver.internal.paradigm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParadigmTest {
    private final Random random = new Random(1);

    private String word() {
        return random.ints(1 + random.nextInt(7), 'a', 'e')
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource({
        "walk, walked, open, opened",
        "sagen, gesagt, kaufen, gekauft",
        "Wurm, Würmer, Wurst, Würster",
        "kataba, yaktubu, darasa, yadrusu",
        "carry, carried, open,",
        "go, went, do,"
    })
    void aChangeIsMadeWhereItFits(String a, String b, String c, String d) {
        assertThat(new WordChange(a, b).apply(c)).isEqualTo(d);
    }

    @Test
    void aChangeTurnsItsOwnWordIntoTheOther() {
        for (int i = 0; i < 2000; i++) {
            WordChange change = new WordChange(word(), word());
            assertThat(change.apply(change.from())).isEqualTo(change.runs() == 0 ? null : change.to());
        }
    }

    @Test
    void theNearestFormsShareTheLongestEnding() {
        FormTable table = new FormTable();
        for (int lemma = 0; lemma < 300; lemma++) {
            table.add("w" + lemma, word(), "A");
            table.add("w" + lemma, word(), random.nextBoolean() ? "B" : "C");
        }
        TagColumn column = table.columns().get(0);
        TagColumn other = table.columns().get(1);
        for (String word : Stream.generate(this::word).limit(100).toList()) {
            List<Integer> best = other.lemmas()
                    .intStream()
                    .mapToObj(lemma -> sharedEnd(word, column.form(lemma)))
                    .sorted(Comparator.reverseOrder())
                    .limit(10)
                    .toList();
            assertThat(column.nearest(word, true, other, 10)
                            .intStream()
                            .map(lemma -> sharedEnd(word, column.form(lemma))))
                    .isEqualTo(best);
        }
    }

    private static int sharedEnd(String a, String b) {
        int shared = a.length();
        while (!b.endsWith(a.substring(a.length() - shared))) {
            shared--;
        }
        return shared;
    }

    @Test
    void aSuffixFollowsTheVowelsOfItsStem() {
        FormTable table = new FormTable();
        Stream.of("kapı", "masa", "okul", "kitap", "araba").forEach(stem -> table.add(stem, stem + "lar", "N;PL"));
        Stream.of("ev", "kedi", "göz", "çiçek", "defter").forEach(stem -> table.add(stem, stem + "ler", "N;PL"));
        FormGuesser guesser = new FormGuesser(table);
        assertThat(guesser.guess("kuzu", table.column(TagSet.parse("pl n"))).form())
                .isEqualTo("kuzular");
        assertThat(guesser.guess("ders", table.columns().get(0)).form()).isEqualTo("dersler");
    }
}
