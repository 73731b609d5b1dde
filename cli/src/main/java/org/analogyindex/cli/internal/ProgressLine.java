package org.analogyindex.cli.internal;

import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.LongAdder;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.command.ErrorText;

/**
 * Shows progress on standard error. On a terminal it is one line, redrawn with a bar and the time left, and erased at
 * the end. In a log it is a plain line every ten seconds, so that a short job says nothing.
 */
public final class ProgressLine implements Progress, AutoCloseable {
    private static final int BAR = 30;
    private static final long LOG_MILLIS = 10_000;
    private static final String ERASE = "\r\u001B[K";

    private final Terminal terminal;
    private final Timer timer = new Timer("analogy-progress", true);
    private final LongAdder done = new LongAdder();
    private String stage = "";
    private long total;
    private long started;

    public ProgressLine(Terminal terminal) {
        this(terminal, LOG_MILLIS);
    }

    /** One whose first line in a log comes after so many milliseconds. */
    public ProgressLine(Terminal terminal, long firstMillis) {
        this.terminal = terminal;
        long period = terminal.showsProgress() ? 150 : LOG_MILLIS;
        TimerTask redraw = new TimerTask() {
            @Override
            public void run() {
                draw();
            }
        };
        timer.schedule(redraw, Math.min(firstMillis, period), period);
    }

    @Override
    public synchronized void stage(String name, long units) {
        stage = name;
        total = units;
        done.reset();
        started = System.nanoTime();
    }

    @Override
    public void advance(long units) {
        done.add(units);
    }

    @Override
    public synchronized void note(String message) {
        erase();
        terminal.note(message);
    }

    @Override
    public void note(String message, Hint hint) {
        note(message + "; " + ErrorText.ANALOGY.of(hint));
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        stage = "";
        erase();
    }

    private synchronized void draw() {
        if (stage.isEmpty()) {
            return;
        }
        String line = describe(
                ControlCharacters.withoutReordering(Terminal.plain(stage)),
                done.sum(),
                total,
                (System.nanoTime() - started) / 1e9);
        terminal.err().print(terminal.showsProgress() ? ERASE + line : line + "\n");
        terminal.err().flush();
    }

    private void erase() {
        if (terminal.showsProgress()) {
            terminal.err().print(ERASE);
            terminal.err().flush();
        }
    }

    private static String describe(String stage, long done, long total, double seconds) {
        if (total <= 0) {
            return stage + "… " + NumberText.clock(seconds);
        }
        double share = Math.min(1, (double) done / total);
        int filled = (int) (share * BAR);
        String left = done == 0 ? "" : ", " + NumberText.clock(seconds * (1 - share) / share) + " left";
        return String.format(
                Locale.ROOT,
                "%s %s%s %3.0f%%%s",
                stage,
                "█".repeat(filled),
                "░".repeat(BAR - filled),
                100 * share,
                left);
    }
}
