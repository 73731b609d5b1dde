package org.analogyindex.cli.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.form.ResultWriter;
import org.apache.commons.io.function.Uncheck;

/** Writes a long stream on a second thread: one block is encoded while the next is read from the index. */
public final class BackgroundWriter {
    private static final int ROWS_IN_A_BLOCK = 65_536;

    private BackgroundWriter() {}

    /**
     * Writes all results, and finishes.
     *
     * @param rows the size of a result, by which memory is bounded
     */
    public static <T> void writeAll(ResultWriter<T> writer, Iterator<T> results, ToIntFunction<T> rows)
            throws IOException {
        Supplier<?> writing = () -> writer;
        while (results.hasNext()) {
            List<T> block = new ArrayList<>();
            try {
                for (int held = 0; held < ROWS_IN_A_BLOCK && results.hasNext(); ) {
                    block.add(results.next());
                    held += rows.applyAsInt(block.get(block.size() - 1));
                }
            } finally {
                await(writing);
            }
            writing = Parallel.aside(Parallel.allCores(), () -> write(writer, block));
        }
        await(writing);
        writer.finish();
    }

    private static void await(Supplier<?> writing) {
        var unused = writing.get();
    }

    private static <T> int write(ResultWriter<T> writer, List<T> block) {
        block.forEach(result -> Uncheck.accept(writer::write, result));
        return block.size();
    }
}
