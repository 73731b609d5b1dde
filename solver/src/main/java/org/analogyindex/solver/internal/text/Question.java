package org.analogyindex.solver.internal.text;

import java.util.List;
import java.util.Optional;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The three given sentences of {@code A : B :: C : ?}.
 *
 * @param mended what was changed in them since they were typed, if anything
 */
public record Question(
        String a, String b, String c, @Nullable String mended) {
    public Question(String a, String b, String c) {
        this(a, b, c, null);
    }

    /** Throws {@link BadInputException} if one of the three is blank or too long. */
    public void requireSentences(Tokenizer tokenizer) {
        tokenizer.tokensOfGiven(a, "a");
        tokenizer.tokensOfGiven(b, "b");
        tokenizer.tokensOfGiven(c, "c");
    }

    /**
     * The question with its forgotten full stop, if just one sentence has no final mark and another ends in a stop. C
     * takes A's mark if B's differs, since it is then to undergo the same change.
     */
    public Optional<Question> withForgottenStop(Tokenizer tokenizer) {
        List<String> marks = List.of(finalMark(a), finalMark(b), finalMark(c));
        int bare = marks.indexOf("");
        if (bare < 0 || bare != marks.lastIndexOf("")) {
            return Optional.empty();
        }
        Optional<String> stop = marks.stream()
                .filter(mark -> !mark.isEmpty() && FinalMarks.isFullStop(mark.charAt(mark.length() - 1)))
                .findFirst();
        if (stop.isEmpty()) {
            return Optional.empty();
        }
        String mark = bare == 2 ? marks.get(0) : stop.get();
        String[] terms = {a, b, c};
        terms[bare] = Normalization.singleSpaced(terms[bare]) + mark;
        List<String> inA = tokenizer.unmaskedTokens(terms[0]);
        boolean stopIsTheEdit = (bare != 2 && inA.equals(tokenizer.unmaskedTokens(terms[1])))
                || (bare != 1 && inA.equals(tokenizer.unmaskedTokens(terms[2])));
        if (stopIsTheEdit || Limits.isTooLong(terms[bare])) {
            return Optional.empty();
        }
        String mended = "ABC".charAt(bare) + " was read with the final mark that it lacks";
        return Optional.of(new Question(terms[0], terms[1], terms[2], mended));
    }

    /** A remark on the question's answer, after what was mended in the question. Null if there is neither. */
    public @Nullable String remark(@Nullable String onAnswer) {
        return mended == null ? onAnswer : onAnswer == null ? mended : mended + "; " + onAnswer;
    }

    /** The mark that ends a sentence, with the space before it if there is one; or nothing. */
    private static String finalMark(String sentence) {
        String text = Normalization.singleSpaced(sentence);
        int at = FinalMarks.indexIn(text);
        return at < 1 ? "" : text.substring(text.charAt(at - 1) == ' ' ? at - 1 : at, at + 1);
    }
}
