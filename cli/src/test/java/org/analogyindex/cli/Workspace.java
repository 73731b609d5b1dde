package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.output.Json;

/** A temporary folder with one index in it, and short ways to run commands on that index. */
record Workspace(Path folder) {
    Path index() {
        return folder.resolve("index");
    }

    Path file(String name, List<String> lines) {
        try {
            return Files.write(folder.resolve(name), lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Run run(Object... arguments) {
        return Run.of(onIndex(arguments));
    }

    Run ok(Object... arguments) {
        return Run.ok(onIndex(arguments));
    }

    /** Indexes lines, and returns the statistics. */
    JsonNode build(List<String> lines, Object... options) {
        ok(Stream.concat(Stream.of("index", file("corpus.txt", lines)), Stream.of(options))
                .toArray());
        return stats();
    }

    void buildBase() {
        build(BASE);
    }

    JsonNode stats() {
        try {
            return Json.MAPPER.readTree(ok("stats", "--format", "json").out());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<String> export(String what, String format) {
        return ok("export", what, "--format", format).lines();
    }

    private Object[] onIndex(Object... arguments) {
        return Stream.concat(Stream.of(arguments), Stream.of("-i", index())).toArray();
    }
}
