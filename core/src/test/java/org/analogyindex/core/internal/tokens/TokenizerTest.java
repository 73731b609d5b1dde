package org.analogyindex.core.internal.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.junit.jupiter.api.Test;

class TokenizerTest {
    private static List<String> words(String text) {
        return Tokenizer.of(Scheme.WORD, false).tokens(text);
    }

    @Test
    void wordsKeepEachPunctuationMark() {
        assertThat(words("Tom’s here.")).containsExactly("tom's", "here", ".");
        assertThat(words("\"Well... 3.5%?\"")).containsExactly("\"", "well", ".", ".", ".", "3.5", "%", "?", "\"");
        assertThat(words("hi 😀😁")).containsExactly("hi", "😀", "😁");
        assertThat(words("x".repeat(4096))).hasSize(1);
    }

    @Test
    void unspacedScriptsAreNeverOneToken() {
        assertThat(words("私はトムです。")).containsExactly("私", "は", "トム", "で", "す", "。");
        assertThat(words("ฉันชอบกาแฟ")).containsExactly("ฉัน", "ชอบ", "กาแฟ");
    }

    @Test
    void charactersAreCodePoints() {
        assertThat(Tokenizer.of(Scheme.CHAR, true).tokens(" Hi  😀")).containsExactly("H", "i", " ", "😀");
        assertThat(Tokenizer.of(Scheme.SPACE, false).tokens(" \t")).isEmpty();
    }

    @Test
    void normalisationRemovesWhatTypistsCannotSee() {
        String typed = "\uFEFF Cafe\u00AD\u0301\u00A0\t\u200B AU\u200E lait\u202F! ";
        assertThat(Normalization.normalize(typed, false)).isEqualTo("café au lait !");
        assertThat(Normalization.normalize(typed, true)).isEqualTo("Café AU lait !");
        assertThat(Normalization.normalize("die Maße", false)).isEqualTo("die maße");
        assertThat(Normalization.singleSpaced(" It’s\t\n so ")).isEqualTo("It’s so");
    }

    @Test
    void masksStopBeforeTheShareAndBreakTiesByCodePoint() {
        Map<String, Long> counts = Map.of("the", 3L, "a", 3L, "cat", 1L, "😀", 1L, "ｚ", 1L, "dog", 1L);
        Tokenizer plain = Tokenizer.of(Scheme.SPACE, false);
        String text = "the a cat dog ｚ 😀 new";
        String x = Mask.LABEL;
        assertThat(plain.withMask(Mask.fit(MaskRule.parse("least:0.3"), counts)).tokens(text))
                .containsExactly("the", "a", x, x, x, "😀", x);
        assertThat(plain.withMask(Mask.fit(MaskRule.parse("most:0.5"), counts)).tokens(text))
                .containsExactly("the", x, "cat", "dog", "ｚ", "😀", "new");
    }

    @Test
    void badMasksAreNamed() {
        assertThat(MaskRule.parse("most")).hasToString("most:0.2");
        assertThatThrownBy(() -> MaskRule.parse("some")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> MaskRule.parse("least:20")).hasMessageContaining("below 1");
    }
}
