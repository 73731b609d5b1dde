package org.analogyindex.research.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.searcher.embedding.Method;

/** Each method as its paper states it, in double precision, one question and one candidate at a time. */
record ObviousScorer(List<double[]> vectors) {
    int rank(NumberedQuestion q, Method method, boolean allowed) {
        ToDoubleFunction<double[]> score = score(q, method);
        double best = q.answers()
                .intStream()
                .mapToObj(vectors::get)
                .mapToDouble(score)
                .max()
                .orElseThrow();
        int rank = 1;
        for (int x = 0; x < vectors.size(); x++) {
            boolean competes = !q.answers().contains(x) && (allowed || (x != q.a() && x != q.b() && x != q.c()));
            rank += competes && score.applyAsDouble(vectors.get(x)) >= best - 1e-6 ? 1 : 0;
        }
        return rank;
    }

    /** How far a text scores below the best of those that are not excluded. */
    double shortfall(NumberedQuestion q, Method method, int text) {
        ToDoubleFunction<double[]> score = score(q, method);
        List<Integer> left = IntStream.range(0, vectors.size())
                .filter(x -> q.answers().contains(x) || (x != q.a() && x != q.b() && x != q.c()))
                .boxed()
                .toList();
        double best = left.stream().map(vectors::get).mapToDouble(score).max().orElseThrow();
        return left.contains(text) ? best - score.applyAsDouble(vectors.get(text)) : 1;
    }

    private ToDoubleFunction<double[]> score(NumberedQuestion q, Method method) {
        double[] a = vectors.get(q.a());
        double[] b = vectors.get(q.b());
        double[] c = vectors.get(q.c());
        double[] offset = plus(b, -1, a);
        double[] moved = movedByOtherPairs(q);
        return switch (method) {
            case ADD, RANDOM_BAG, WORD_COUNTS, BIGRAM_COUNTS, TRIGRAM_COUNTS -> x -> dot(x, b) - dot(x, a) + dot(x, c);
            case MULTIPLY -> x -> (1 + dot(x, b)) / 2 * (1 + dot(x, c)) / 2 / ((1 + dot(x, a)) / 2 + 1e-6);
            case AVERAGE -> x -> dot(x, moved);
            case DIRECTION -> x -> cosine(plus(x, -1, c), offset);
            case LRCOS, SCORES -> throw new IllegalArgumentException("not a formula of A, B and C");
            case ONLY_C, COSINE -> x -> dot(x, c);
            case B_PLUS_C -> x -> dot(x, b) + dot(x, c);
            case ONLY_B -> x -> dot(x, b);
            case C_MINUS_A -> x -> dot(x, c) - dot(x, a);
            case B_MINUS_A -> x -> dot(x, b) - dot(x, a);
            case MINUS_A -> x -> -dot(x, a);
        };
    }

    private double[] movedByOtherPairs(NumberedQuestion q) {
        List<double[]> offsets = new ArrayList<>();
        for (int i = 0; i < q.pairs().size(); i += 2) {
            int first = q.pairs().getInt(i);
            int second = q.pairs().getInt(i + 1);
            if (first != q.c() || second != q.d()) {
                offsets.add(plus(vectors.get(second), -1, vectors.get(first)));
            }
        }
        double[] moved = vectors.get(q.c());
        for (double[] offset : offsets) {
            moved = plus(moved, 1.0 / offsets.size(), offset);
        }
        return moved;
    }

    private static double[] plus(double[] x, double weight, double[] y) {
        double[] sum = x.clone();
        for (int k = 0; k < sum.length; k++) {
            sum[k] += weight * y[k];
        }
        return sum;
    }

    private static double cosine(double[] x, double[] y) {
        return dot(x, x) == 0 ? 0 : dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
    }

    private static double dot(double[] x, double[] y) {
        double sum = 0;
        for (int k = 0; k < x.length; k++) {
            sum += x[k] * y[k];
        }
        return sum;
    }
}
