package org.analogyindex.indexer.internal.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchEstimate;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildLimitsTest {
    private static final long PLENTY = 1L << 40;
    private static final BuildOptions CHARACTERS = BuildOptions.DEFAULT.withScheme(Scheme.CHAR);
    private static final List<String> NUMBERS =
            IntStream.rangeClosed(1, 20_000).mapToObj(Integer::toString).toList();

    private final List<String> notes = new ArrayList<>();

    @Test
    void aRefusalNamesTheEstimateSomeSentencesAndTheWaysOnAndLeavesNoFolder(@TempDir Path parent) {
        Path folder = parent.resolve("index");
        assertThatThrownBy(
                        () -> new BuildPipeline(CHARACTERS, Progress.NONE).build(() -> CorpusTexts.of(NUMBERS), folder))
                .isInstanceOf(OutOfResourcesException.class)
                .hasMessageContainingAll("limit on time", "of heap", "of disk", "a sample", "Spark", "'go_ahead'")
                .hasMessageFindingMatch("such as \"\\d+\" : \"\\d+\" :: \"\\d+\" : \"\\d+\"");
        assertThat(folder).doesNotExist();
    }

    @Test
    void goingAheadTurnsTheRefusalIntoANote() {
        check(NUMBERS, new BuildLimits(1 << 20, 1 << 20, 2, false, true, 0));
        assertThat(notes).singleElement().asString().startsWith("This build should take about");
    }

    @Test
    void aClusterIsRefusedForTheMemoryOfSentencesButNotForPairsOrTime() {
        check(NUMBERS, new BuildLimits(1 << 26, PLENTY, 2, true, false, 0));
        assertThatThrownBy(() -> check(NUMBERS, new BuildLimits(1 << 20, PLENTY, 2, true, false, 0)))
                .hasMessageContainingAll("heap of 1 MB", "-Xmx")
                .hasMessageNotContaining("limit on time");
    }

    @Test
    void aFullDiskIsForeseen() {
        assertThatThrownBy(() -> check(NUMBERS.subList(0, 2000), new BuildLimits(PLENTY, 1 << 20, 2, false, false, 0)))
                .hasMessageContaining("would not fit in the 1 MB that the disk has free");
    }

    @Test
    void manyAnalogiesOfFewPairsPassInSilence() {
        List<String> rooms = IntStream.range(0, 4000)
                .mapToObj(i -> (char) (0x4E00 + i / 2) + (i % 2 == 0 ? "a" : "b"))
                .toList();
        check(rooms, new BuildLimits(1 << 24, 1 << 20, 1, false, false, 0));
        assertThat(notes).isEmpty();
    }

    @Test
    void theTimeCoversWhatIsDoneAndTheWritingAndFollowsASlowMachine() {
        SearchEstimate nothing = new SearchEstimate(0, 0, 0, List.of());
        double writing = BuildTime.UNMEASURED.whole(nothing, 2_000_000, 2e7, 2, 0);
        assertThat(writing).isGreaterThan(1);
        double slow = new BuildTime(100, 30).whole(nothing, 2_000_000, 2e7, 2, 0) - 100;
        double slower = new BuildTime(100, 60).whole(nothing, 2_000_000, 2e7, 2, 0) - 100;
        assertThat(slow).isGreaterThan(writing);
        assertThat(slower / slow).isBetween(1.99, 2.01);
    }

    private void check(List<String> lines, BuildLimits limits) {
        DistinctSentences sentences =
                new DistinctSentences(TokenizedCorpus.of(CorpusTexts.of(lines), CHARACTERS, Progress.NONE), null);
        long[] weights =
                sentences.types.stream().mapToLong(Signature.FULL::weight).toArray();
        TokenBags bags = new TokenBags(sentences.tokens, weights, 1);
        limits.check(
                Search.plan(bags, null, 8),
                BuildLimits.firstSample(bags, sentences.tokens.length),
                sentences,
                new BuildTime(0, 0),
                new Progress() {
                    @Override
                    public void note(String message) {
                        notes.add(message);
                    }
                });
    }
}
