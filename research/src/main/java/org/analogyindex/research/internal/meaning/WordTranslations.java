package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleMaps;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.analogyindex.core.internal.IntPair;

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

    /**
     * The numbers of a co-occurrence lie side by side, so that training fetches them from memory once: the probability of
     * its gloss given its word, that direction's expected count, and then the same for its word given its gloss.
     */
    private static final int FIELDS = 4;

    private static final int OF_GLOSS = 0;
    private static final int OF_WORD = 2;
    private static final int COUNT = 1;

    private final LongSet translating = new LongOpenHashSet();
    private final Int2ObjectMap<Int2DoubleMap> wordsOfGloss = new Int2ObjectOpenHashMap<>();

    WordTranslations(ParallelCorpus corpus) {
        Cooccurrences cooccurrences = new Cooccurrences(corpus);
        float[] table = cooccurrences.train();
        for (int i = 0; i < cooccurrences.words.size(); i++) {
            float ofWord = table[FIELDS * i + OF_WORD];
            int word = cooccurrences.words.getInt(i);
            int gloss = cooccurrences.glosses.getInt(i);
            if (Math.max(table[FIELDS * i + OF_GLOSS], ofWord) >= LEAST) {
                translating.add(key(word, gloss));
            }
            if (ofWord >= LEAST) {
                wordsOfGloss
                        .computeIfAbsent(gloss, (int unused) -> new Int2DoubleOpenHashMap())
                        .put(word, ofWord);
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
        /** By word and then by gloss, since one word meets all the glosses of a text in turn. */
        private final Int2ObjectMap<Int2IntMap> numbers = new Int2ObjectOpenHashMap<>();

        /** The grids, one after another: the number of words, the number of glosses, and then a row for each word. */
        private final IntArrayList grids = new IntArrayList();

        private final int types;

        Cooccurrences(ParallelCorpus corpus) {
            ParallelCorpus.Side sentences = corpus.sentences();
            types = Math.max(
                    sentences.vocabulary().size(),
                    corpus.translations().vocabulary().size());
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
                Int2IntMap ofWord = numbers.computeIfAbsent(word, (int unused) -> new Int2IntOpenHashMap());
                for (int gloss : text) {
                    int number = ofWord.getOrDefault(gloss, words.size());
                    if (number == words.size()) {
                        ofWord.put(gloss, number);
                        words.add(word);
                        glosses.add(gloss);
                    }
                    grids.add(number);
                }
            }
        }

        /** The table after training, whose layout {@link #FIELDS} gives. */
        float[] train() {
            float[] table = new float[FIELDS * words.size()];
            for (int at = 0; at < table.length; at += FIELDS) {
                table[at + OF_GLOSS] = 1;
                table[at + OF_WORD] = 1;
            }
            for (int iteration = 0; iteration < ITERATIONS; iteration++) {
                addExpectedCounts(table);
                normalize(table, OF_GLOSS, words.elements());
                normalize(table, OF_WORD, glosses.elements());
            }
            return table;
        }

        /** Turns one direction's counts into probabilities, and clears them. */
        private void normalize(float[] table, int direction, int[] given) {
            double[] totals = new double[types];
            for (int i = 0; i < words.size(); i++) {
                totals[given[i]] += table[FIELDS * i + direction + COUNT];
            }
            for (int i = 0; i < words.size(); i++) {
                int at = FIELDS * i + direction;
                table[at] = (float) (table[at + COUNT] / totals[given[i]]);
                table[at + COUNT] = 0;
            }
        }

        private void addExpectedCounts(float[] table) {
            int[] cells = grids.elements();
            for (int at = 0; at < grids.size(); ) {
                int rows = cells[at++];
                int columns = cells[at++];
                for (int column = 0; column < columns; column++) {
                    share(cells, at + column, columns, rows, table, OF_GLOSS);
                }
                for (int row = 0; row < rows; row++) {
                    share(cells, at + row * columns, 1, columns, table, OF_WORD);
                }
                at += rows * columns;
            }
        }

        /** Shares one count among a row or column of a grid, in proportion to its probabilities. */
        private static void share(int[] cells, int first, int step, int length, float[] table, int direction) {
            int end = first + step * length;
            float sum = 0;
            for (int i = first; i < end; i += step) {
                sum += table[FIELDS * cells[i] + direction];
            }
            for (int i = first; i < end; i += step) {
                int at = FIELDS * cells[i] + direction;
                table[at + COUNT] += table[at] / sum;
            }
        }
    }
}
