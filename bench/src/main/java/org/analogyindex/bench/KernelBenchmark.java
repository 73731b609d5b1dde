package org.analogyindex.bench;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The kernels that every search and query rests on, by sentence length. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class KernelBenchmark {
    private static final int TYPES = 100;
    private static final int SENTENCES = 256;

    @Param({"9", "45", "500"})
    public int tokens;

    private final Distance distance = new Distance(TYPES);
    private final CountCheck countCheck = new CountCheck(TYPES);
    private final Tokenizer words = Tokenizer.of(Scheme.WORD, false);
    private final int[][] sentences = new int[SENTENCES][];
    private final String[] texts = new String[SENTENCES];
    private int next;

    @Setup
    public void makeSentences() {
        Random random = new Random(1);
        for (int i = 0; i < SENTENCES; i++) {
            sentences[i] = random.ints(tokens, 0, TYPES).toArray();
            texts[i] = IntStream.of(sentences[i]).mapToObj(id -> "Wo" + id).collect(Collectors.joining(" "));
        }
        distance.from(sentences[0]);
    }

    @Benchmark
    public int distance() {
        return distance.to(sentences[next++ & (SENTENCES - 1)]);
    }

    @Benchmark
    public boolean counts() {
        int[] other = sentences[next++ & (SENTENCES - 1)];
        return countCheck.holds(sentences[0], other, sentences[0], other);
    }

    @Benchmark
    public long tokenizeAndSign() {
        List<String> split = words.tokens(texts[next++ & (SENTENCES - 1)]);
        return Signature.FULL.of(split);
    }
}
