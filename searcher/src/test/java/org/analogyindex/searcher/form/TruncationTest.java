package org.analogyindex.searcher.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Solution;
import org.junit.jupiter.api.Test;

class TruncationTest {
    private static final Edit EDIT = new Edit("x", List.of(), List.of(), 1);
    private static final List<Cluster.Pair> PAIR = List.of(new Cluster.Pair("a", "b"));

    private static Grid grid(boolean complete) {
        return new Grid(
                1,
                1,
                1,
                1,
                1,
                complete,
                List.of(List.of(new Grid.Cell("a", Solution.Kind.ATTESTED))),
                List.of(),
                List.of());
    }

    private static <T> String written(Format format, Table<T> table, T result) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWriter.of(format, table, true, out).writeAll(List.of(result).iterator());
        return out.toString(UTF_8);
    }

    private static String page(Format format, Page<Cluster> page) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultWriter.writePage(format, Tables.CLUSTER, page, out);
        return out.toString(UTF_8);
    }

    @Test
    void everyFormatMarksAGridThatABudgetStoppedAndNoOther() throws IOException {
        for (Format format : EnumSet.complementOf(EnumSet.of(Format.TEXT))) {
            assertThat(written(format, Tables.GRID, grid(false))).contains("truncated", "budget");
            assertThat(written(format, Tables.GRID, grid(true))).doesNotContain("budget");
        }
        assertThat(written(Format.TSV, Tables.GRID, grid(false)))
                .isEqualTo("1\t1\t1\ta\tattested\ttruncated: budget\n");
        assertThat(written(Format.CSV, Tables.GRID, grid(false)))
                .isEqualTo("grid,row,column,text,kind,truncated\r\n1,1,1,a,attested,budget\r\n");
    }

    @Test
    void aStoppedSearchThatFoundNothingStillHasARowToSaySo() throws IOException {
        assertThat(written(
                        Format.TSV,
                        Tables.FOUND,
                        new Found("a", false, 0, false, 0, List.of(), List.of(), null, List.of())))
                .isEqualTo("a\t\t\t\ttruncated: budget\n");
        assertThat(written(Format.TSV, Tables.SOLUTION, new Solution("a", "b", "c", List.of(), 0, null, true, null)))
                .isEqualTo("a\tb\tc\t\tnone\ttruncated: budget\n");
    }

    @Test
    void aPageMarksCutClustersAndItsOwnEnd() throws IOException {
        Cluster cut = new Cluster(1, EDIT, 2, 2, PAIR);
        Page<Cluster> page = new Page<>(0, List.of(cut, new Cluster(2, EDIT, 1, 1, PAIR)), true, null);
        assertThat(page(Format.TSV, page)).isEqualTo("1\tx\ta\tb\ttruncated: limit\n2\tx\ta\tb\ttruncated: more\n");
        assertThat(page(Format.CSV, page).lines())
                .containsExactly("cluster,edit,a,b,truncated", "1,x,a,b,limit", "2,x,a,b,more");
        assertThat(page(Format.JSONL, new Page<>(0, List.of(cut), true, null)))
                .endsWith("\"truncated\":\"limit more\"}\n");
        assertThat(written(Format.TSV, Tables.CLUSTER, cut))
                .as("under the caller's own limit")
                .isEqualTo("1\tx\ta\tb\n");
    }
}
