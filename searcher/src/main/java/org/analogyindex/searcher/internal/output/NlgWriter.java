package org.analogyindex.searcher.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Writes a cluster or grid on each line, as nlg, the tool of Fam and Lepage, reads them: {@code A : B :: C : None}. A
 * colon in a text is written {@code \:}, and white space as single spaces.
 */
public final class NlgWriter<T> extends TableWriter<T> {
    private static final String EMPTY = "None";

    private final Writer out;

    public NlgWriter(Table<T> table, OutputStream stream) throws IOException {
        super(table);
        out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16);
        if (table.equals(Tables.CLUSTER)) {
            out.write("#\n"); // nlg passes over every line up to the first comment.
        } else if (!table.equals(Tables.GRID) && !table.equals(Tables.PARADIGM)) {
            throw unsupported(Format.NLG);
        }
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        Stream<List<String>> rows = result instanceof Grid grid
                ? grid.cells().stream()
                        .map(row -> row.stream().map(NlgWriter::text).toList())
                : ((Cluster) result).pairs().stream().map(pair -> List.of(pair.a(), pair.b()));
        out.append(rows.map(NlgWriter::ratio).collect(Collectors.joining(" :: ")))
                .append('\n');
        if (reasons.contains(Truncation.BUDGET)) {
            out.append("# truncated: ").append(Truncation.label(reasons)).append('\n');
        }
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }

    private static String text(Grid.@Nullable Cell cell) {
        if (cell != null && Normalization.singleSpaced(cell.text()).equals(EMPTY)) {
            throw new BadInputException(
                    "format",
                    "the nlg format cannot hold \"None\", since that stands for an empty cell",
                    Hint.of("use %s jsonl", Hint.option("format")));
        }
        return cell == null ? EMPTY : cell.text();
    }

    private static String ratio(List<String> row) {
        StringJoiner cells = new StringJoiner(" : ");
        row.forEach(text -> cells.add(Normalization.singleSpaced(text).replace(":", "\\:")));
        return cells.toString();
    }
}
