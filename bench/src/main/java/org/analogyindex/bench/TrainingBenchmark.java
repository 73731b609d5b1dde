package org.analogyindex.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.apache.lucene.util.IOUtils;

/** Times the training of a sub-word model beside {@code spm_train}. It takes a normalised text file and a scheme. */
public final class TrainingBenchmark {
    private static final int ROUNDS = 5;

    private TrainingBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(Path.of(args[0]));
        Scheme scheme = Scheme.valueOf(args[1].toUpperCase(Locale.ROOT));
        Path folder = Files.createTempDirectory("analogy-training");
        ProcessBuilder peer = new ProcessBuilder(
                        "spm_train",
                        "--input=" + args[0],
                        "--model_prefix=" + folder.resolve("model"),
                        "--model_type=" + scheme,
                        "--vocab_size=" + SubwordTrainer.DEFAULT_VOCABULARY,
                        "--character_coverage=1.0",
                        "--normalization_rule_name=identity",
                        "--hard_vocab_limit=false",
                        "--minloglevel=2")
                .inheritIO();
        System.out.println("round\tours_ms\tspm_train_ms");
        try {
            for (int round = 1; round <= ROUNDS; round++) {
                long start = System.nanoTime();
                SubwordTrainer.train(scheme, lines, SubwordTrainer.DEFAULT_VOCABULARY);
                long middle = System.nanoTime();
                if (peer.start().waitFor() != 0) {
                    throw new IOException("spm_train failed");
                }
                System.out.printf(
                        Locale.ROOT,
                        "%d\t%.0f\t%.0f%n",
                        round,
                        (middle - start) / 1e6,
                        (System.nanoTime() - middle) / 1e6);
            }
        } finally {
            IOUtils.rm(folder);
        }
    }
}
