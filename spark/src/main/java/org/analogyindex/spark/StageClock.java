package org.analogyindex.spark;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.analogyindex.core.Progress;

/** Times the stages of a build, which tells whether more executors would help. Thread-safe. */
final class StageClock {
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private String current = "";
    private long since;

    /** The same progress, with its stages timed. */
    Progress timing(Progress progress) {
        return new Progress() {
            @Override
            public void stage(String name, long total) {
                begin(name);
                progress.stage(name, total);
            }

            @Override
            public void advance(long units) {
                progress.advance(units);
            }

            @Override
            public void note(String message) {
                progress.note(message);
            }
        };
    }

    /** Ends the last stage, and lists them all. */
    synchronized String report() {
        begin("");
        return seconds.entrySet().stream()
                .map(stage -> String.format(Locale.ROOT, "%s %.2f", stage.getKey(), stage.getValue()))
                .collect(Collectors.joining(", ", "Seconds by stage: ", "."));
    }

    private synchronized void begin(String name) {
        long now = System.nanoTime();
        if (!current.isEmpty()) {
            seconds.merge(current.toLowerCase(Locale.ROOT), (now - since) / 1e9, Double::sum);
        }
        current = name;
        since = now;
    }
}
