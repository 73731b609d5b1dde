package org.analogyindex.core.internal.tokens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.SubwordModel.Piece;
import org.analogyindex.core.scheme.Scheme;
import org.junit.jupiter.api.Test;

class SubwordSplitterTest {
    static byte[] model(Scheme scheme, String... texts) {
        return SubwordModel.write(
                scheme, Arrays.stream(texts).map(text -> new Piece(text, -1)).toList());
    }

    private static final byte[] MODEL = model(Scheme.UNIGRAM, "▁", "▁hi", "h", "i", "😀");

    @Test
    void unknownCharactersStayWholeAndDistinct() {
        assertThat(Tokenizer.of(Scheme.UNIGRAM, false, MODEL).tokens("HI 😀😁😂語 <unk>"))
                .containsExactly("▁hi", "▁", "😀", "😁", "😂", "語", "▁", "<", "u", "n", "k", ">");
    }

    @Test
    void blankTextHasNoTokens() {
        assertThat(Tokenizer.of(Scheme.UNIGRAM, false, MODEL).tokens(" ")).isEmpty();
    }

    @Test
    void piecesMayCrossSpacesIfTheModelSaysSo() {
        byte[] model = model(Scheme.UNIGRAM, "▁", "a", "b", "▁a▁b");
        assertThat(Tokenizer.of(Scheme.UNIGRAM, false, model).tokens("a b")).containsExactly("▁a▁b");
    }

    @Test
    void aModelReadsBack() {
        assertThat(SubwordModel.read(model(Scheme.BPE, "▁", "😀")))
                .isEqualTo(new SubwordModel(Scheme.BPE, 5, List.of(new Piece("▁", -1), new Piece("😀", -1)), true));
    }

    @Test
    void refusesWhatIsNoModel() {
        for (byte[] bytes : List.of(
                new byte[0],
                "<unk>\t0\n<s>\t0\n".getBytes(StandardCharsets.UTF_8),
                Arrays.copyOf(MODEL, MODEL.length / 2))) {
            assertThatThrownBy(() -> Tokenizer.of(Scheme.UNIGRAM, false, bytes))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("not a whole SentencePiece model");
        }
    }

    @Test
    void refusesAModelThatSentencePieceRefuses() {
        assertThatThrownBy(() -> Tokenizer.of(Scheme.BPE, false, model(Scheme.BPE, "a", "a")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("already defined");
    }

    @Test
    void refusesAModelOfTheOtherScheme() {
        assertThatThrownBy(() -> Tokenizer.of(Scheme.BPE, false, MODEL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'scheme' unigram");
    }
}
