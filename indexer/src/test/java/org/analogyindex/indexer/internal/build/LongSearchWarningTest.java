package org.analogyindex.indexer.internal.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;
import org.junit.jupiter.api.Test;

class LongSearchWarningTest {
    private static final int LETTERS = 26;
    private static final long[] WEIGHTS = new SplittableRandom(1).longs(LETTERS).toArray();

    private final List<String> notes = new ArrayList<>();
    private final Progress progress = new Progress() {
        @Override
        public void note(String message) {
            notes.add(message);
        }

        @Override
        public void stage(String name, long total) {
            throw new CancellationException(name);
        }
    };

    @Test
    void givesTheEstimateOnceAndPointsToSpark() {
        LongSearchWarning warning = new LongSearchWarning(4, LongSearchWarning.HOUR, progress);
        warning.expect(4 * 3599);
        assertThat(notes).isEmpty();
        warning.expect(4 * 9000);
        warning.expect(4 * 9500);
        assertThat(notes).singleElement().asString().contains("2.5 hours on 4 threads", "docs/spark.md");
    }

    @Test
    void aSampleForeseesWhatThePlanWillSay() {
        int[][] sentences = letters(530_000);
        double planned = Search.plan(sentences, WEIGHTS, null, 1, 1).coreSeconds();
        new LongSearchWarning(1, planned * 1.25, progress).foresee(sentences, WEIGHTS);
        assertThat(notes).isEmpty();
        new LongSearchWarning(1, planned / 1.25, progress).foresee(sentences, WEIGHTS);
        assertThat(notes).hasSize(1);
    }

    @Test
    void tenMillionSentencesAreWarnedOfBeforeTheyArePlanned() {
        // The build is stopped before its plan, so repeats that the sample does not see can stand in for sentences.
        int[][] few = letters(10_000);
        int[][] sentences = new int[10_000_000][];
        Arrays.setAll(sentences, id -> few[id / 1000]);
        assertThatThrownBy(() -> new LocalExtractor(1).extract(sentences, WEIGHTS, progress))
                .hasMessage("Planning");
        assertThat(notes).singleElement().asString().contains("hours on 1 thread;", "docs/spark.md");
    }

    private static int[][] letters(int count) {
        SplittableRandom random = new SplittableRandom(2);
        int[][] sentences = new int[count][];
        Arrays.setAll(sentences, id -> random.ints(24, 0, LETTERS).toArray());
        return sentences;
    }
}
