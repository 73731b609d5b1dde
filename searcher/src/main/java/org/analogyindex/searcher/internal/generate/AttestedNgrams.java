package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import org.analogyindex.core.internal.Deadline;

/**
 * The n-grams of one length that a corpus has, in which the start and the end of a sentence count as words. Unlike the
 * counts that an index stores, it is exact: its hash table holds places, and the words there are compared. Thread-safe.
 */
final class AttestedNgrams {
    private final int[] row;
    private final int length;

    /** The place of each n-gram's last word, or 0 for a free slot. */
    private final int[] slots;

    AttestedNgrams(WordCorpus corpus, int length) {
        this.length = length;
        row = corpus.row;
        int ngrams = row.length - corpus.size() * (WordCorpus.GAP - length + 1);
        slots = new int[HashCommon.arraySize(ngrams, 0.7f)];
        for (int sentence = 0; sentence < corpus.size(); sentence++) {
            Deadline.check();
            for (int last = corpus.start(sentence); last < corpus.end(sentence) + length - 1; last++) {
                slots[slotOf(row, last)] = last;
            }
        }
    }

    /**
     * Whether it has every n-gram that reaches into a stretch of words, or across it if it is empty.
     *
     * @param words a sentence with its boundary marks, or enough of it around the stretch
     */
    boolean hasAllAround(int[] words, int from, int to) {
        for (int last = from; last < to + length - 1; last++) {
            if (slots[slotOf(words, last)] == 0) {
                return false;
            }
        }
        return true;
    }

    private int slotOf(int[] words, int last) {
        int first = last - length + 1;
        int hash = 0;
        for (int at = first; at <= last; at++) {
            hash = HashCommon.mix(hash + words[at] + 2);
        }
        int slot = hash & (slots.length - 1);
        while (slots[slot] != 0
                && !Arrays.equals(row, slots[slot] - length + 1, slots[slot] + 1, words, first, last + 1)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
