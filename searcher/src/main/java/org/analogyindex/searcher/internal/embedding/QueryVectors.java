package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.analogyindex.searcher.embedding.Method;
import org.jspecify.annotations.Nullable;

/** Turns questions into queries of one space. It keeps each vector that it has read, in one array. Not thread-safe. */
final class QueryVectors {
    private static final ScoreFormula MULTIPLY = new ScoreFormula.Product();

    /** A text, by its number, and its score. */
    record Scored(int id, float score) {}

    /** A formula and its three vectors. Equal queries have the very same arrays. */
    @SuppressWarnings("ArrayRecordComponent")
    record Query(ScoreFormula formula, float[] x, float[] y, float[] z) {
        float score(float[] candidate) {
            float ofX = Cosines.of(x, candidate);
            float ofY = y == x ? ofX : Cosines.of(y, candidate);
            return formula.score(ofX, ofY, z == y ? ofY : Cosines.of(z, candidate));
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record MeanOffset(float[] vector, int pairs) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Product(float[] query, float[] text, float value) {}

    private final @Nullable Product[] recent = new Product[1024];
    private final float[] zero;
    private final VectorSpace space;
    private final VectorSpace.Reader reader;
    private final BitSet covered;
    private final Int2ObjectMap<float[]> vectors = new Int2ObjectOpenHashMap<>();
    private final Map<QuestionGroup, MeanOffset> means = new HashMap<>();

    QueryVectors(VectorSpace space, BitSet covered) {
        this.space = space;
        this.covered = covered;
        zero = new float[space.length()];
        reader = space.readers().get();
    }

    /** The number of vectors in memory. */
    int size() {
        return vectors.size() + means.size();
    }

    float[] vector(int id) {
        float[] vector = vectors.get(id);
        if (vector == null) {
            vector = new float[space.length()];
            reader.read(id, vector);
            vectors.put(id, vector);
        }
        return vector;
    }

    Query of(NumberedQuestion question, Method method) {
        float[] a = vector(question.a());
        float[] b = vector(question.b());
        float[] c = vector(question.c());
        return switch (method) {
            case ADD, RANDOM_BAG, WORD_COUNTS, BIGRAM_COUNTS, TRIGRAM_COUNTS -> new Query(ScoreFormula.ADD, a, b, c);
            case MULTIPLY -> new Query(MULTIPLY, a, b, c);
            case AVERAGE -> average(question);
            case DIRECTION -> new Query(new ScoreFormula.Direction(Cosines.of(b, c) - Cosines.of(a, c)), a, b, c);
            case ONLY_C -> new Query(ScoreFormula.ADD, zero, zero, c);
            case B_PLUS_C -> new Query(ScoreFormula.ADD, zero, b, c);
        };
    }

    /** Scores texts by a query. The methods of one question ask for the same few products, so the last are kept. */
    RankRules.Scorer scorer(Query query) {
        return id -> {
            float[] text = vector(id);
            return query.formula().score(product(query.x(), text), product(query.y(), text), product(query.z(), text));
        };
    }

    private float product(float[] query, float[] text) {
        int slot = (31 * System.identityHashCode(query) + System.identityHashCode(text)) & (recent.length - 1);
        Product known = recent[slot];
        if (known == null || known.query != query || known.text != text) {
            known = new Product(query, text, Cosines.of(query, text));
            recent[slot] = known;
        }
        return known.value;
    }

    // With M the mean offset of all k pairs, the others' mean is (k M - (D - C)) / (k - 1). D only cancels its own part
    // in M, and a whole cluster needs one more product, not one for each pair.
    private Query average(NumberedQuestion question) {
        MeanOffset mean =
                question.group().pairs.size() <= 4 ? null : means.computeIfAbsent(question.group(), this::mean);
        if (mean == null || mean.pairs() <= 2) {
            return of(question, Method.ADD);
        }
        float share = 1f / (mean.pairs() - 1);
        return new Query(
                new ScoreFormula.Sum(-share, 1 + share, 1 + share),
                vector(question.d()),
                mean.vector(),
                vector(question.c()));
    }

    private MeanOffset mean(QuestionGroup group) {
        IntList pairs = group.pairs;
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
        return new MeanOffset(read, count);
    }
}
