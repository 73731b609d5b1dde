package org.analogyindex.indexer.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every request goes to a server that the test starts on loopback. */
class DownloaderTest {
    @TempDir
    Path folder;

    private HttpServer server;
    private final List<String> notes = new ArrayList<>();
    private final AtomicLong received = new AtomicLong();

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void savesTatoebaAsPublishedAndShowsItsLicence() throws IOException {
        byte[] export = pack("bzip2", "1\teng\tGo.\n2\teng\tRun.\n");
        serve("eng/eng_sentences.tsv.bz2", export, export.length);
        assertThat(download(PublicCorpus.TATOEBA, "eng")).isEqualTo(2);
        assertThat(folder.resolve("corpus")).hasBinaryContent(export);
        assertThat(received).hasValue(export.length);
        assertThat(notes).singleElement().asString().contains("CC BY 2.0 FR");
    }

    @Test
    void joinsMulti30kTrainAndValidation() throws IOException {
        byte[] train = pack("gz", "A dog runs.\n");
        byte[] validation = pack("gz", "A man sits.\n");
        serve("raw/train.en.gz", train, train.length);
        serve("raw/val.en.gz", validation, validation.length);
        download(PublicCorpus.MULTI30K, "en");
        List<String> texts = new ArrayList<>();
        CorpusReader.read(folder + "/corpus", ReadOptions.DEFAULT, source -> texts.add(source.text()), Progress.NONE);
        assertThat(texts).containsExactly("A dog runs.", "A man sits.");
    }

    @Test
    void aFailureLeavesTheOldFileAndNoPart() throws IOException {
        Files.writeString(folder.resolve("corpus"), "old");
        byte[] export = pack("bzip2", "1\tdeu\tGeh.\n");
        serve("deu/deu_sentences.tsv.bz2", export, export.length - 9);
        serve("fra/fra_sentences.tsv.bz2", "<html>Log in</html>".getBytes(UTF_8), 19);
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "deu")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "fra")).hasMessageContaining("login page");
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "xyz")).hasMessageContainingAll("404", "'lang'");
        assertThat(folder.resolve("corpus")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("corpus");
    }

    @Test
    void aLanguageMustBeOneOfTheCorpusCodes() {
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "../x")).hasMessageContaining("three-letter code");
        assertThatThrownBy(() -> download(PublicCorpus.MULTI30K, "eng")).hasMessageContaining("en, de, fr, cs");
    }

    @Test
    void followsEveryKindOfRedirect() throws IOException {
        byte[] export = pack("bzip2", "1\teng\tGo.\n");
        redirect("eng/eng_sentences.tsv.bz2", 308, "../moved");
        redirect("moved", 302, "/mirror/final");
        serve("final", export, export.length);
        assertThat(download(PublicCorpus.TATOEBA, "eng")).isEqualTo(1);
        assertThat(folder.resolve("corpus")).hasBinaryContent(export);
    }

    @Test
    void refusesARedirectInACircleOrToAFile() {
        redirect("deu/deu_sentences.tsv.bz2", 308, "deu_sentences.tsv.bz2");
        redirect(
                "fra/fra_sentences.tsv.bz2",
                308,
                folder.resolve("local").toUri().toString());
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "deu"))
                .isInstanceOf(IoFailureException.class)
                .hasMessageContaining("more than 20 times");
        assertThatThrownBy(() -> download(PublicCorpus.TATOEBA, "fra")).hasMessageContaining("not an https address");
    }

    private void redirect(String path, int status, String location) {
        server.createContext("/mirror/" + path, exchange -> {
            exchange.getResponseHeaders().add("Location", location);
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
    }

    private long download(PublicCorpus corpus, String lang) {
        URI mirror = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/mirror");
        return Downloader.download(corpus, lang, mirror, folder.resolve("corpus"), true, new Progress() {
            @Override
            public void advance(long units) {
                received.addAndGet(units);
            }

            @Override
            public void note(String message) {
                notes.add(message);
            }
        });
    }

    /** Serves the first bytes of a file, with no length given, so that only the content can show a cut. */
    private void serve(String path, byte[] content, int sent) {
        server.createContext("/mirror/" + path, exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(content, 0, sent);
            }
        });
    }

    private static byte[] pack(String format, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(format, bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
