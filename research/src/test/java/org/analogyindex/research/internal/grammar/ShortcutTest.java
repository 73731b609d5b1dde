package org.analogyindex.research.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ShortcutTest {
    @Test
    void editDistanceCountsCharactersAddedDroppedAndReplaced() {
        assertThat(of("Kitten").editDistance(of("sitting"))).isEqualTo(3);
        assertThat(of("it is not").editDistance(of("it isn't"))).isEqualTo(2);
        assertThat(of("a").editDistance(of("A"))).isZero();
    }

    @Test
    void theBestLetterIsTheOneThatGivesTheAnswersAway() {
        List<Shortcut.Item<Shortcut.Question>> items = List.of(
                new Shortcut.Item<>(
                        new Shortcut.Question(of("I go"), of("I don't go"), of("He is")), of("He isn't"), of("He was")),
                new Shortcut.Item<>(
                        new Shortcut.Question(of("I go"), of("I rode"), of("He is")), of("He was"), of("He isn't")));
        assertThat(Shortcut.bestLetter(items).lead(items)).isEqualTo(2);
    }

    private static Surface of(String text) {
        return Surface.of(text, false);
    }
}
