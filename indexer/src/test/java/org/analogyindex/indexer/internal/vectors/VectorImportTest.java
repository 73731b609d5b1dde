package org.analogyindex.indexer.internal.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.vectors.InMemoryVectors;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.TextIds;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VectorImportTest {
    private static final String MATRIX = "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }";

    @TempDir
    Path folder;

    private IndexStore store;

    @BeforeEach
    void index() throws IOException {
        new IndexBuilder(BuildOptions.DEFAULT)
                .build(RawCorpus.of(List.of("Room 101", "Tea.")), folder.resolve("index"));
        store = IndexStore.open(new IndexFolder(folder.resolve("index")).openForReading(), "index");
    }

    @AfterEach
    void close() throws IOException {
        store.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 2\nroom 101 3 4\ntea . -1e-3 0\n",
                "\uFEFF2 2\r\n\r\nTea.\t-2\t0 \r\nRoom  101 .6 .8",
                "room 101 3e200 4e200\ntea. -1e-200 0\nunindexed 1 1\n",
                "3.0 4.0\n-1 0\n",
                "3 2\nROOM 101 1 0\nRoom 101 3 4\nTea. -1 0\n",
                "3 2\nRoom 101 3 4\nTea. -1 0\nTea. 1 0\n",
                "{\"id\": 7, \"text\": \"tea.\", \"embedding\": [-1, 0]}\n\n{\"vector\": [3, 4.0], \"x\": [1], \"sentence\": \"room 101\"}",
                "[3, 4]\n[-1, 0]\n",
                "7 2\n 1 1\n<pad> 0 0\n\u2009 1 2\nroom 101 3 4\n\u2028 1 2\n\u3000 1 2\ntea. -1 0\n",
                " 3.0 4.0\n-1.0 0.0\n",
                "room 101,3,4\n\"tea.\",-1,0\n",
                "text,0,1\nroom 101,3,4\n101,1,1\ntea.,-1,0\n",
                ",text,x,y\n0,tea.,-1,0\n1,room 101,3,4\n",
                ",0,1\n0,3.0,4.0\n1,-1.0,0.0\n",
                "text\td0\td1\nroom 101\t3\t4\ntea.\t-1\t0\n",
                "3,4\n-1,0\n",
                "Vectors;;\nkey;a;b\nroom 101;0,3;0,4\n;;\ntea.;-1;0\n",
                "text,embedding\nroom 101,\"[3, 4]\"\ntea.,[-1. 0.]\n"
            })
    void readsText(String text) throws IOException {
        add(text.getBytes(UTF_8), null);
        assertStored();
    }

    @Test
    void readsIdsKeysAndOtherEncodings() throws IOException {
        add(
                ("2 2\n" + TextIds.written("Tea.") + " -1 0\n" + TextIds.written("Room 101") + " 3 4").getBytes(UTF_16),
                null);
        assertStored();
        add(npy(MATRIX, -1, 0, 3, 4), "tea .\nroom 101\n");
        assertStored();
        add(npy(MATRIX, 3, 4, -1, 0), null);
        assertStored();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n"})
    void readsBinaryWithOrWithoutLineEnds(String end) throws IOException {
        String rows = "tea. " + floats(-1, 0) + end + TextIds.written("Room 101") + " " + floats(3, 4) + end;
        add(("2 2\n" + rows).getBytes(ISO_8859_1), null);
        assertStored();
    }

    @Test
    void readsMatricesOfOtherLayouts() throws IOException {
        add(npy(MATRIX.replace("False", "True"), 3, -1, 4, 0), null);
        assertStored();
        add(npy(MATRIX.replace("(2, 2)", "(2, 1, 2)"), 3, 4, -1, 0), null);
        assertStored();
        add(
                (new String(npy(MATRIX.replace("<f4", "|u1")), ISO_8859_1) + (char) 150 + (char) 200 + "\1\0")
                        .getBytes(ISO_8859_1),
                null);
        assertThat(stored("Room 101")).containsExactly(0.6f, 0.8f);
    }

    @Test
    void readsTheMatrixOfASafetensorsFile() throws IOException {
        String header = "{'__metadata__':{'a':'b'},'ids':{'dtype':'F32','shape':[1],'data_offsets':[0,4]},"
                + "'v':{'dtype':'F32','shape':[2,2],'data_offsets':[4,20]}}";
        add(safetensors(header, floats(9, 3, 4, -1, 0)), null);
        assertStored();
        add(
                safetensors(
                        header.replace("F32", "BF16").replace("20]", "12]"), floats(9) + "@@\u0080@\u0080\u00bf\0\0"),
                null);
        assertStored();
        assertRefused(safetensors(header.replace("[1]", "[1,1]"), floats(9, 3, 4, -1, 0)), null, "several matrices");
        assertRefused(safetensors(header, floats(9, 3, 4, -1)), null, "cut short");
    }

    @Test
    void idsNeverChange() {
        assertThat(TextIds.written("leave  now !")).isEqualTo("s2cbb8e58889c6075");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                  | holds no vectors
            3 2;tea. 1 0;room 101 1 1           | 2 rows where its first line declares 3
            1 2;tea. 1                          | line 2 should end in 2 numbers
            1 2;tea. 0,5 0,25                   | has '0,25'
            1 2;tea. 1 NaN                      | line 2 (tea.) holds NaN
            1 2;tea. 1 nan                      | line 2
            1 2;tea. 0 -0.0                     | is all zero
            1 8193;tea. 1                       | 8,192
            tea. 1 2;a 1;b 1 2                  | line 2 ends in fewer numbers
            tea.,1,2;a,1,x;b,1,2                | line 2 should have a number in column 3
            tea.,1,2;a,1;b,1,2                  | line 2 has 1 numbers
            tea. one two                        | does not end in numbers
            1 2;coffee 1 2                      | no key of
            {"text":"tea.","vector":[1,NaN]}    | holds NaN
            {"text":"tea.","vector":[[1,2]]}    | flat array
            {"text":"tea.","vector":[1,2        | not valid JSON
            {"text":"tea."}                     | no field
            [1,2];[1]                           | line 2 has 1 numbers
            [1,2];[1,2];[1,2]                   | has 3 rows, but the index has 2 sentences
            """)
    void refusesText(String text, String cause) throws IOException {
        assertRefused(text.replace(';', '\n').getBytes(UTF_8), null, cause);
    }

    @Test
    void refusesMatricesThatItWouldMisread() throws IOException {
        assertRefused(npy(MATRIX.replace("False", "True"), 3, -1, 4), null, "cut short");
        assertRefused(npy(MATRIX.replace("(2, 2)", "(2, 2, 1)"), 3, 4, 1, 1), null, "not a matrix");
        assertRefused(npy(MATRIX.replace("(2, 2)", "(1, 2)"), 3, 4), null, "has 1 rows, but the index has 2");
        assertRefused(npy(MATRIX.replace("(2, 2)", "(4,)"), 3, 4, 1, 1), null, "not a matrix");
        assertRefused(npy(MATRIX.replace("<f4", "|O"), 3, 4, 1, 1), null, "neither floats");
        assertRefused(npy(MATRIX, 3, 4, 1), null, "cut short");
        assertRefused(npy(MATRIX, 3, 4, 1, 1, 1), null, "goes on after");
        assertRefused(npy(MATRIX, 3, 4, Float.NaN, 1), null, "row 2 (Tea.) holds NaN");
        assertRefused(npy(MATRIX, 3, 4, 0, 0), null, "row 2 (Tea.) is all zero");
        assertRefused(npy(MATRIX, 3, 4, 1, 1), "tea.\n", "lists 1 keys");
        assertRefused("2 2\nb 1 0\na 0 1".getBytes(UTF_8), "a\nb\n", "gives to another row");
        assertRefused(
                ("2 2\nroom 101 " + floats(3, 4) + "tea. " + floats(-1, 0)).getBytes(ISO_8859_1),
                null,
                "cannot hold spaces");
    }

    @Test
    void vectorsAreAddedFromMemory() throws IOException {
        Path index = folder.resolve("index");
        float[] room = {3, 4};
        float[] tea = {-1, 0};
        new InMemoryVectors(List.of(room, tea)).addTo(index, "v", Progress.NONE);
        assertStored();
        InMemoryVectors keyed =
                new InMemoryVectors(List.of(tea, new float[2], room)).withKeys(List.of("tea.", "room 101", "Room 101"));
        assertThatThrownBy(() -> keyed.addTo(index, "v", Progress.NONE))
                .hasMessageContaining("row 1 (room 101) is all zero");
        keyed.withSkipZero(true).addTo(index, "v", Progress.NONE);
        assertStored();
        assertThatThrownBy(() -> new InMemoryVectors(List.of(tea)).addTo(index, "v", Progress.NONE))
                .hasMessageContaining("has 1 rows, but the index has 2");
        assertStored();
    }

    @Test
    void zeroRowsMayBeLeftOut() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "3 2\nTEA. 0 0\nroom 101 3 4\ntea. -1 0");
        new VectorImport(file.toString(), null, UTF_8, true).addTo(folder.resolve("index"), "v", Progress.NONE);
        assertStored();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../sentences", "a/b", ".", "..", "", "/tmp/x", "a\\b"})
    void aNameIsNeverAPath(String name) {
        assertThatThrownBy(() -> new VectorImport("file").addTo(folder.resolve("index"), name, Progress.NONE))
                .hasMessageContaining("is no name");
    }

    /** The old set stands after a refusal. */
    private void assertRefused(byte[] bytes, @Nullable String keys, String cause) throws IOException {
        add(npy(MATRIX, 3, 4, -1, 0), null);
        assertThatThrownBy(() -> add(bytes, keys))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
        assertStored();
    }

    private void assertStored() throws IOException {
        assertThat(stored("Room 101")).containsExactly(0.6f, 0.8f);
        assertThat(stored("Tea.")).containsExactly(-1, 0);
    }

    private float[] stored(String sentence) throws IOException {
        try (VectorSet set = new VectorFolder(store).open("v")) {
            float[] vector = new float[set.dimension()];
            set.vectors().read(set.rows(store.manifest().tokenizer()).of(sentence), vector);
            return vector;
        }
    }

    private static byte[] safetensors(String header, String data) {
        return ((char) header.length() + "\0".repeat(7) + header.replace('\'', '"') + data).getBytes(ISO_8859_1);
    }

    private void add(byte[] bytes, @Nullable String keys) throws IOException {
        String file = Files.write(folder.resolve("file"), bytes).toString();
        String list = keys == null
                ? null
                : Files.writeString(folder.resolve("keys"), keys).toString();
        new VectorImport(file, list, UTF_8, false).addTo(folder.resolve("index"), "v", Progress.NONE);
    }

    private static byte[] npy(String header, float... values) {
        return (Npy.MAGIC + "\1\0" + (char) header.length() + "\0" + header + floats(values)).getBytes(ISO_8859_1);
    }

    private static String floats(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return new String(bytes.array(), ISO_8859_1);
    }
}
