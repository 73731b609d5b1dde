package org.analogyindex.research.internal.ranking;

import org.analogyindex.searcher.internal.embedding.Cosines;

/**
 * The score of a candidate, from its products x, y and z with three query vectors. Each kind has its own copy of the
 * loop, so that the compiler inlines the score and vectorises it.
 */
sealed interface ScoreFormula {
    ScoreFormula ADD = new Offset();

    float score(float x, float y, float z);

    /** Sets each margin to a candidate's score less the bar. Its sign bit is clear just if the score reaches the bar. */
    void margins(float[] x, float[] y, float[] z, float bar, float[] margins);

    /** y - x + z. It is added up in {@link FixedPoint}, which counts its candidates; its margins only order them. */
    record Offset() implements ScoreFormula {
        @Override
        public float score(float x, float y, float z) {
            return Cosines.offset(x, y, z);
        }

        @Override
        public void margins(float[] x, float[] y, float[] z, float bar, float[] margins) {
            for (int j = 0; j < margins.length; j++) {
                margins[j] = y[j] - x[j] + z[j] - bar;
            }
        }
    }

    /** A weighted sum: the product with the same sum of the query vectors. */
    record Sum(float ofX, float ofY, float ofZ) implements ScoreFormula {
        @Override
        public float score(float x, float y, float z) {
            return ofX * x + ofY * y + ofZ * z;
        }

        @Override
        public void margins(float[] x, float[] y, float[] z, float bar, float[] margins) {
            float wx = ofX;
            float wy = ofY;
            float wz = ofZ;
            for (int j = 0; j < margins.length; j++) {
                margins[j] = wx * x[j] + wy * y[j] + wz * z[j] - bar;
            }
        }
    }

    /** 3CosMul (Levy and Goldberg 2014), on the cosines with A, B and C, each moved to the range from 0 to 1. */
    record Product() implements ScoreFormula {
        @Override
        public float score(float a, float b, float c) {
            return (1 + b) * (1 + c) / (2 * Math.abs(1 + a) + 4e-6f);
        }

        @Override
        public void margins(float[] a, float[] b, float[] c, float bar, float[] margins) {
            for (int j = 0; j < margins.length; j++) {
                margins[j] = score(a[j], b[j], c[j]) - bar;
            }
        }
    }

    /**
     * The cosine of X - C with B - A, times the length of B - A, which all candidates share. For unit vectors |X - C|²
     * is 2 - 2 cos(X, C). The small term under the root outweighs rounding, and gives C itself the score 0.
     *
     * @param atC the product of C with B - A
     */
    record Direction(float atC) implements ScoreFormula {
        @Override
        public float score(float a, float b, float c) {
            return (b - a - atC) / (float) Math.sqrt(Math.abs(2 - 2 * c) + 1e-6f);
        }

        @Override
        public void margins(float[] a, float[] b, float[] c, float bar, float[] margins) {
            float offset = atC;
            for (int j = 0; j < margins.length; j++) {
                margins[j] = (b[j] - a[j] - offset) / (float) Math.sqrt(Math.abs(2 - 2 * c[j]) + 1e-6f) - bar;
            }
        }
    }

    /** LRCos: the cosine with C, times the probability that a logistic regression gives for the product x. */
    record Classified(float scale, float bias) implements ScoreFormula {
        @Override
        public float score(float x, float unused, float c) {
            return (float) (c * AnswerClassifier.logistic(scale * x + bias));
        }

        @Override
        public void margins(float[] x, float[] unused, float[] c, float bar, float[] margins) {
            for (int j = 0; j < margins.length; j++) {
                // A probability is at most 1, so a cosine below a positive bar needs no exponential.
                margins[j] = bar > 0 && c[j] < bar ? -1 : score(x[j], 0, c[j]) - bar;
            }
        }
    }
}
