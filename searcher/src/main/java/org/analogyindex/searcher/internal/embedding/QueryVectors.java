package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.analogyindex.searcher.embedding.Method;

/** Turns questions into queries of one space. It keeps each vector that it has read, in one array. Not thread-safe. */
final class QueryVectors {
    private static final ScoreFormula MULTIPLY = new ScoreFormula.Product();
    private static final ScoreFormula ONLY_C = new ScoreFormula.Sum(0, 0, 1);
    private static final ScoreFormula B_PLUS_C = new ScoreFormula.Sum(0, 1, 1);

    /** A text, by its number, and its score. */
    record Scored(int id, float score) {}

    /** A formula and its three vectors. Equal queries have the very same arrays. */
    @SuppressWarnings("ArrayRecordComponent")
    record Query(ScoreFormula formula, float[] x, float[] y, float[] z) {
        float score(float[] candidate) {
            return formula.score(Cosines.of(x, candidate), Cosines.of(y, candidate), Cosines.of(z, candidate));
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record MeanOffset(float[] vector, int pairs) {}

    private final VectorSpace space;
    private final VectorSpace.Reader reader;
    private final BitSet covered;
    private final Int2ObjectMap<float[]> vectors = new Int2ObjectOpenHashMap<>();
    private final Map<QuestionGroup, MeanOffset> means = new HashMap<>();

    QueryVectors(VectorSpace space, BitSet covered) {
        this.space = space;
        this.covered = covered;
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
            case ADD, RANDOM_BAG -> new Query(ScoreFormula.ADD, a, b, c);
            case MULTIPLY -> new Query(MULTIPLY, a, b, c);
            case AVERAGE -> average(question);
            case DIRECTION -> new Query(new ScoreFormula.Direction(Cosines.of(b, c) - Cosines.of(a, c)), a, b, c);
            case ONLY_C -> new Query(ONLY_C, c, c, c);
            case B_PLUS_C -> new Query(B_PLUS_C, b, b, c);
        };
    }

    /** The valid answer that scores best. Its number is -1 if none has a vector. */
    Scored bestAnswer(NumberedQuestion question, Query query) {
        Scored best = new Scored(-1, Float.NEGATIVE_INFINITY);
        for (int i = 0; i < question.answers().size(); i++) {
            int answer = question.answers().getInt(i);
            float score = covered.get(answer) ? query.score(vector(answer)) : Float.NEGATIVE_INFINITY;
            best = score > best.score ? new Scored(answer, score) : best;
        }
        return best;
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
