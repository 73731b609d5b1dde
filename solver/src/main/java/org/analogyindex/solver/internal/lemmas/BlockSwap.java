package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.analogyindex.lexicon.internal.words.Word;
import org.jspecify.annotations.Nullable;

/**
 * Two blocks of A that change places in B. What stands between them is kept ({@code Tom loves Mary}), or is a joint that
 * is replaced ({@code because → so}).
 *
 * @param cuts the four gaps of A at which the two blocks start and end
 * @param joint what stands between the blocks in B, if it is not what stands there in A
 */
record BlockSwap(Roles a, List<Integer> cuts, @Nullable List<Word> joint) {
    private static final int LONGEST_JOINT = 2;

    /** The swap with the longest blocks that turns A into B, if there is one. */
    static Optional<BlockSwap> between(Roles a, Roles b) {
        int start = 0;
        int shorter = Math.min(a.size(), b.size());
        while (start < shorter && a.hasWordsOf(start, b, start, 1)) {
            start++;
        }
        int tail = 0;
        while (start + tail < shorter && a.hasWordsOf(a.size() - 1 - tail, b, b.size() - 1 - tail, 1)) {
            tail++;
        }
        while (start > 0 && a.isWithinPhrase(start) && b.isWithinPhrase(start)) {
            start--;
        }
        int endOfA = a.size() - tail;
        int endOfB = b.size() - tail;
        int room = Math.min(endOfA, endOfB) - start;
        for (int both = room; both >= 2; both--) {
            for (int first = 1; first < both; first++) {
                int second = both - first;
                if (a.hasWordsOf(start, b, endOfB - first, first) && a.hasWordsOf(endOfA - second, b, start, second)) {
                    int middle = endOfA - start - both;
                    List<Word> joint = b.words(start + second, endOfB - first);
                    boolean isKept = middle == joint.size() && sameLemmas(a, start + first, joint);
                    if (isKept || Math.max(middle, joint.size()) <= LONGEST_JOINT) {
                        List<Integer> cuts = List.of(start, start + first, endOfA - second, endOfA);
                        return Optional.of(new BlockSwap(a, cuts, isKept ? null : Placement.copies(joint)));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean sameLemmas(Roles sentence, int from, List<Word> words) {
        return IntStream.range(0, words.size())
                .allMatch(i -> sentence.reading(from + i)
                        .lemma()
                        .equals(words.get(i).reading().lemma()));
    }

    /** Each way to cut C into blocks that answer to A's, with the two exchanged. */
    List<List<Placement>> waysIn(Roles c) {
        List<List<Placement>> ways = new ArrayList<>();
        cut(c, new ArrayList<>(), ways);
        return ways;
    }

    private void cut(Roles c, List<Integer> made, List<List<Placement>> ways) {
        int block = made.size();
        int from = block == 0 ? 0 : made.get(block - 1);
        if (block == cuts.size()) {
            if (answers(block, c, from, c.size())) {
                ways.add(List.of(swapped(c, made)));
            }
            return;
        }
        for (int gap = from; gap <= c.size(); gap++) {
            boolean takesFinalMark = gap > 0 && c.isEdge(gap - 1) && !a.isEdge(cuts.get(block) - 1);
            if (!takesFinalMark
                    && c.isWithinPhrase(gap) == a.isWithinPhrase(cuts.get(block))
                    && answers(block, c, from, gap)) {
                made.add(gap);
                cut(c, made, ways);
                made.remove(block);
            }
        }
    }

    /** Whether a stretch of C answers to one of A's five: what is before, a block, the middle, a block, what is after. */
    private boolean answers(int block, Roles c, int from, int to) {
        int start = block == 0 ? 0 : cuts.get(block - 1);
        int end = block == cuts.size() ? a.size() : cuts.get(block);
        if (block == 2 && joint != null) {
            return to - from == end - start && a.hasWordsOf(start, c, from, end - start);
        }
        List<String> inA = shape(a, start, end);
        List<String> inC = shape(c, from, to);
        if (inA.contains("clause") || inC.contains("clause")) {
            // A clause may be built in any way, but it starts alike, and a part of one ends alike too.
            boolean isWhole = block % 2 == 1 || (block == 0 && a.isEdge(cuts.get(cuts.size() - 1)) == a.isEdge(end));
            return inA.contains("clause")
                    && inC.contains("clause")
                    && (inA.get(0).equals(inC.get(0)) || block == 0)
                    && (isWhole || block == cuts.size() || a.role(end - 1).equals(c.role(to - 1)))
                    && !c.isEdge(block == cuts.size() ? from : to - 1);
        }
        // What follows the blocks may be there or not, unless one of them goes to the very end or comes from it.
        return inA.equals(inC)
                || (block == cuts.size() && cuts.get(0) > 0 && c.role(from).equals("ADP"));
    }

    /** The roles of a stretch, with each phrase once and the final mark left out. */
    private static List<String> shape(Roles sentence, int from, int to) {
        List<String> shape = new ArrayList<>();
        for (int word = from; word < to && !sentence.isEdge(word); word++) {
            if (word == from || !sentence.isWithinPhrase(word)) {
                shape.add(sentence.role(word));
            }
            if (sentence.isFinite(word)) {
                // A verb that moves by itself must be of the same kind: "is" can start a question, and "likes" cannot.
                shape.add(to - from == 1 ? sentence.reading(word).pos() : "clause");
            }
        }
        return shape;
    }

    private Placement swapped(Roles c, List<Integer> at) {
        List<Word> words = new ArrayList<>(c.words(at.get(2), at.get(3)));
        words.addAll(joint == null ? c.words(at.get(1), at.get(2)) : joint);
        words.addAll(c.words(at.get(0), at.get(1)));
        int points = a.likenessAround(cuts.get(0), cuts.get(1), c, at.get(0), at.get(1))
                + a.likenessAround(cuts.get(2), cuts.get(3), c, at.get(2), at.get(3));
        return new Placement(at.get(0), at.get(3), words, points);
    }
}
