package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackerTest {
    private static final List<String> SENTENCES = Reading.sentences(new Random(1), 200);
    private static final byte[] TEXT = (String.join("\n", SENTENCES) + "\n").getBytes(UTF_8);

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "zstd"})
    void readsEveryStreamOfACompressedFileWhateverItsName(String format) throws IOException {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        joined.write(pack(format, Arrays.copyOf(TEXT, 999)));
        joined.write(pack(format, Arrays.copyOfRange(TEXT, 999, TEXT.length)));
        assertThat(texts(joined.toByteArray())).isEqualTo(SENTENCES);
        assertThat(texts(pack(format, tar("./corpus/sentences.txt")))).isEqualTo(SENTENCES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "zstd", "zip"})
    void aFileThatIsCutShortIsNeverReadAsAShorterOne(String format) throws IOException {
        byte[] whole = format.equals("zip") ? zip("a.txt") : pack(format, TEXT);
        Random random = new Random(2);
        for (int i = 0; i < 20; i++) {
            byte[] cut = Arrays.copyOf(whole, 12 + random.nextInt(whole.length - 120));
            assertThatThrownBy(() -> texts(cut)).as("%d bytes", cut.length).isInstanceOf(BadInputException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz", "zip"})
    void aFlippedBitIsRefusedOrHarmless(String format) throws IOException {
        byte[] whole = format.equals("zip") ? zip("a.txt") : pack(format, tar("a.txt"));
        Random random = new Random(3);
        for (int i = 0; i < 30; i++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(whole.length)] ^= (byte) (1 << random.nextInt(8));
            try {
                assertThat(texts(damaged)).isEqualTo(SENTENCES);
            } catch (BadInputException e) {
                assertThat(e.getMessage()).hasLineCount(1);
            }
        }
    }

    @Test
    void passesOverWhatTravelsBesideACorpus() throws IOException {
        Reading reading = Reading.of(
                "f.zip", zip("_about.txt", "__MACOSX/._fra.txt", "fra.txt", "README.md"), ReadOptions.DEFAULT);
        assertThat(reading.texts()).isEqualTo(SENTENCES);
        assertThat(reading.sources().get(0).file()).isEqualTo("f.zip/fra.txt");
    }

    @Test
    void listsTheFilesOfAnArchiveAndReadsTheOneNamed(@TempDir Path folder) throws IOException {
        String archive = Files.write(folder.resolve("c.zip"), zip("en.txt", "more/fr.txt"))
                .toString();
        assertThatThrownBy(() -> read(archive)).hasMessageContainingAll(archive + "/en.txt", archive + "/more/fr.txt");
        assertThatThrownBy(() -> read(archive + "/de.txt")).hasMessageContainingAll("holds no de.txt", "en.txt");
        assertThat(read(archive + "/more/fr.txt"))
                .hasSize(200)
                .allMatch(source -> source.file().endsWith("fr.txt"));
    }

    /** Info-ZIP, writing to a pipe, gives the sizes after the data and in eight bytes each. */
    @Test
    void readsAZipThatWasWrittenToAPipe() {
        byte[] piped = Base64.getDecoder()
                .decode("UEsDBC0ACAAIAEhMIl4AAAAA//////////8BABQALQEAEAAAAAAAAAAAAAAAAAAAAAAA81TIycxOVShJ"
                        + "TdTjAgBQSwcIWs1Wmg4AAAAAAAAADAAAAAAAAABQSwECHgMtAAgACABITCJeWs1Wmg4AAAAMAAAAAQAA"
                        + "AAAAAAABAAAAgBEAAAAALVBLBQYAAAAAAQABAC8AAABZAAAAAAA=");
        assertThat(texts(piped)).containsExactly("I like tea.");
    }

    @Test
    void listsTheFilesOfAnArchiveWhoseFirstHasNoText() throws IOException {
        byte[] numbers = "1\t2\n3\t4\n".getBytes(UTF_8);
        assertThatThrownBy(() -> texts(zip(numbers, "links.csv", "more.csv")))
                .hasMessageContainingAll("several files", "more.csv");
        assertThatThrownBy(() -> texts(zip(numbers, "links.csv", "README"))).hasMessageContaining("no column");
    }

    @Test
    void namesWhatItCannotRead(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> read(folder.toString())).hasMessageContaining("is a folder with no corpus file");
        assertThatThrownBy(() -> read(folder + "/none.txt")).hasMessageContaining("none.txt: no such file");
        assertThatThrownBy(() -> texts(zip("[Content_Types].xml"))).hasMessageContaining("save it as CSV");
        byte[] fourfold = pack("gz", pack("gz", pack("gz", pack("gz", TEXT))));
        assertThat(texts(fourfold)).isEqualTo(SENTENCES);
        assertThatThrownBy(() -> texts(pack("gz", fourfold))).hasMessageContaining("more than 4 times");
    }

    private static List<Source> read(String file) {
        List<Source> sources = new ArrayList<>();
        CorpusReader.read(file, ReadOptions.DEFAULT, sources::add, Progress.NONE);
        return sources;
    }

    private static List<String> texts(byte[] file) {
        return Reading.of("-", file, ReadOptions.DEFAULT).texts();
    }

    private static byte[] pack(String format, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    private static byte[] zip(String... names) throws IOException {
        return zip(TEXT, names);
    }

    private static byte[] zip(byte[] content, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (String name : names) {
                out.putNextEntry(new ZipEntry(name));
                out.write(content);
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] tar(String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (TarArchiveOutputStream out = new TarArchiveOutputStream(bytes)) {
            TarArchiveEntry entry = new TarArchiveEntry(name);
            entry.setSize(TEXT.length);
            entry.setModTime(0);
            out.putArchiveEntry(entry);
            out.write(TEXT);
            out.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }
}
