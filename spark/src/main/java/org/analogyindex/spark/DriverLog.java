package org.analogyindex.spark;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.command.ErrorText;

/** The driver's standard error: notes, errors, progress every ten seconds, and each stage's time. Thread-safe. */
final class DriverLog implements Progress {
    private static final long PERIOD_NANOS = 10_000_000_000L;

    private final PrintWriter err;
    private final Map<String, Double> secondsByStage = new LinkedHashMap<>();
    private String stage = "";
    private long total;
    private long done;
    private long started;
    private long lastShown;

    DriverLog(PrintWriter err) {
        this.err = err;
    }

    @Override
    public synchronized void stage(String name, long units) {
        long now = System.nanoTime();
        if (!stage.isEmpty()) {
            secondsByStage.merge(stage.toLowerCase(Locale.ROOT), (now - started) / 1e9, Double::sum);
        }
        stage = name;
        total = units;
        done = 0;
        started = now;
        lastShown = now;
    }

    @Override
    public synchronized void advance(long units) {
        done += units;
        long now = System.nanoTime();
        if (now - lastShown >= PERIOD_NANOS && 0 < done && done < total) {
            lastShown = now;
            double left = (now - started) / 1e9 * (total - done) / done;
            note(stage + " " + 100 * done / total + "%, " + NumberText.clock(left) + " left");
        }
    }

    @Override
    public void note(String message) {
        // A message may quote the corpus, whose control characters must not steer a terminal.
        err.println(message.replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", " "));
    }

    @Override
    public void note(String message, Hint hint) {
        note(message + "; " + ErrorText.SPARK.of(hint));
    }

    void error(String message) {
        note("analogy: " + message);
    }

    /** Ends the last stage, and lists the time of each, which tells whether more executors would help. */
    synchronized void reportStages() {
        stage("", -1);
        note(secondsByStage.entrySet().stream()
                .map(entry -> String.format(Locale.ROOT, "%s %.2f", entry.getKey(), entry.getValue()))
                .collect(Collectors.joining(", ", "Seconds by stage: ", ".")));
    }
}
