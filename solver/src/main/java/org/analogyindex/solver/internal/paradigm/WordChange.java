package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * What turns one word into another: the runs of letters that both have, and what is replaced around them. From
 * {@code Wurm} to {@code Würmer} the runs are {@code W} and {@code rm}.
 *
 * <p>To make the same change in a word of another length, one run is stretched. What comes before that run is the
 * change's <em>head</em>, and is placed from the start of the word. The rest is its <em>tail</em>, placed from the end.
 */
final class WordChange {
    // A kept letter is worth more than starting a run costs, so the single consonants of a root are kept.
    private static final int LETTER = 4;
    private static final int NEW_RUN = 3;

    /** Words that start with so many equal letters keep them, which spares most of the work of aligning them. */
    private static final int SURE_START = 3;

    private final String from;
    private final String to;

    /** For each run: its start in {@code from}, its start in {@code to}, and its length. */
    private final int[] runs;

    /**
     * One end of a word, changed.
     *
     * @param replaced how many letters of that end give way to the text
     */
    record End(int replaced, String text) {}

    WordChange(String from, String to) {
        this.from = from;
        this.to = to;
        runs = Math.max(from.length(), to.length()) > FormGuesser.LONGEST_WORD ? new int[0] : align(from, to);
    }

    /** The number of runs. With none, the two words have nothing in common, and the change fits no other. */
    int runs() {
        return runs.length / 3;
    }

    int longestRun() {
        int longest = 0;
        for (int run = 1; run < runs(); run++) {
            longest = length(run) > length(longest) ? run : longest;
        }
        return longest;
    }

    String from() {
        return from;
    }

    String to() {
        return to;
    }

    /** The word with the whole change made, or null if it lacks the letters that are replaced. The longest run is tried first. */
    @Nullable
    String apply(String word) {
        int longest = longestRun();
        for (int i = 0; i < runs(); i++) {
            int run = (longest + i) % runs();
            End head = head(word, run);
            End tail = head == null ? null : tail(word, run);
            String made = head == null || tail == null ? null : join(head, word, tail);
            if (made != null) {
                return made;
            }
        }
        return null;
    }

    /** Words are aligned by their UTF-16 units, so a change may have cut a letter in two. */
    static boolean isWellFormed(String word) {
        return word.codePoints().noneMatch(c -> Character.getType(c) == Character.SURROGATE);
    }

    /** The word with both ends changed, or null if none of it would be left between them. */
    static @Nullable String join(End head, String word, End tail) {
        int end = word.length() - tail.replaced;
        return head.replaced < end
                ? head.text.concat(word.substring(head.replaced, end)).concat(tail.text)
                : null;
    }

    @Nullable
    End head(String word, int stretched) {
        int replaced = inFrom(stretched);
        String text = replaced < word.length() ? rewrite(word, 0, 0, stretched) : null;
        return text == null ? null : new End(replaced, text);
    }

    @Nullable
    End tail(String word, int stretched) {
        int replaced = from.length() - inFrom(stretched) - length(stretched);
        String text =
                replaced < word.length() ? rewrite(word, word.length() - from.length(), stretched + 1, runs()) : null;
        return text == null ? null : new End(replaced, text);
    }

    /** Rewrites a word from the gap before one run to the gap before another. The word lies {@code shift} further on. */
    private @Nullable String rewrite(String word, int shift, int firstGap, int lastGap) {
        String text = "";
        for (int gap = firstGap; gap <= lastGap; gap++) {
            int start = gap == 0 ? 0 : inFrom(gap - 1) + length(gap - 1);
            if (!word.regionMatches(start + shift, from, start, inFrom(gap) - start)) {
                return null;
            }
            text = text.concat(to.substring(gap == 0 ? 0 : inTo(gap - 1) + length(gap - 1), inTo(gap)));
            if (gap < lastGap) {
                text = text.concat(word.substring(inFrom(gap) + shift, inFrom(gap) + shift + length(gap)));
            }
        }
        return text;
    }

    /** What the head does, whatever the word: equal for {@code sagen : gesagt} and {@code holen : geholt}. */
    int headKind() {
        return kind(0, longestRun());
    }

    int tailKind() {
        return kind(longestRun() + 1, runs());
    }

    private int kind(int firstGap, int lastGap) {
        int hash = 0;
        for (int gap = firstGap; gap <= lastGap; gap++) {
            for (int i = gap == 0 ? 0 : inFrom(gap - 1) + length(gap - 1); i < inFrom(gap); i++) {
                hash = 31 * hash - from.charAt(i);
            }
            for (int i = gap == 0 ? 0 : inTo(gap - 1) + length(gap - 1); i < inTo(gap); i++) {
                hash = 31 * hash + to.charAt(i);
            }
        }
        return hash;
    }

    private int inFrom(int run) {
        return run == runs() ? from.length() : runs[3 * run];
    }

    private int inTo(int run) {
        return run == runs() ? to.length() : runs[3 * run + 1];
    }

    private int length(int run) {
        return runs[3 * run + 2];
    }

    /** Keeps as many letters as it can, in as few runs. */
    private static int[] align(String from, String to) {
        int shared = TagColumn.sharedStart(from, to);
        int skip = shared >= SURE_START ? shared : 0;
        int height = from.length() - skip + 1;
        int width = to.length() - skip + 1;
        // The worth of the best alignment of what follows two places, and of the best that keeps the letter there.
        int[] best = new int[height * width];
        int[] kept = new int[height * width];
        for (int i = height - 2; i >= 0; i--) {
            for (int j = width - 2, at = i * width + j; j >= 0; j--, at--) {
                if (from.charAt(skip + i) == to.charAt(skip + j)) {
                    kept[at] = LETTER + Math.max(kept[at + width + 1], best[at + width + 1]);
                }
                best[at] = Math.max(kept[at] - NEW_RUN, Math.max(best[at + 1], best[at + width]));
            }
        }
        IntArrayList runs = skip > 0 ? IntArrayList.of(0, 0, skip) : new IntArrayList(6);
        for (int at = 0; best[at] > 0; ) {
            if (best[at] == kept[at] - NEW_RUN) {
                runs.add(skip + at / width);
                runs.add(skip + at % width);
                int length = 0;
                do {
                    length++;
                    at += width + 1;
                } while (kept[at] > 0 && kept[at] >= best[at]);
                runs.add(length);
            } else {
                at += best[at] == best[at + 1] ? 1 : width;
            }
        }
        return runs.toIntArray();
    }
}
