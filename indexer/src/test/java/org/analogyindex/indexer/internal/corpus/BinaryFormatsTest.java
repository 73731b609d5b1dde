package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.LineReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The Parquet files were written by pyarrow. Two hold four pairs in a struct and then a null, and one holds lists. */
class BinaryFormatsTest {
    private static final ReadOptions PAIRS = ReadOptions.DEFAULT.withLang("en").withTranslation("de");
    private static final String STRINGS =
            "<si><t>text</t></si><si><r><t>I like </t></r><r><t>tea.</t></r><rPh><t>guide</t></rPh></si>";
    private static final String ROWS = """
            <row r="2"><c r="B2" t="s"><v>0</v></c></row>
            <row r="3"><c r="B3" t="s"><v>1</v></c></row>
            <row r="4"><c r="A4"/><c t="inlineStr"><is><t>I like_x0020_coffee.</t></is></c></row>
            <row r="5"><c r="B5" t="e"><v>#N/A</v></c></row>
            <row r="9"><c r="B9" t="str"><f>A1</f><v>I like hot tea.</v></c></row>
            <row><c r="B10" t="inlineStr"><is><t>I like hot coffee.</t></is></c></row>""";

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd-v2-checksums"})
    void parquetGivesItsNestedColumns(String name, @TempDir Path folder) throws IOException {
        Reading reading = Reading.of("-", parquet(name), PAIRS);
        assertThat(reading.texts()).isEqualTo(Reading.FOUR);
        assertThat(reading.sources().get(3))
                .isEqualTo(new Source("I like hot coffee.", "-", 4, "3")
                        .withTranslations(List.of("Ich mag heißen Kaffee.")));
        assertThat(reading.skipped().blank()).isOne();
        Path file = Files.write(folder.resolve("train.parquet"), parquet(name));
        assertThat(Reading.of(file, PAIRS).texts()).isEqualTo(Reading.FOUR);
        assertThat(CorpusReader.corpora(file.toString(), ReadOptions.DEFAULT))
                .extracting(NamedCorpus::name)
                .containsExactly("translation.de", "translation.en");
    }

    @Test
    void parquetGivesItsListsAndUnsignedIds(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("part-0.parquet"), parquet("tokens"));
        Files.writeString(folder.resolve("_metadata"), "PAR1");
        Files.writeString(folder.resolve("_common_metadata"), "PAR1");
        List<String> tokenized =
                Reading.FOUR.stream().map(text -> text.replace(".", " .")).toList();
        Reading reading = Reading.of(folder, ReadOptions.DEFAULT);
        assertThat(reading.texts()).isEqualTo(tokenized);
        assertThat(reading.ids()).containsExactly("18446744073709551611", "9223372036854775808", "2", "3");
        assertThat(Reading.of(folder, ReadOptions.DEFAULT.withColumn("nested")).texts())
                .isEqualTo(tokenized);
        assertThat(Reading.of(folder, ReadOptions.DEFAULT.withColumn("said")).texts())
                .isEqualTo(Reading.FOUR);
    }

    @Test
    void aDamagedFileIsRefusedOrHarmless() throws IOException {
        Random random = new Random(1);
        for (byte[] whole : List.of(parquet("zstd-v2-checksums"), workbook(ROWS, ""))) {
            ReadOptions options = whole[1] == 'A' ? PAIRS : ReadOptions.DEFAULT;
            for (int i = 0; i < 100; i++) {
                byte[] cut = Arrays.copyOf(whole, 12 + random.nextInt(whole.length - 12));
                assertThatThrownBy(() -> Reading.of("-", cut, options)).isInstanceOf(BadInputException.class);
                byte[] damaged = whole.clone();
                damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
                try {
                    assertThat(Reading.of("-", damaged, options).texts()).isSubsetOf(Reading.FOUR);
                } catch (BadInputException e) {
                    assertThat(e.getMessage()).hasLineCount(1);
                }
            }
        }
    }

    @Test
    void aWorkbookGivesItsOnlyFilledSheet() throws IOException {
        Reading reading = Reading.of("-", workbook(ROWS, "<row><c/></row>"), ReadOptions.DEFAULT);
        assertThat(reading.texts()).isEqualTo(Reading.FOUR);
        assertThat(reading.sources()).extracting(Source::line).containsExactly(3L, 4L, 9L, 10L);
        assertThat(reading.skipped()).isEqualTo(new SkippedLines(1, 0, 0, 1));
    }

    @Test
    void oneOfSeveralSheetsIsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.xlsx"), workbook(ROWS, "<row><c t='s'><v>1</v></c></row>"));
        assertThatThrownBy(() -> Reading.of(file, ReadOptions.DEFAULT))
                .hasMessageContainingAll(file + "/One", file + "/Two");
        assertThat(Reading.of(file.resolve("Two"), ReadOptions.DEFAULT).texts()).containsExactly("I like tea.");
    }

    @Test
    void wholeLinesAreOfferedOnlyWhereThereAreLines() throws IOException {
        ReadOptions unknown = ReadOptions.DEFAULT.withColumn("other");
        for (byte[] file : List.of(parquet("snappy"), workbook(ROWS, ""))) {
            assertThatThrownBy(() -> Reading.of("-", file, unknown))
                    .hasMessageContaining("choose with")
                    .hasMessageNotContaining("whole lines");
        }
        assertThatThrownBy(() -> Reading.of("-", "Tea.\tTee.\nMilk.\tMilch.\n", unknown))
                .hasMessageContaining("or 0 for whole lines");
    }

    @Test
    void aSheetIsBounded() throws IOException {
        byte[] hugeCell = workbook(ROWS.replace("hot tea", "x".repeat(2 * LineReader.LIMIT)), "");
        assertThatThrownBy(() -> Reading.of("-", hugeCell, ReadOptions.DEFAULT))
                .hasMessageContaining("1,048,576 characters");
        byte[] farCell = workbook(ROWS.replace("B9", "ZZZZZZZZ9"), "");
        assertThatThrownBy(() -> Reading.of("-", farCell, ReadOptions.DEFAULT)).hasMessageContaining("16,384 columns");
    }

    private static byte[] parquet(String name) throws IOException {
        try (InputStream in = BinaryFormatsTest.class.getResourceAsStream("/parquet/" + name + ".parquet")) {
            return in.readAllBytes();
        }
    }

    private static byte[] workbook(String first, String second) throws IOException {
        String[] parts = {
            "xl/workbook.xml",
            "<workbook xmlns:r='r'><sheets><sheet name='One' r:id='a'/><sheet name='Two' r:id='b'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='a' Target='1.xml'/><Relationship Id='b' Target='/xl/2.xml'/>"
                    + "<Relationship Id='c' Type='x/sharedStrings' Target='s.xml'/></Relationships>",
            "xl/s.xml",
            "<sst>" + STRINGS + "</sst>",
            "xl/1.xml",
            "<worksheet><sheetData>" + first + "</sheetData></worksheet>",
            "xl/2.xml",
            "<worksheet><sheetData>" + second + "</sheetData></worksheet>"
        };
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < parts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(parts[i]));
                zip.write(parts[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
