package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.DocumentBuilderFactory;
import org.analogyindex.testing.Programs;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A CSV file from the page, as LibreOffice Calc opens it. */
class SpreadsheetTest extends BrowserFixture {
    private static final List<String> STARTS =
            List.of("Zoë said, \"yes; gladly\":", "أنا أحب", "猫が好き", "=1+1", "@SUM(1)");

    @BeforeAll
    static void serve() throws IOException {
        List<String> lines = new ArrayList<>();
        STARTS.forEach(start -> lines.addAll(List.of(start + " tea", start + " café")));
        served = new Served(Served.index(folder.resolve("index"), lines));
    }

    @Test
    void everyCellIsTheTextThatThePageShowed() throws Exception {
        File office = Programs.onPath("soffice");
        browser.open(served, "view", "pairs", "edit", "tea>café");
        Path csv = Files.writeString(folder.resolve("pairs.csv"), browser.download("pairs.csv"));

        List<List<String>> rows = cells(converted(office, csv));
        assertThat(rows.get(0)).startsWith("edit", "a", "b", "distance");
        assertThat(rows.subList(1, rows.size()))
                .extracting(row -> row.subList(0, 3))
                .containsExactlyInAnyOrderElementsOf(STARTS.stream()
                        .map(start -> start.matches("[=@].*") ? "'" + start : start) // The guard against formulas.
                        .map(start -> List.of("tea → café", start + " tea", start + " café"))
                        .toList());
    }

    /** The file, saved again as a flat OpenDocument spreadsheet, which is plain XML. */
    private static Path converted(File office, Path csv) throws IOException, InterruptedException {
        Path log = folder.resolve("office.log");
        Process process = new ProcessBuilder(
                        office.getPath(),
                        "-env:UserInstallation=" + folder.resolve("office").toUri(),
                        "--headless",
                        "--infilter=CSV:44,34,76", // Commas, double quotes and UTF-8. Headless, 7.4 would assume
                        // Latin-1.
                        "--convert-to",
                        "fods",
                        "--outdir",
                        folder.toString(),
                        csv.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        Path sheet = folder.resolve("pairs.fods");
        assertThat(sheet).as(Files.readString(log)).exists();
        return sheet;
    }

    /** The text of each cell, none of which may be a formula. */
    private static List<List<String>> cells(Path sheet) throws Exception {
        NodeList rows = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(sheet.toFile())
                .getElementsByTagName("table:table-row");
        List<List<String>> table = new ArrayList<>();
        for (int row = 0; row < rows.getLength(); row++) {
            NodeList cells = ((Element) rows.item(row)).getElementsByTagName("table:table-cell");
            List<String> texts = new ArrayList<>();
            for (int column = 0; column < cells.getLength(); column++) {
                Element cell = (Element) cells.item(column);
                assertThat(cell.getAttribute("table:formula")).isEmpty();
                texts.add(cell.getTextContent().strip());
            }
            table.add(texts);
        }
        return table;
    }
}
