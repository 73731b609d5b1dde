package org.analogyindex.research.internal.grammar;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.research.internal.ranking.FeatureCounts;
import org.analogyindex.searcher.embedding.Method;

/**
 * What a shortcut sees of a sentence. Words, bigrams and trigrams are those that an evaluation's baselines count.
 *
 * @param text in lower case
 * @param pieces the words, cut at apostrophes and hyphens too
 * @param piecesAndMarks those and every mark, much as an encoder cuts a text
 * @param lastWord the last of the pieces
 * @param longestWord the longest of them, which is mostly the rarest too
 * @param isNegative whether it has a word of negation, which a list of two or three words could tell
 */
record Surface(
        String text,
        Bag words,
        Bag bigrams,
        Bag pieces,
        Bag piecesAndMarks,
        Bag letters,
        Bag letterPairs,
        Bag trigrams,
        int firstLetter,
        String lastWord,
        String longestWord,
        boolean isNegative) {
    private static final Pattern PIECE = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern PIECE_OR_MARK = Pattern.compile(PIECE + "|\\S");

    static Surface of(String text, boolean isNegative) {
        String lower = WordTest.lower(text);
        List<String> pieces =
                PIECE.matcher(lower).results().map(MatchResult::group).toList();
        int[] letters = lower.codePoints().toArray();
        return new Surface(
                lower,
                new Bag(FeatureCounts.grams(Method.WORD_COUNTS, text)),
                new Bag(FeatureCounts.grams(Method.BIGRAM_COUNTS, text)),
                new Bag(pieces.stream().mapToLong(String::hashCode).toArray()),
                new Bag(PIECE_OR_MARK
                        .matcher(lower)
                        .results()
                        .mapToLong(found -> found.group().hashCode())
                        .toArray()),
                new Bag(IntStream.of(letters).asLongStream().toArray()),
                new Bag(IntStream.range(1, letters.length)
                        .mapToLong(i -> (long) letters[i - 1] << Integer.SIZE | letters[i])
                        .toArray()),
                new Bag(FeatureCounts.grams(Method.TRIGRAM_COUNTS, text)),
                letters[0],
                pieces.isEmpty() ? "" : pieces.get(pieces.size() - 1),
                pieces.stream().max(Comparator.comparingInt(String::length)).orElse(""),
                isNegative);
    }

    /** The fewest characters to add, drop or replace that turn one text into the other. */
    int editDistance(Surface other) {
        int[] row = IntStream.rangeClosed(0, other.text.length()).toArray();
        for (int i = 0; i < text.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replacing = diagonal + (text.charAt(i) == other.text.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replacing, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[row.length - 1];
    }

    /** The number of characters with which both texts start. */
    int sharedStart(Surface other) {
        int differing = Arrays.mismatch(text.toCharArray(), other.text.toCharArray());
        return differing < 0 ? text.length() : differing;
    }

    /** A vector of counts, kept as its items in order. */
    static final class Bag {
        private final long[] items;
        private final double norm;

        private Bag(long[] items) {
            this.items = items;
            Arrays.sort(items);
            norm = Math.sqrt(Math.max(1, dot(this)));
        }

        int size() {
            return items.length;
        }

        LongStream items() {
            return LongStream.of(items);
        }

        int count(long item) {
            int count = 0;
            for (long each : items) {
                count += each == item ? 1 : 0;
            }
            return count;
        }

        int dot(Bag other) {
            int sum = 0;
            int start = 0;
            for (long item : items) {
                while (start < other.items.length && other.items[start] < item) {
                    start++;
                }
                for (int i = start; i < other.items.length && other.items[i] == item; i++) {
                    sum++;
                }
            }
            return sum;
        }

        double cosine(Bag other) {
            return dot(other) / (norm * other.norm);
        }
    }
}
