package org.analogyindex.core.internal.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '`', textBlock = """
                    J’aime l'hôtel qu'il n'a jusqu'à d'aujourd'hui = j' aime l' hôtel qu' il n' a jusqu' à d' aujourd'hui
                    J't'aime, j'sais = j' t' aime , j' sais
                    Un'amica dell'Italia c'è = un' amica dell' italia c' è
                    l'1 d'abril, d'« Alice » = l' 1 d' abril , d' « alice »
                    j' = j'
                    Tom's don't o'clock quelqu'un Tom'un bell's c'mon J's = tom's don't o'clock quelqu'un tom'un bell's c'mon j's
                    'That's all' = ' that's all '
                    ខ្ញុំចូលចិត្តកាហ្វេ = ខ្ញុំ ចូលចិត្ត កាហ្វេ
                    ຂ້ອຍມັກກາເຟ = ຂ້ອຍ ມັກ ກາເຟ
                    သူစာအုပ်ဖတ်တယ် = သူ စာအုပ် ဖတ် တယ်
                    ꆈꌠꉙ = ꆈ ꌠ ꉙ
                    ང་ཇ་ལ་དགའ། = ང ་ ཇ ་ ལ ་ དགའ །
                    می\u200C\u200Cروم\u200C \u200C \u200Dخانه\u200C. = می\u200Cروم خانه .
                    👩\u200D💻 ❤\uFE0F\u200D🔥\u200D = 👩\u200D💻 ❤\uFE0F\u200D🔥
                    I love İzmir = i love izmir
                    """)
    void languagesAreCutIntoTheirWords(String text, String tokens) {
        assertThat(String.join(" ", words(text))).isEqualTo(tokens);
        int[] bounds = Tokenizer.of(Scheme.WORD, false).locate(text);
        for (int i = 0; i < bounds.length; i += 2) {
            assertThat(words(text.substring(bounds[i], bounds[i + 1])))
                    .containsExactly(words(text).get(i / 2));
        }
    }

    @Test
    void formatOneAndThePlainSchemesKeepElisionsAndJoiners() {
        String text = "J'aime İ ខ្ញុំចូលចិត្ត خانه\u200C";
        assertThat(Tokenizer.of(Scheme.WORD, false)
                        .withRules(LanguageRules.FORMAT_1)
                        .tokens(text))
                .containsExactly("j'aime", "i\u0307", "ខ្ញុំចូលចិត្ត", "خانه\u200C");
        assertThat(Tokenizer.of(Scheme.SPACE, false).tokens(text))
                .containsExactly("j'aime", "i", "ខ្ញុំចូលចិត្ត", "خانه\u200C");
        assertThat(Tokenizer.of(Scheme.CHAR, false).tokens(text)).endsWith("\u200C");
    }

    @Test
    void turkishIsJudgedFromTheText() {
        assertThat(LanguageRules.judge(List.of("Ilık çay var.", "Burada ılık çay var.")))
                .isEqualTo(LanguageRules.TURKISH);
        assertThat(LanguageRules.judge(List.of("Ilık çay içiyor, iyi ki.", "Şimdi iki ılık çay içiyor, iyi ki.")))
                .isEqualTo(LanguageRules.TURKISH);
        assertThat(LanguageRules.judge(List.of("I saw Diyarbakır.", "I saw İzmir.", "Yıldız saw me.")))
                .isEqualTo(LanguageRules.GENERAL);
        assertThat(LanguageRules.judge(List.of("I think rakı is nice.", "I like it.")))
                .isEqualTo(LanguageRules.GENERAL);
        assertThat(Tokenizer.of(Scheme.WORD, false)
                        .withRules(LanguageRules.TURKISH)
                        .tokens("IRMAK I\u0307yi C'yi"))
                .containsExactly("ırmak", "iyi", "c'yi");
    }

    @Test
    void lemmasAreLocatedOnTheirWords() {
        String text = "I didn't like hotter e-mails.";
        int[] bounds = Tokenizer.of(Scheme.WORD, false)
                .withAnalyses(any -> "I do not like hot e-mail .")
                .locate(text);
        assertThat(IntStream.range(0, bounds.length / 2)
                        .mapToObj(i -> text.substring(bounds[2 * i], bounds[2 * i + 1])))
                .containsExactly("I", "didn't", "", "like", "hotter", "e", "-", "mails", ".");
        assertThat(bounds).isSorted();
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
