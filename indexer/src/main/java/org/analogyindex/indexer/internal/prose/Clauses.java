package org.analogyindex.indexer.internal.prose;

import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;

/** Cuts a sentence into smaller units: clauses, which here are what stands between punctuation marks, or runs of words. */
public final class Clauses {
    /**
     * The marks that part clauses. A full stop inside a sentence belongs to an abbreviation or a number, unless it stands
     * alone. A single quote may be an apostrophe, so it is only trimmed from a clause's edges.
     */
    private static final Pattern BORDER = Pattern.compile("[;()\\[\\]{}\"“”„«»‹›—―¿¡、，；：（）「」『』،؛"
            + FinalMarks.ALL.replace(".", "") + "]|(?<!\\d)[,:]|[,:](?!\\d)|--|\\.\\.|(?<!\\S)[-–.](?!\\S)");

    private static final String TRIMMED = "'‘’‚_*-–.";
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, true);

    private Clauses() {}

    /** Gives the sink each clause that has a letter, with its place in the single-spaced sentence. */
    public static void forEach(String sentence, ObjIntConsumer<String> sink) {
        Matcher border = BORDER.matcher(sentence);
        for (int next = 0; next < sentence.length(); ) {
            int start = next;
            boolean found = border.find();
            int end = found ? border.start() : sentence.length();
            next = found ? border.end() : end;
            while (start < end && isTrimmed(sentence.charAt(start))) {
                start++;
            }
            while (start < end && isTrimmed(sentence.charAt(end - 1))) {
                end--;
            }
            // Plain text marks italics with underscores.
            String clause = sentence.substring(start, end).replace("_", "");
            if (clause.codePoints().anyMatch(Character::isLetter)) {
                sink.accept(clause, start);
            }
        }
    }

    /** The same for each run of so many words within a clause. */
    public static void forEachNgram(String sentence, int length, ObjIntConsumer<String> sink) {
        forEach(sentence, (clause, start) -> {
            Tokenizer.Located located = WORDS.located(clause);
            int[] words = IntStream.range(0, located.tokens().size())
                    .filter(i -> located.tokens().get(i).codePoints().anyMatch(Character::isLetterOrDigit))
                    .toArray();
            for (int first = 0; first + length <= words.length; first++) {
                int from = located.bounds()[2 * words[first]];
                int to = located.bounds()[2 * words[first + length - 1] + 1];
                sink.accept(located.written().substring(from, to), start + from);
            }
        });
    }

    private static boolean isTrimmed(char c) {
        return c == ' ' || TRIMMED.indexOf(c) >= 0;
    }
}
