package org.analogyindex.searcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.analogyindex.testing.TestData;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnalogyIndexTest {
    private static final BuildOptions SPACE = BuildOptions.DEFAULT.withScheme(Scheme.SPACE);

    @Test
    void exportFindAndSolveAgreeWithTheDefinitionEvenWhenSignaturesCollide() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            List<String> lines = RandomCorpora.lines(seed, " ");
            List<Analogy> expected = Obvious.analogies(RandomCorpora.of(seed)).stream()
                    .map(x -> new Analogy(lines.get(x[0]), lines.get(x[1]), lines.get(x[2]), lines.get(x[3])))
                    .toList();
            for (int bits : new int[] {64, 2}) {
                try (AnalogyIndex index = build(lines, SPACE, new Signature(bits))) {
                    assertThat(keys(index.analogies().toList()))
                            .as("seed %d", seed)
                            .isEqualTo(keys(expected));
                    assertThat(index.statistics().analogies().count()).isEqualTo(expected.size());
                    for (String line : lines) {
                        checkFind(index, line, expected);
                    }
                    for (Analogy x : expected) {
                        assertThat(attested(index.solve(x.a(), x.b(), x.c()))).contains(x.d());
                    }
                }
            }
        }
    }

    private static void checkFind(AnalogyIndex index, String line, List<Analogy> all) {
        Found found = index.find(line);
        assertThat(keys(found.analogies()))
                .isEqualTo(
                        keys(all.stream().filter(x -> x.terms().contains(line)).toList()));
        assertThat(found.analogies()).hasSize((int) found.total()).allMatch(x -> x.a().equals(line));
        assertThat(found.groups().stream().map(group -> group.edit().distance()).toList())
                .isSorted();
        List<Analogy> paged = new ArrayList<>();
        for (int offset = 0; offset <= found.total(); offset += 7) {
            paged.addAll(index.find(line, offset, 7).analogies());
        }
        assertThat(paged).isEqualTo(found.analogies());
    }

    @Test
    void idsAndOrderDoNotDependOnThreadsAndOneIndexServesManyThreads() throws IOException {
        List<String> lines = IntStream.range(0, 9000)
                .mapToObj(i -> "w" + i / 3 + " v" + i / 6 + (i % 40 < 2 ? " x" + i % 40 : " y" + i))
                .toList();
        try (AnalogyIndex one = build(lines, SPACE.withThreads(1));
                AnalogyIndex five = build(lines, SPACE.withThreads(5))) {
            assertThat(five.analogies().toList())
                    .hasSizeGreaterThan(1000)
                    .isEqualTo(one.analogies().toList());
            assertThat(five.sentences().toList()).isEqualTo(one.sentences().toList());
            assertThat(lines.parallelStream().map(five::find).toList())
                    .isEqualTo(lines.stream().map(one::find).toList());
        }
    }

    @Test
    void aSentenceKeepsEachDistinctTextWithItsSource(@TempDir Path folder) throws IOException {
        List<String> lines = List.of("I like tea.", "", "i  LIKE tea .", "I like tea.", "die Maße .", "die Masse .");
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.of(lines), folder);
        try (AnalogyIndex index = AnalogyIndex.open(folder)) {
            assertThat(index.sentences()).hasSize(3);
            assertThat(index.sentence(0).sources())
                    .containsExactly(
                            new Source("I like tea.", "memory", 1, null), new Source(lines.get(2), "memory", 3, null));
            assertThat(index.statistics().lines().duplicate()).isEqualTo(2);
            assertThat(index.statistics().lines().blank()).isEqualTo(1);
            assertThatThrownBy(() -> index.find(" ")).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void underAMaskResultsAreTheOriginalsThatFitBest() throws IOException {
        List<String> lines = new ArrayList<>(TestData.BASE);
        lines.addAll(List.of("i like mate .", "i like hot rum .", "i like hot mate ."));
        // The drinks are the rarest tokens, so all of them are masked.
        try (AnalogyIndex index = build(lines, SPACE.withMask(MaskRule.parse("least:0.25")))) {
            assertThat(index.sentences()).hasSize(2);
            Solution solution = index.solve("we like tea .", "we like hot tea .", "i like mate .");
            assertThat(attested(solution)).containsExactly("i like hot mate .");
            assertThat(solution.mask()).isEqualTo("least:0.25");
            assertThat(index.find("i like coffee .").sentence()).isEqualTo("i like coffee .");
        }
    }

    private static List<String> attested(Solution solution) {
        return solution.answers().stream()
                .filter(answer -> answer.kind() == Solution.Kind.ATTESTED)
                .map(Solution.Answer::d)
                .toList();
    }

    private static List<String> keys(List<Analogy> analogies) {
        return analogies.stream()
                .map(x -> Obvious.key(x.a(), x.b(), x.c(), x.d()))
                .sorted()
                .toList();
    }

    private static AnalogyIndex build(List<String> lines, BuildOptions options) throws IOException {
        return build(lines, options, Signature.FULL);
    }

    private static AnalogyIndex build(List<String> lines, BuildOptions options, Signature signature)
            throws IOException {
        Directory directory = new ByteBuffersDirectory();
        new BuildPipeline(options, Progress.NONE)
                .withSignature(signature)
                .build(TokenizedCorpus.of(CorpusTexts.of(lines), options, Progress.NONE), directory, "test");
        return new StoredIndex(IndexStore.open(directory, "test"));
    }
}
