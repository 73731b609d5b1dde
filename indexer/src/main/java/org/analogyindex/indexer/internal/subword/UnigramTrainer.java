package org.analogyindex.indexer.internal.subword;

import static org.analogyindex.core.internal.tokens.SubwordModel.SCORE_STEP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.tokens.SubwordModel.Piece;
import org.analogyindex.indexer.internal.subword.SubstringTrie.Node;

/**
 * The unigram language model of Kudo (2018), "Subword regularization", section 3.2. From many seeds, it fits the
 * pieces' probabilities by EM, drops the pieces whose loss would lower the corpus's likelihood least, and repeats.
 * Letters are never dropped. The schedule is SentencePiece's default.
 */
final class UnigramTrainer {
    private static final int SEEDS_PER_PIECE = 30;
    private static final int EM_STEPS = 2;
    private static final double SHARE_KEPT = 0.75;
    /** Pruning by loss stops this far above the size, and the least probable pieces then go. */
    private static final double MARGIN = 1.1;
    /** A piece that is expected less often than this is dropped, and a letter is given this much. */
    private static final double LEAST_COUNT = 0.5;

    private final WordChunks chunks;
    private final Node[] seeds;
    private final int letters;
    private final SegmentationLattice lattice;
    private final int[] cut = new int[WordChunks.LONGEST_CHUNK];
    /** By piece, letters first. A dropped piece has 0. */
    private final double[] probabilities;

    private UnigramTrainer(WordChunks chunks, int size) {
        this.chunks = chunks;
        SubstringTrie substrings = new SubstringTrie(chunks);
        seeds = substrings.seeds(SEEDS_PER_PIECE * size);
        letters = chunks.alphabet.length;
        lattice = new SegmentationLattice(chunks, substrings, seeds);
        probabilities = new double[seeds.length];
        double[] coverage = new double[seeds.length];
        Arrays.setAll(coverage, piece -> (double) seeds[piece].coverage());
        maximize(coverage);
    }

    /** At most {@code size} pieces, likeliest first. */
    static List<Piece> train(WordChunks chunks, int size) {
        UnigramTrainer trainer = new UnigramTrainer(chunks, size);
        int target = (int) (size * MARGIN);
        for (int alive = trainer.fit(); alive > target; alive = trainer.fit()) {
            trainer.keepBest(trainer.losses(), Math.max(target, (int) (alive * SHARE_KEPT)));
        }
        trainer.keepBest(trainer.probabilities.clone(), size);
        return trainer.pieces();
    }

    /** Runs EM, and returns the number of pieces left. */
    private int fit() {
        int alive = 0;
        for (int step = 0; step < EM_STEPS; step++) {
            alive = maximize(lattice.expectedCounts(probabilities));
        }
        return alive;
    }

    /** The M step. Returns the number of pieces left. */
    private int maximize(double[] counts) {
        double total = 0;
        int alive = 0;
        for (int piece = 0; piece < counts.length; piece++) {
            if (counts[piece] < LEAST_COUNT) {
                counts[piece] = piece < letters ? LEAST_COUNT : 0;
            }
            total += counts[piece];
            alive += counts[piece] > 0 ? 1 : 0;
        }
        for (int piece = 0; piece < counts.length; piece++) {
            probabilities[piece] = counts[piece] / total;
        }
        return alive;
    }

    /**
     * For each piece, how far the log likelihood of the corpus's best cut would fall if every use of the piece gave way
     * to the best cut of its text into other pieces.
     */
    private double[] losses() {
        double[] uses = new double[seeds.length];
        double total = 0;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            int start = chunks.starts[chunk];
            int count = lattice.bestCut(
                    start, chunks.starts[chunk + 1] - start, SegmentationLattice.NO_PIECE, probabilities, cut);
            for (int i = 0; i < count; i++) {
                uses[cut[i]] += chunks.weights[start];
            }
            total += (double) count * chunks.weights[start];
        }
        double[] losses = new double[seeds.length];
        for (int piece = letters; piece < seeds.length; piece++) {
            losses[piece] = uses[piece] == 0 ? Double.NEGATIVE_INFINITY : loss(piece, uses, total);
        }
        return losses;
    }

    private double loss(int piece, double[] uses, double total) {
        int count = lattice.bestCut(seeds[piece].place(), seeds[piece].length(), piece, probabilities, cut);
        double totalWithout = total + uses[piece] * (count - 1);
        double odds = uses[piece] / total;
        for (int i = 0; i < count; i++) {
            odds /= (uses[cut[i]] + uses[piece]) / totalWithout;
        }
        return uses[piece] * StrictMath.log(odds);
    }

    /** Keeps the letters and the pieces of most merit, {@code size} in all. On a tie the earlier seed stays. */
    private void keepBest(double[] merits, int size) {
        List<Integer> ranked = new ArrayList<>();
        for (int piece = letters; piece < seeds.length; piece++) {
            if (probabilities[piece] > 0) {
                ranked.add(piece);
            }
        }
        ranked.sort((x, y) -> Double.compare(merits[y], merits[x]));
        for (int rank = size - letters; rank < ranked.size(); rank++) {
            probabilities[ranked.get(rank)] = 0;
        }
        lattice.dropImpossible(probabilities);
    }

    private List<Piece> pieces() {
        List<Piece> pieces = new ArrayList<>();
        for (int piece = 0; piece < seeds.length; piece++) {
            if (probabilities[piece] > 0) {
                String text = piece < letters
                        ? Character.toString(chunks.alphabet[piece])
                        : chunks.text(seeds[piece].place(), seeds[piece].length());
                pieces.add(new Piece(text, Math.round(StrictMath.log(probabilities[piece]) / SCORE_STEP) * SCORE_STEP));
            }
        }
        pieces.sort((x, y) -> Float.compare(y.score(), x.score()));
        return pieces;
    }
}
