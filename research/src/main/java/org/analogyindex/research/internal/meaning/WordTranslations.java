package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMaps;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.function.Supplier;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;

/**
 * Which words translate which, as the corpus shows it: IBM Model 1 (Brown, Della Pietra, Della Pietra and Mercer 1993),
 * trained in both directions. A <em>word</em> is of the indexed language, and a <em>gloss</em> is a word of the
 * translations. Immutable.
 */
final class WordTranslations {
    private static final int ITERATIONS = 5;

    /** The least probability, in either direction, at which a gloss translates a word. */
    private static final float LEAST = 0.02f;

    /** Longer sentences cost the most and teach the least. */
    private static final int LONGEST_SENTENCE = 20;

    /** A larger corpus is sampled evenly, so that time and memory are bounded. */
    private static final int MOST_SENTENCES = 200_000;

    private final LongSet translating = new LongOpenHashSet();
    private final Int2ObjectMap<Int2DoubleMap> wordsOfGloss = new Int2ObjectOpenHashMap<>();

    WordTranslations(ParallelCorpus corpus) {
        Cooccurrences cooccurrences = new Cooccurrences(corpus);
        Supplier<float[]> forwards = Parallel.aside(Parallel.allCores(), () -> cooccurrences.train(true));
        float[] ofWord = cooccurrences.train(false);
        float[] ofGloss = forwards.get();
        for (int i = 0; i < ofGloss.length; i++) {
            int word = cooccurrences.words.getInt(i);
            int gloss = cooccurrences.glosses.getInt(i);
            if (Math.max(ofGloss[i], ofWord[i]) >= LEAST) {
                translating.add(key(word, gloss));
            }
            if (ofWord[i] >= LEAST) {
                wordsOfGloss
                        .computeIfAbsent(gloss, (int unused) -> new Int2DoubleOpenHashMap())
                        .put(word, ofWord[i]);
            }
        }
    }

    boolean translates(int word, int gloss) {
        return translating.contains(key(word, gloss));
    }

    /** How alike two glosses translate back, from 0 to 1: the cosine of their words' probabilities. */
    double agreement(int gloss, int other) {
        double shared = product(gloss, other);
        return shared == 0 ? 0 : shared / Math.sqrt(product(gloss, gloss) * product(other, other));
    }

    private double product(int gloss, int other) {
        Int2DoubleMap others = wordsOfGloss.getOrDefault(other, Int2DoubleMaps.EMPTY_MAP);
        double sum = 0;
        for (Int2DoubleMap.Entry word :
                wordsOfGloss.getOrDefault(gloss, Int2DoubleMaps.EMPTY_MAP).int2DoubleEntrySet()) {
            sum += word.getDoubleValue() * others.get(word.getIntKey());
        }
        return sum;
    }

    private static long key(int word, int gloss) {
        return IntPair.of(word, gloss);
    }

    /** A number for each word and gloss that co-occur, and for each sentence and translation the grid of those numbers. */
    private static final class Cooccurrences {
        final IntArrayList words = new IntArrayList();
        final IntArrayList glosses = new IntArrayList();
        private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();

        /** The grids, one after another: the number of words, the number of glosses, and then a row for each word. */
        private final IntArrayList grids = new IntArrayList();

        private final int types;

        Cooccurrences(ParallelCorpus corpus) {
            ParallelCorpus.Side sentences = corpus.sentences();
            types = Math.max(
                    sentences.vocabulary().size(),
                    corpus.translations().vocabulary().size());
            numbers.defaultReturnValue(-1);
            for (int id = 0; id < sentences.size(); id += 1 + sentences.size() / MOST_SENTENCES) {
                for (int text : sentences.links(id)) {
                    add(sentences.words(id), corpus.translations().words(text));
                }
            }
        }

        private void add(int[] sentence, int[] text) {
            if (Math.max(sentence.length, text.length) > LONGEST_SENTENCE) {
                return;
            }
            grids.add(sentence.length);
            grids.add(text.length);
            for (int word : sentence) {
                for (int gloss : text) {
                    int number = numbers.putIfAbsent(key(word, gloss), words.size());
                    if (number < 0) {
                        number = words.size();
                        words.add(word);
                        glosses.add(gloss);
                    }
                    grids.add(number);
                }
            }
        }

        /** For each co-occurrence, the probability of its gloss given its word, or else of its word given its gloss. */
        float[] train(boolean givenWord) {
            int[] given = (givenWord ? words : glosses).elements();
            float[] probabilities = new float[words.size()];
            Arrays.fill(probabilities, 1);
            for (int iteration = 0; iteration < ITERATIONS; iteration++) {
                float[] counts = expectedCounts(probabilities, givenWord);
                double[] totals = new double[types];
                for (int i = 0; i < counts.length; i++) {
                    totals[given[i]] += counts[i];
                }
                for (int i = 0; i < counts.length; i++) {
                    probabilities[i] = (float) (counts[i] / totals[given[i]]);
                }
            }
            return probabilities;
        }

        private float[] expectedCounts(float[] probabilities, boolean givenWord) {
            float[] counts = new float[probabilities.length];
            int[] cells = grids.elements();
            for (int at = 0; at < grids.size(); ) {
                int rows = cells[at++];
                int columns = cells[at++];
                for (int line = 0; line < (givenWord ? columns : rows); line++) {
                    if (givenWord) {
                        share(cells, at + line, columns, rows, probabilities, counts);
                    } else {
                        share(cells, at + line * columns, 1, columns, probabilities, counts);
                    }
                }
                at += rows * columns;
            }
            return counts;
        }

        /** Shares one count among a row or column of a grid, in proportion to its probabilities. */
        private static void share(int[] cells, int first, int step, int length, float[] probabilities, float[] counts) {
            int end = first + step * length;
            float sum = 0;
            for (int i = first; i < end; i += step) {
                sum += probabilities[cells[i]];
            }
            for (int i = first; i < end; i += step) {
                counts[cells[i]] += probabilities[cells[i]] / sum;
            }
        }
    }
}
