package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.apache.lucene.search.Query;

/** Queries on the dense vectors of one space. It keeps each vector that it has read. */
final class QueryVectors implements Queries {
    private static final ScoreFormula MULTIPLY = new ScoreFormula.Product();

    /** The row of all zeros, which stands for a vector that a method leaves out. */
    private static final int ZERO = 0;

    /** The methods of a question, and the questions of a cluster, ask for the same products, so 2¹² are kept. */
    private static final int RECENT_BITS = 12;

    private record MeanOffset(int row, int pairs) {}

    private final VectorSpace space;
    private final VectorSpace.Reader reader;
    private final BitSet covered;
    private final Int2ObjectMap<float[]> vectors = new Int2ObjectOpenHashMap<>();
    private final List<float[]> rows = new ArrayList<>();
    private final Int2IntOpenHashMap rowOfText = new Int2IntOpenHashMap();
    private final IdentityHashMap<IntList, MeanOffset> means = new IdentityHashMap<>();
    private final IdentityHashMap<IntList, Long2ObjectMap<Query>> classified = new IdentityHashMap<>();
    private final long[] recentKeys = new long[1 << RECENT_BITS];
    private final float[] recentProducts = new float[1 << RECENT_BITS];

    QueryVectors(VectorSpace space, BitSet covered) {
        this.space = space;
        this.covered = covered;
        reader = space.readers().get();
        addRow(new float[space.length()]);
        Arrays.fill(recentKeys, -1);
    }

    @Override
    public Query of(NumberedQuestion question, Method method) {
        int a = rowOf(question.a());
        int b = rowOf(question.b());
        int c = rowOf(question.c());
        return switch (method) {
            case ADD, RANDOM_BAG, WORD_COUNTS, BIGRAM_COUNTS, TRIGRAM_COUNTS -> new Query(ScoreFormula.ADD, a, b, c);
            case MULTIPLY -> new Query(MULTIPLY, a, b, c);
            case AVERAGE -> average(question);
            case DIRECTION ->
                new Query(new ScoreFormula.Direction(product(b, question.c()) - product(a, question.c())), a, b, c);
            case LRCOS -> classified(question);
            case SCORES -> throw new IllegalArgumentException("given scores have no vectors");
            case ONLY_C, COSINE -> new Query(ScoreFormula.ADD, ZERO, ZERO, c);
            case B_PLUS_C -> new Query(ScoreFormula.ADD, ZERO, b, c);
            case ONLY_B -> new Query(ScoreFormula.ADD, ZERO, ZERO, b);
            case C_MINUS_A -> new Query(ScoreFormula.ADD, a, ZERO, c);
            case B_MINUS_A -> new Query(ScoreFormula.ADD, a, b, ZERO);
            case MINUS_A -> new Query(ScoreFormula.ADD, a, ZERO, ZERO);
        };
    }

    @Override
    public RankRules.Scorer scorer(Query query) {
        return id -> query.formula().score(product(query.x(), id), product(query.y(), id), product(query.z(), id));
    }

    @Override
    public int rowOf(int text) {
        return rowOfText.computeIfAbsent(text, (int id) -> addRow(vector(id)));
    }

    @Override
    public int rows() {
        return rows.size();
    }

    @Override
    public long bytes() {
        return ((long) vectors.size() + rows.size() - rowOfText.size()) * Float.BYTES * space.length();
    }

    @Override
    public Tile newTile() {
        float[][] queries = rows.toArray(float[][]::new);
        VectorSpace.Reader own = space.readers().get();
        float[] candidate = new float[space.length()];
        float[][] tile = new float[candidate.length][Tile.COLUMNS];
        float[][] block = new float[TileCosines.ROWS_AT_ONCE][candidate.length];
        return new Tile() {
            @Override
            public void load(int[] candidates, int first, int size) {
                for (int j = 0; j < size; j++) {
                    own.read(candidates[first + j], candidate);
                    for (int k = 0; k < candidate.length; k++) {
                        tile[k][FIRST_COLUMN + j] = candidate[k];
                    }
                }
            }

            @Override
            public void multiply(int firstRow, int count, float[][] products) {
                // Copying brings the rows into the cache at once. The product would wait for each line of each.
                for (int i = 0; i < count; i++) {
                    System.arraycopy(queries[firstRow + i], 0, block[i], 0, candidate.length);
                }
                TileCosines.of(block, count, tile, products);
            }
        };
    }

    private int addRow(float[] vector) {
        rows.add(vector);
        return rows.size() - 1;
    }

    private float[] vector(int id) {
        float[] vector = vectors.get(id);
        if (vector == null) {
            vector = new float[space.length()];
            reader.read(id, vector);
            vectors.put(id, vector);
        }
        return vector;
    }

    private float product(int row, int text) {
        if (row == ZERO) {
            return 0;
        }
        long key = IntPair.of(row, text);
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - RECENT_BITS));
        if (recentKeys[slot] != key) {
            recentKeys[slot] = key;
            recentProducts[slot] = Cosines.of(rows.get(row), vector(text));
        }
        return recentProducts[slot];
    }

    /** Each C : D has its own classifier, which never sees that pair. The row is its weights, at unit length. */
    private Query classified(NumberedQuestion question) {
        return classified
                .computeIfAbsent(question.pairs(), unused -> new Long2ObjectOpenHashMap<>())
                .computeIfAbsent(IntPair.of(question.c(), question.d()), (long unused) -> {
                    AnswerClassifier classifier = AnswerClassifier.train(question, covered, this::vector);
                    int row = addRow(classifier.direction());
                    return new Query(classifier.formula(), row, row, rowOf(question.c()));
                });
    }

    // With M the mean offset of all k pairs, the others' mean is (k M - (D - C)) / (k - 1). D only cancels its own part
    // in M, and a whole cluster needs one more product, not one for each pair.
    private Query average(NumberedQuestion question) {
        MeanOffset mean = question.pairs().size() <= 4 ? null : means.computeIfAbsent(question.pairs(), this::mean);
        if (mean == null || mean.pairs() <= 2) {
            return of(question, Method.ADD);
        }
        float share = 1f / (mean.pairs() - 1);
        return new Query(
                new ScoreFormula.Sum(-share, 1 + share, 1 + share),
                rowOf(question.d()),
                mean.row(),
                rowOf(question.c()));
    }

    private MeanOffset mean(IntList pairs) {
        float[] read = new float[space.length()];
        double[] sum = new double[read.length];
        int count = 0;
        for (int i = 0; i < pairs.size(); i += 2) {
            if (covered.get(pairs.getInt(i)) && covered.get(pairs.getInt(i + 1))) {
                count++;
                for (int side = 0; side < 2; side++) {
                    reader.read(pairs.getInt(i + side), read);
                    for (int k = 0; k < sum.length; k++) {
                        sum[k] += (2 * side - 1) * (double) read[k];
                    }
                }
            }
        }
        for (int k = 0; k < sum.length; k++) {
            read[k] = (float) (sum[k] / count);
        }
        return new MeanOffset(addRow(read), count);
    }
}
