package org.analogyindex.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Sentence;

/** Prints the warm latencies of the Java API, on one thread, on the index whose folder is the argument. */
public final class QueryBenchmark {
    private static final int PAGE = 20;
    private static final int QUESTIONS = 20_000;
    private static final long ROUND_NANOSECONDS = 2_000_000_000L;

    private QueryBenchmark() {}

    public static void main(String[] args) throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(Path.of(args[0]))) {
            List<Sentence> involved = index.sentences()
                    .filter(sentence -> sentence.analogies() > 0)
                    .toList();
            Random random = new Random(1);
            List<String> sentences = new ArrayList<>();
            List<Analogy> analogies = new ArrayList<>();
            for (int i = 0; i < QUESTIONS; i++) {
                Sentence sentence = involved.get(random.nextInt(involved.size()));
                sentences.add(sentence.text());
                long offset = random.nextLong(Math.min(PAGE, sentence.analogies()));
                analogies.addAll(index.find(sentence.text(), offset, 1).analogies());
            }
            List<String> hubs = involved.stream()
                    .sorted(Comparator.comparingLong(Sentence::analogies).reversed())
                    .limit(1000)
                    .map(Sentence::text)
                    .toList();
            System.out.println("question\tasked\tmedian_µs\tp99_µs\tworst_µs");
            time("solve, attested", analogies, x -> index.solve(x.a(), x.b(), x.c()));
            time("solve, generated", analogies, x -> index.solve(x.a(), x.b(), "Indeed " + x.c()));
            time("check", analogies, x -> index.check(x.a(), x.b(), x.c(), x.d()));
            time("find, first page", sentences, sentence -> index.find(sentence, 0, PAGE));
            time("find, first page, 1,000 hubs", hubs, sentence -> index.find(sentence, 0, PAGE));
            time("find, not indexed", sentences, sentence -> index.find(sentence + " too", 0, PAGE));
            time("complete", sentences, sentence -> index.complete(sentence.substring(0, sentence.length() / 2), 8));
            // An index keeps its last few pages, so each round asks for another number of pairs or rows to be shown.
            AtomicInteger shown = new AtomicInteger(PAGE);
            time(
                    "clusters, first page",
                    List.of(1, 2, 3),
                    round -> index.clusters(ClusterQuery.SHORT_SIDES.withPairsShown(shown.incrementAndGet()), 0, PAGE));
            time(
                    "grids, first page",
                    List.of(1, 2, 3),
                    round -> index.grids(GridQuery.DEFAULT.withShown(shown.incrementAndGet(), PAGE), 0, PAGE));
        }
    }

    /** Asks each question once, for at most two seconds, after as long a warm-up on the list's other end. */
    private static <T> void time(String name, List<T> questions, Function<T, Object> ask) {
        round(questions, ask, true);
        long[] times = round(questions, ask, false);
        Arrays.sort(times);
        System.out.printf(
                Locale.ROOT,
                "%s\t%d\t%.1f\t%.1f\t%.1f%n",
                name,
                times.length,
                times[times.length / 2] / 1e3,
                times[(int) (times.length * 0.99)] / 1e3,
                times[times.length - 1] / 1e3);
    }

    private static <T> long[] round(List<T> questions, Function<T, Object> ask, boolean backwards) {
        long[] times = new long[questions.size()];
        long end = System.nanoTime() + ROUND_NANOSECONDS;
        int asked = 0;
        while (asked < times.length && System.nanoTime() < end) {
            T question = questions.get(backwards ? times.length - 1 - asked : asked);
            long start = System.nanoTime();
            Objects.requireNonNull(ask.apply(question));
            times[asked++] = System.nanoTime() - start;
        }
        return Arrays.copyOf(times, asked);
    }
}
