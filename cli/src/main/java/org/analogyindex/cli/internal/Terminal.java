package org.analogyindex.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.tokens.Normalization;

/** Standard output and standard error, always in UTF-8, and whether a person is looking at each. */
public final class Terminal {
    private final OutputStream out;
    private final OutputStream styledOut;
    private final PrintWriter err;
    private final String terminals;
    private volatile boolean outputClosed;

    /**
     * Wraps two streams.
     *
     * @param terminals the numbers of the standard streams that are terminals, such as "012" or ""
     */
    public Terminal(OutputStream out, OutputStream err, String terminals) {
        OutputStream watched = new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                try {
                    super.out.write(bytes, offset, length);
                } catch (IOException e) {
                    // Java gives no error code, so a closed pipe is known only by the system's words for it.
                    outputClosed = String.valueOf(e.getMessage())
                            .toLowerCase(Locale.ROOT)
                            .contains("pipe");
                    throw e;
                }
            }
        };
        this.terminals = terminals;
        this.out = showsOutput() ? ControlCharacters.shown(watched, false) : watched;
        styledOut = showsOutput() ? ControlCharacters.shown(watched, true) : watched;
        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    }

    /** Standard output, unbuffered. A pipe gets exactly what is written, and a terminal no control character. */
    public OutputStream out() {
        return out;
    }

    /** The same, but letting escape codes through, for our own colours. Users' text must be {@link #plain}. */
    OutputStream styledOut() {
        return styledOut;
    }

    /** Standard output, for a few lines that are flushed as they are printed. */
    public PrintWriter textOut() {
        return new PrintWriter(new OutputStreamWriter(styledOut, UTF_8), true);
    }

    /** Prints a line of text for people. */
    public void println(Object line) {
        textOut().println(line);
    }

    /** Runs a job, and shows its progress meanwhile. */
    public <T> T withProgress(Function<Progress, T> job) {
        try (ProgressLine progress = new ProgressLine(this)) {
            return job.apply(progress);
        }
    }

    /** Asks a question that is mostly answered at once. If it takes over two seconds, even a log says what is going on. */
    public <T> T whileWaiting(String activity, Supplier<T> question) {
        try (ProgressLine progress = new ProgressLine(this, 2000)) {
            progress.stage(activity, -1);
            return question.get();
        }
    }

    public PrintWriter err() {
        return err;
    }

    /** Whether standard input is a terminal. */
    public boolean isInteractive() {
        return terminals.contains("0");
    }

    /** Whether standard output is a terminal, where a progress bar would get in its way. */
    public boolean showsOutput() {
        return terminals.contains("1");
    }

    /** Whether standard output takes colour. */
    boolean hasColour() {
        String refused = System.getenv("NO_COLOR");
        return showsOutput() && (refused == null || refused.isEmpty());
    }

    /** Whether standard error can show a progress bar. */
    boolean showsProgress() {
        return terminals.contains("2");
    }

    /** Whether the reader of standard output has gone, as {@code head} does when it has enough. */
    public boolean isOutputClosed() {
        return outputClosed;
    }

    /** Tells the user something, on one line of standard error. */
    public void note(String message) {
        err.println(ControlCharacters.withoutReordering(plain(message)));
    }

    /** Reports a fault, on one line of standard error. */
    public void error(String message) {
        note("analogy: " + message);
    }

    /** A user's text on one line, with each control character replaced by its picture. */
    public static String plain(String text) {
        return visible(Normalization.singleSpaced(text));
    }

    /** A text with a picture for each control character, and its spaces as they are. */
    public static String visible(String text) {
        int first = 0;
        while (first < text.length() && !Character.isISOControl(text.charAt(first))) {
            first++;
        }
        if (first == text.length()) {
            return text;
        }
        char[] chars = text.toCharArray();
        for (int i = first; i < chars.length; i++) {
            chars[i] = ControlCharacters.picture(chars[i]);
        }
        return new String(chars);
    }
}
