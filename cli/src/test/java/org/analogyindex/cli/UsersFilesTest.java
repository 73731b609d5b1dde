package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every command that writes is aimed at a folder of the user's own files, from another working directory. */
class UsersFilesTest {
    private static final List<String> LINES = IntStream.range(0, 36)
            .mapToObj(i -> "subject" + i / 6 + " verb" + i % 6)
            .toList();

    /** A closed port of this machine. A refused download never tries it. */
    private static final String MIRROR = "http://127.0.0.1:1/";

    @TempDir
    Path folder;

    private Path mine;
    private Path index;
    private Path corpus;
    private Path other;

    @BeforeEach
    void indexFromInsideTheFolder() throws Exception {
        mine = Files.createDirectory(folder.resolve("mine"));
        index = folder.resolve("index");
        corpus = Files.write(mine.resolve("sentences.txt"), LINES);
        other = Files.write(folder.resolve("other.txt"), LINES);
        for (String name : List.of("README.md", "results.csv", "report.html", "eng_sentences.tsv.bz2")) {
            Files.writeString(mine.resolve(name), "My own " + name);
        }
        Run built = Child.finish(Child.startIn(mine, Main.class, List.of(), "index", "sentences.txt", "-i", index));
        assertThat(built.status()).as(built.err()).isZero();
        Path vectors = Files.write(
                folder.resolve("v.txt"),
                IntStream.range(0, LINES.size())
                        .mapToObj(i -> LINES.get(i) + " 1.0 " + i + ".5")
                        .toList());
        Run.ok("vectors", "add", "v", vectors, "-i", index);
    }

    @Test
    void nothingOfTheUsersIsChanged() throws IOException {
        Map<Path, String> before = contents();
        Run.of("index", other, "-i", mine).isRefusedWith("not an analogy index");
        Run.of("index", "--append", other, "-i", mine).isRefusedWith("not an analogy index");
        Run.of("vectors", "add", "v", folder.resolve("v.txt"), "-i", mine).isRefusedWith("not an analogy index");
        Run.of("dataset", "-o", mine, "-i", index).isRefusedWith(mine.toString());
        Run.of("study", other, "-o", mine).isRefusedWith("--force");
        Run.of("evaluate", "v", "--report", mine.resolve("report.html"), "-i", index)
                .isRefusedWith("--force");
        Run.of("download", "tatoeba", "--lang", "eng", "--mirror", MIRROR, "-o", mine)
                .isRefusedWith("--force");

        Run.of("dataset", "-o", mine, "--force", "-i", index).isRefusedWith("is an input");
        Run.of("evaluate", "v", "--report", corpus, "--force", "-i", index).isRefusedWith("is an input");
        Run.of("study", mine.resolve("results.csv"), "-o", mine, "--force").isRefusedWith("is an input");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void ourOwnOutputIsReplacedUntilItIsEdited() throws IOException {
        Path dataset = folder.resolve("dataset");
        Run.ok("dataset", "-o", dataset, "--held-out", 0, "-i", index);
        Run.ok("dataset", "-o", dataset, "--held-out", 0, "-i", index);
        Path card = dataset.resolve("README.md");
        Files.writeString(card, Files.readString(card) + "Licence: CC0");
        Run.of("dataset", "-o", dataset, "--held-out", 0, "-i", index).isRefusedWith("README.md", "--force");
        assertThat(card).content().contains("CC0");
        Run.ok("dataset", "-o", dataset, "--held-out", 0, "--force", "-i", index);
        assertThat(card).content().doesNotContain("CC0");
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(mine)) {
            for (Path path : paths.toList()) {
                contents.put(path, Files.isDirectory(path) ? "" : Files.readString(path));
            }
        }
        return contents;
    }
}
