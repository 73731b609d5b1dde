package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadCommandTest {
    @Test
    void whatItSavesFromALoopbackMirrorCanBeIndexed(@TempDir Path folder) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/raw/", exchange -> {
            int from = exchange.getRequestURI().getPath().equals("/raw/train.en.gz") ? 0 : 2;
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = new GZIPOutputStream(exchange.getResponseBody())) {
                out.write((String.join("\n", BASE.subList(from, from + 2)) + "\n").getBytes(UTF_8));
            }
        });
        server.start();
        try {
            String mirror = "http://127.0.0.1:" + server.getAddress().getPort();
            Run run = Run.ok("download", "multi30k", "--lang", "en", "-o", folder, "--mirror", mirror);
            assertThat(run.err()).contains("non-commercial");
            assertThat(run.out()).contains("Saved 4 sentences");
        } finally {
            server.stop(0);
        }
        Workspace work = new Workspace(folder);
        work.ok("index", folder.resolve("multi30k.en.txt.gz"));
        assertThat(work.export("sentences", "tsv")).isEqualTo(BASE);
    }
}
