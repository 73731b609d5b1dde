package org.analogyindex.bench;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.Extractor;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.store.internal.sentences.SortedShortSides;
import org.apache.lucene.store.ByteBuffersDirectory;

/**
 * Times both searches, warm, to judge the planner, and times its pick on one thread and on two. Each argument is {@code
 * FILE,SCHEME} or {@code FILE,SCHEME,MASK}.
 */
public final class SearchBenchmark {
    private static final int GRAIN = 128;
    /** The method that the planner passed over is timed on a sample of its parts if it is expected to take longer. */
    private static final double MOST_CORE_SECONDS = 3;

    private SearchBenchmark() {}

    public static void main(String[] args) throws IOException {
        System.out.println("corpus\tpick\tseconds\testimate\tother_seconds\tother_estimate\tpick/best\t1_thread/2");
        for (String argument : args) {
            String[] run = argument.split(",", -1);
            BuildOptions options = BuildOptions.DEFAULT
                    .withScheme(Scheme.valueOf(run[1].toUpperCase(Locale.ROOT)))
                    .withMask(run.length > 2 ? MaskRule.parse(run[2]) : null);
            Extractor timer = (search, estimate, sentences, weights, progress) -> {
                compare(argument.substring(argument.lastIndexOf('/') + 1), sentences, weights);
                return new Extractor.Extraction(
                        0, new long[sentences.length], SortedShortSides.of(new long[0], List.of()));
            };
            CorpusTexts corpus = CorpusTexts.read(List.of(run[0]), ReadOptions.DEFAULT, Progress.NONE);
            new BuildPipeline(options, Progress.NONE)
                    .withExtractor(timer)
                    .build(TokenizedCorpus.of(corpus, options, Progress.NONE), new ByteBuffersDirectory(), "nowhere");
        }
    }

    private static void compare(String name, int[][] sentences, long[] weights) {
        Search pick = Search.plan(new TokenBags(sentences, weights, 2), null, GRAIN);
        Search.Method passedOver = pick.method() == Search.Method.DENSE ? Search.Method.SPARSE : Search.Method.DENSE;
        Search other = Search.plan(new TokenBags(sentences, weights, 2), passedOver, GRAIN);
        int step = (int) Math.min(
                GRAIN / 2.0, Math.ceil(other.coreSeconds() / Math.max(MOST_CORE_SECONDS, 2 * pick.coreSeconds())));
        double two = Math.min(seconds(pick, 2, 1), seconds(pick, 2, 1));
        double one = seconds(pick, 1, 1);
        double rival = Math.min(seconds(other, 2, step), seconds(other, 2, step));
        System.out.printf(
                Locale.ROOT,
                "%s\t%s\t%.3f\t%.3f\t%s%.3f\t%.3f\t%.2f\t%.2f%n",
                name,
                pick.method(),
                two,
                pick.coreSeconds() / 2,
                step > 1 ? "~" : "",
                rival,
                other.coreSeconds() / 2,
                two / Math.min(two, rival),
                one / two);
    }

    /** Runs every {@code step}-th part, and scales the time to all of them. */
    private static double seconds(Search search, int threads, int step) {
        SearchResults findings = search.noResults();
        int parts = Math.max(1, search.parts() / step);
        long start = System.nanoTime();
        Parallel.run(threads, parts, () -> {
            IntConsumer worker = search.worker(findings);
            return part -> worker.accept(part * step + step / 2);
        });
        return (System.nanoTime() - start) / 1e9 * search.parts() / parts;
    }
}
