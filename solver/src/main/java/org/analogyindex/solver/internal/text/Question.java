package org.analogyindex.solver.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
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
     * The question with its forgotten full stops, if some sentence has no final mark and another ends in a stop. C takes
     * A's mark if B's differs, since it is then to undergo the same change.
     */
    public Optional<Question> withForgottenStop(Tokenizer tokenizer) {
        List<String> marks = List.of(finalMark(a), finalMark(b), finalMark(c));
        Optional<String> stop = marks.stream()
                .filter(mark -> !mark.isEmpty() && FinalMarks.isFullStop(mark.charAt(mark.length() - 1)))
                .findFirst();
        // "The car is red." may become the phrase "the red car", which lacks nothing.
        boolean becomesPhrase = !marks.get(0).isEmpty()
                && marks.get(1).isEmpty()
                && !marks.get(2).isEmpty()
                && !startsSmall(a)
                && startsSmall(b);
        if (stop.isEmpty() || !marks.contains("") || becomesPhrase) {
            return Optional.empty();
        }
        return withMarks(stop.get(), marks.get(0).isEmpty() ? stop.get() : marks.get(0))
                .filter(mended -> !mended.hasSameTokens(tokenizer, mended.b, marks.get(0), marks.get(1))
                        && !mended.hasSameTokens(tokenizer, mended.c, marks.get(0), marks.get(2)));
    }

    /** Whether a sentence is A once both have their marks, so that the mark was the very edit. */
    private boolean hasSameTokens(Tokenizer tokenizer, String other, String markOfA, String markOfOther) {
        return !markOfA.equals(markOfOther) && tokenizer.unmaskedTokens(a).equals(tokenizer.unmaskedTokens(other));
    }

    /** Whether it is about sentences, typed with no final marks or with no capital at the start of C. */
    public boolean isTypedLoosely() {
        return !hasSingleWord() && (hasNoMarks() || startsSmall(c));
    }

    private static boolean startsSmall(String sentence) {
        return Character.isLowerCase(sentence.strip().codePointAt(0));
    }

    private boolean hasNoMarks() {
        return (finalMark(a) + finalMark(b) + finalMark(c)).isEmpty();
    }

    /** The question with the final mark and the first capital of an answer, if it lacks either. */
    public Optional<Question> writtenLike(String d) {
        String mark = finalMark(d);
        Optional<Question> marked = mark.isEmpty() || !hasNoMarks() ? Optional.empty() : withMarks(mark, mark);
        if (!Character.isUpperCase(d.strip().codePointAt(0)) || !startsSmall(c)) {
            return marked;
        }
        Question x = marked.orElse(this);
        return Optional.of(new Question(capitalised(x.a), capitalised(x.b), capitalised(x.c), x.mended));
    }

    /** An answer with the final mark that it lacks, if all three sentences have the same one. */
    public Optional<String> markedLikeC(String d) {
        String mark = finalMark(c);
        return !mark.isEmpty()
                        && mark.equals(finalMark(a))
                        && mark.equals(finalMark(b))
                        && finalMark(d).isEmpty()
                ? Optional.of(Normalization.singleSpaced(d) + mark).filter(text -> !Limits.isTooLong(text))
                : Optional.empty();
    }

    private static String capitalised(String sentence) {
        String text = sentence.strip();
        int first = text.codePointAt(0);
        return Character.toString(Character.toTitleCase(first)) + text.substring(Character.charCount(first));
    }

    private Optional<Question> withMarks(String forAOrB, String forC) {
        String[] terms = {a, b, c};
        List<String> names = new ArrayList<>();
        for (int i = 0; i < terms.length; i++) {
            if (finalMark(terms[i]).isEmpty()) {
                terms[i] = Normalization.singleSpaced(terms[i]) + (i == 2 ? forC : forAOrB);
                names.add("ABC".substring(i, i + 1));
            }
        }
        String remark = names.size() == 1
                ? names.get(0) + " was read with the final mark that it lacks"
                : (names.size() == 2 ? String.join(" and ", names) : "A, B and C")
                        + " were read with the final mark that they lack";
        return Arrays.stream(terms).anyMatch(Limits::isTooLong)
                ? Optional.empty()
                : Optional.of(new Question(terms[0], terms[1], terms[2], remark));
    }

    /** Whether A or C is one word. */
    public boolean hasSingleWord() {
        return !Normalization.singleSpaced(a).contains(" ")
                || !Normalization.singleSpaced(c).contains(" ");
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
