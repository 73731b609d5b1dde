package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import picocli.CommandLine.Option;

/** {@code --format} with {@code --bom}, for the commands that list sentences, which may be in any script. */
public final class SentenceFormatOption extends FormatOption {
    @Option(names = "--bom", description = "Start CSV with a byte-order mark, by which Excel knows that it is UTF-8.")
    private boolean byteOrderMark;

    public SentenceFormatOption(boolean allowsNlg) {
        super(allowsNlg);
    }

    @Override
    public <T> ResultWriter<T> open(Terminal terminal, Table<T> table, boolean many, Function<T, String> text)
            throws IOException {
        if (byteOrderMark && format() == Format.CSV) {
            terminal.out().write("\uFEFF".getBytes(StandardCharsets.UTF_8));
            byteOrderMark = false; // A prompt opens a writer for each answer.
        }
        return super.open(terminal, table, many, text);
    }
}
