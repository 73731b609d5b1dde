package org.analogyindex.indexer.subword;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;

/**
 * The letters and the repeated substrings of the chunks, as a trie: the seeds of a unigram model. Node n is letter n,
 * as far as the alphabet goes. The trie grows a level at a time, since only a repeated substring can begin a longer one.
 */
final class Substrings {
    static final int ROOT = -1;

    private final Chunks chunks;
    private final IntArrayList parents = new IntArrayList();
    private final IntArrayList lengths = new IntArrayList();
    private final IntArrayList frequencies = new IntArrayList();
    private final IntArrayList places = new IntArrayList();
    private final int[] longestAt;

    Substrings(Chunks chunks) {
        this.chunks = chunks;
        longestAt = chunks.letters.clone();
        for (int letter = 0; letter < chunks.alphabet.length; letter++) {
            add(ROOT, 1, 0);
        }
        int[] growing = new int[longestAt.length];
        int[] ends = new int[longestAt.length];
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            Arrays.fill(ends, chunks.starts[chunk], chunks.starts[chunk + 1], chunks.starts[chunk + 1]);
        }
        int[] letterFrequencies = frequencies.elements();
        for (int position = 0; position < growing.length; position++) {
            growing[position] = position;
            letterFrequencies[longestAt[position]] += chunks.weights[position];
        }
        int count = growing.length;
        for (int length = 2; length <= Chunks.LONGEST_PIECE; length++) {
            Long2IntOpenHashMap children = new Long2IntOpenHashMap();
            int kept = 0;
            for (int i = 0; i < count; i++) {
                int position = growing[i];
                if (position + length <= ends[position] && frequency(longestAt[position]) > 1) {
                    extend(position, length, children);
                    growing[kept++] = position;
                }
            }
            count = kept;
        }
    }

    private void extend(int position, int length, Long2IntOpenHashMap children) {
        int parent = longestAt[position];
        long key = (long) parent << 32 | chunks.letters[position + length - 1];
        int child = children.get(key);
        if (child == 0) { // node 0 is a letter, and so nobody's child
            child = add(parent, length, position);
            children.put(key, child);
        }
        frequencies.elements()[child] += chunks.weights[position];
        longestAt[position] = child;
    }

    private int add(int parent, int length, int place) {
        parents.add(parent);
        lengths.add(length);
        frequencies.add(0);
        places.add(place);
        return parents.size() - 1;
    }

    /**
     * Every letter, and then the substrings that cover the most text, up to {@code limit} in all. One that is always
     * followed by the same letter gives way to the longer one.
     */
    int[] seeds(int limit) {
        int alphabet = chunks.alphabet.length;
        boolean[] covered = new boolean[size()];
        for (int node = alphabet; node < size(); node++) {
            covered[parent(node)] |= frequency(node) == frequency(parent(node));
        }
        long[] ranked = new long[size()];
        int count = 0;
        for (int node = alphabet; node < size(); node++) {
            if (frequency(node) > 1 && !covered[node]) {
                ranked[count++] = -((long) frequency(node) * length(node)) << 31 | node;
            }
        }
        Arrays.sort(ranked, 0, count);
        int[] seeds = new int[Math.min(limit, alphabet + count)];
        Arrays.setAll(seeds, i -> i < alphabet ? i : (int) (ranked[i - alphabet] & Integer.MAX_VALUE));
        return seeds;
    }

    int size() {
        return parents.size();
    }

    /** The longest substring that starts at a position. Its ancestors are the others. */
    int longestAt(int position) {
        return longestAt[position];
    }

    int parent(int node) {
        return parents.getInt(node);
    }

    int length(int node) {
        return lengths.getInt(node);
    }

    int frequency(int node) {
        return frequencies.getInt(node);
    }

    /** A position at which the substring stands, if it is longer than a letter. */
    int place(int node) {
        return places.getInt(node);
    }
}
