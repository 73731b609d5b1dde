package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a real process does when its heap, its input line or its reader's patience runs out. */
class ProcessLimitsTest {
    private Workspace work;

    @BeforeEach
    void open(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    @Test
    void aGigabyteWithNoNewlineIsRefusedLongBeforeItsEnd() throws IOException, InterruptedException {
        Process child = Child.start(Main.class, List.of("-Xmx256m"), "index", "-", "-i", work.index());
        byte[] megabyte = "a".repeat(1 << 20).getBytes(UTF_8);
        assertThatIOException().isThrownBy(() -> {
            try (OutputStream in = child.getOutputStream()) {
                for (int i = 0; i < 1024; i++) {
                    in.write(megabyte);
                }
            }
        });
        Child.finish(child).isRefusedWith("line 1", "1,048,576");
        assertThat(work.index()).doesNotExist();
    }

    @Test
    void runningOutOfMemoryGivesTheCureAndKeepsTheOldIndex() throws IOException, InterruptedException {
        JsonNode before = work.build(BASE);
        Path large = work.file(
                "large.txt",
                IntStream.range(0, 6000).mapToObj(i -> i + " x".repeat(2000)).toList());
        Child.finish(Child.start(Main.class, List.of("-Xmx16m"), "index", large, "-i", work.index()))
                .isRefusedWith("out of memory", "ANALOGY_JAVA_OPTS=-Xmx1g");
        assertThat(work.stats()).isEqualTo(before);
    }

    @Test
    void aClosedPipeEndsQuietly() throws IOException, InterruptedException {
        work.build(IntStream.range(0, 400)
                .mapToObj(i -> "w" + i / 20 + " v" + i % 20)
                .toList());
        for (String format : List.of("text", "json")) {
            Process child =
                    Child.start(Main.class, List.of(), "export", "analogies", "--format", format, "-i", work.index());
            assertThat(child.getInputStream().read()).isNotNegative();
            child.getInputStream().close();
            assertThat(child.getErrorStream()).isEmpty();
            assertThat(child.waitFor()).isZero();
        }
    }
}
