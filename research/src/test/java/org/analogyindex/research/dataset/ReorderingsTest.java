package org.analogyindex.research.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.junit.jupiter.api.Test;

class ReorderingsTest {
    private final Reorderings words = new Reorderings(Tokenizer.of(Scheme.WORD, false), 0);
    private final Reorderings characters = new Reorderings(Tokenizer.of(Scheme.CHAR, false), 0);

    @Test
    void punctuationAndTheCapitalisedFirstWordStay() {
        assertThat(words.of("Well, it's Tom.")).containsExactly("Well, Tom it's.");
        assertThat(characters.of("Well, it's Tom.")).containsExactly("Well, Tom it's.");
    }

    @Test
    void shortSentencesGiveWhatTheyCan() {
        assertThat(words.of("Tom ran.")).containsExactly("ran Tom.");
        assertThat(words.of("No, no!")).isEmpty();
        assertThat(words.of("Go.")).isEmpty();
        assertThat(characters.of("go")).containsExactly("og");
    }
}
