package org.analogyindex.research.internal.ranking;

import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.RankRules;

/**
 * Turns a batch of questions into queries on one kind of vector, dense or sparse. Each distinct vector that the queries
 * use is a numbered <em>row</em>. Not thread-safe, but for its tiles once all queries are made.
 */
interface Queries {
    /** A formula, and the rows of its three vectors. */
    record Query(ScoreFormula formula, int x, int y, int z) {}

    /** Multiplies rows by up to {@link RankCounter#WIDTH} candidates. Each thread has its own. */
    interface Tile {
        /**
         * The column of the first candidate. Java 17 runs a loop one element at a time, at least once and until it
         * reaches the start of a cache line, and only then with vectors. In an aligned array a line starts here. So the
         * loops begin one column earlier, on a value that nobody reads, and save a tenth of their time.
         */
        int FIRST_COLUMN = 12;

        int COLUMNS = FIRST_COLUMN + RankCounter.WIDTH;

        void load(int[] candidates, int first, int size);

        /** Sets {@code products[i]} for {@code count} rows from the first, in the column of each loaded candidate. */
        void multiply(int firstRow, int count, float[][] products);
    }

    Query of(NumberedQuestion question, Method method);

    /** Scores single texts, to the last bit as a tile does. It is good until the next is asked for. */
    RankRules.Scorer scorer(Query query);

    /** The row of a text's own vector. */
    int rowOf(int text);

    int rows();

    /** The memory that the batch's vectors take. */
    long bytes();

    Tile newTile();
}
