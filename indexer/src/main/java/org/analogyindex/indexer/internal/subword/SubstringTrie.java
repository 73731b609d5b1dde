package org.analogyindex.indexer.internal.subword;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The letters and the repeated substrings of the chunks, as a trie: the seeds of a unigram model. The trie grows a
 * level at a time, since only a repeated substring can begin a longer one.
 */
final class SubstringTrie {
    /**
     * A substring. Letter n has id n.
     *
     * @param parent the substring without its last letter
     * @param place a position at which it stands, if it is longer than a letter
     */
    record Node(int id, @Nullable Node parent, int length, int place, SubstringCount counts) {
        long coverage() {
            return (long) counts.frequency * length;
        }
    }

    private final WordChunks chunks;
    private final List<Node> nodes = new ArrayList<>();
    private final Node[] longestAt;
    private final int[] chunkAt;

    SubstringTrie(WordChunks chunks) {
        this.chunks = chunks;
        for (int letter = 0; letter < chunks.alphabet.length; letter++) {
            nodes.add(new Node(letter, null, 1, 0, new SubstringCount()));
        }
        longestAt = new Node[chunks.letters.length];
        chunkAt = new int[longestAt.length];
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            Arrays.fill(chunkAt, chunks.starts[chunk], chunks.starts[chunk + 1], chunk);
        }
        int[] growing = new int[longestAt.length];
        int count = 0;
        for (int position = 0; position < growing.length; position++) {
            growing[count] = position;
            count += visit(position, nodes.get(chunks.letters[position])) ? 1 : 0;
        }
        for (int length = 2; length <= WordChunks.LONGEST_PIECE; length++) {
            Long2ObjectOpenHashMap<Node> children = new Long2ObjectOpenHashMap<>();
            int kept = 0;
            for (int i = 0; i < count; i++) {
                growing[kept] = growing[i];
                kept += extend(growing[i], children) ? 1 : 0;
            }
            count = kept;
        }
    }

    /** Lengthens the substring at a position, if it is repeated. Returns whether it may grow again. */
    private boolean extend(int position, Long2ObjectOpenHashMap<Node> children) {
        Node parent = longestAt[position];
        if (parent.counts.frequency < 2) {
            return false;
        }
        long key = (long) parent.id << 32 | chunks.letters[position + parent.length];
        Node child = children.get(key);
        if (child == null) {
            child = new Node(nodes.size(), parent, parent.length + 1, position, new SubstringCount());
            nodes.add(child);
            children.put(key, child);
        }
        return visit(position, child);
    }

    /** Counts an occurrence. Returns whether its chunk goes on after it. */
    private boolean visit(int position, Node node) {
        longestAt[position] = node;
        int end = position + node.length;
        boolean goesOn = end < chunks.starts[chunkAt[position] + 1];
        node.counts.add(
                chunks.weights[position],
                goesOn ? chunks.alphabet[chunks.letters[end]] : chunks.followers[chunkAt[position]]);
        return goesOn;
    }

    /**
     * Every letter, and then the substrings that cover the most text, up to {@code limit} in all. As in SentencePiece,
     * which takes its seeds from a suffix tree, a substring qualifies only if what follows it varies.
     */
    Node[] seeds(int limit) {
        int letters = chunks.alphabet.length;
        long[] ranked = new long[nodes.size()];
        int count = 0;
        for (Node node : nodes) {
            if (node.id >= letters && node.counts.follower == SubstringCount.VARIOUS) {
                ranked[count++] = -node.coverage() << 31 | node.id;
            }
        }
        Arrays.sort(ranked, 0, count);
        Node[] seeds = new Node[Math.min(limit, letters + count)];
        Arrays.setAll(seeds, i -> nodes.get(i < letters ? i : (int) (ranked[i - letters] & Integer.MAX_VALUE)));
        return seeds;
    }

    int size() {
        return nodes.size();
    }

    /** The longest substring that starts at a position. Its ancestors are the others. */
    Node longestAt(int position) {
        return longestAt[position];
    }
}
