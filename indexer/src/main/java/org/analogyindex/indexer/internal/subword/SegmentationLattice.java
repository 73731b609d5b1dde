package org.analogyindex.indexer.internal.subword;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.analogyindex.indexer.internal.subword.SubstringTrie.Node;

/**
 * Every way to cut the chunks into pieces: for each position, the pieces that start there. Letters are always pieces,
 * so there is always a way. Chunks are short, so probabilities are multiplied as they are, without logarithms.
 */
final class SegmentationLattice {
    /** For {@link #bestCut}: leave no piece out. */
    static final int NO_PIECE = -1;

    private final WordChunks chunks;
    private final int[] lengths;
    // The pieces at position p are edges[firstEdge[p]] up to edges[firstEdge[p + 1]].
    private final int[] firstEdge;
    private final int[] edges;
    private final double[] forward = new double[WordChunks.LONGEST_CHUNK + 1];
    private final double[] backward = new double[WordChunks.LONGEST_CHUNK + 1];
    private final int[] bestPiece = new int[WordChunks.LONGEST_CHUNK + 1];

    /** Piece i is the substring {@code seeds[i]}. */
    SegmentationLattice(WordChunks chunks, SubstringTrie substrings, Node[] seeds) {
        this.chunks = chunks;
        lengths = new int[seeds.length];
        int[] pieceOf = new int[substrings.size()];
        Arrays.fill(pieceOf, NO_PIECE);
        for (int piece = 0; piece < seeds.length; piece++) {
            pieceOf[seeds[piece].id()] = piece;
            lengths[piece] = seeds[piece].length();
        }
        firstEdge = new int[chunks.letters.length + 1];
        IntArrayList found = new IntArrayList(3 * chunks.letters.length);
        for (int position = 0; position < chunks.letters.length; position++) {
            for (Node node = substrings.longestAt(position); node != null; node = node.parent()) {
                if (pieceOf[node.id()] != NO_PIECE) {
                    found.add(pieceOf[node.id()]);
                }
            }
            firstEdge[position + 1] = found.size();
        }
        edges = found.elements();
    }

    /** Forgets the pieces whose probability is 0. */
    void dropImpossible(double[] probabilities) {
        int kept = 0;
        int edge = 0;
        for (int position = 1; position < firstEdge.length; position++) {
            for (; edge < firstEdge[position]; edge++) {
                if (probabilities[edges[edge]] > 0) {
                    edges[kept++] = edges[edge];
                }
            }
            firstEdge[position] = kept;
        }
    }

    /** How often each piece is expected to be used, over all cuts of the corpus: the E step. */
    double[] expectedCounts(double[] probabilities) {
        double[] counts = new double[lengths.length];
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            expect(chunks.starts[chunk], chunks.starts[chunk + 1] - chunks.starts[chunk], probabilities, counts);
        }
        return counts;
    }

    /**
     * The forward-backward algorithm. backward[i] is the probability of the text from i on, and forward[i] is the
     * expected number of cuts at i, divided by backward[i]. So each edge's share is one product.
     */
    private void expect(int start, int length, double[] probabilities, double[] counts) {
        backward[length] = 1;
        for (int i = length - 1; i >= 0; i--) {
            double sum = 0;
            for (int edge = firstEdge[start + i]; edge < firstEdge[start + i + 1]; edge++) {
                sum += probabilities[edges[edge]] * backward[i + lengths[edges[edge]]];
            }
            backward[i] = sum;
            forward[i + 1] = 0;
        }
        forward[0] = chunks.weights[start] / backward[0];
        for (int i = 0; i < length; i++) {
            for (int edge = firstEdge[start + i]; edge < firstEdge[start + i + 1]; edge++) {
                int piece = edges[edge];
                double through = forward[i] * probabilities[piece];
                forward[i + lengths[piece]] += through;
                counts[piece] += through * backward[i + lengths[piece]];
            }
        }
    }

    /**
     * The likeliest cut of so many letters from a position, by Viterbi's algorithm, that does not use one given piece.
     * Writes its pieces to {@code cut} and returns their number.
     */
    int bestCut(int start, int length, int without, double[] probabilities, int[] cut) {
        backward[length] = 1;
        for (int i = length - 1; i >= 0; i--) {
            double best = -1;
            for (int edge = firstEdge[start + i]; edge < firstEdge[start + i + 1]; edge++) {
                int piece = edges[edge];
                int end = i + lengths[piece];
                if (end <= length && piece != without && probabilities[piece] * backward[end] > best) {
                    best = probabilities[piece] * backward[end];
                    bestPiece[i] = piece;
                }
            }
            backward[i] = best;
        }
        int count = 0;
        for (int i = 0; i < length; i += lengths[bestPiece[i]]) {
            cut[count++] = bestPiece[i];
        }
        return count;
    }
}
