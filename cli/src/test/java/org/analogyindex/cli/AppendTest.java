package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AppendTest {
    private Workspace work;

    @BeforeEach
    void open(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "space", "char"})
    void equalsAFreshBuildOfAllTheFiles(String scheme) {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            Path[] files = {randomFile("a.txt", random), randomFile("b.txt", random), randomFile("c.txt", random)};
            work.ok("index", files[0], files[1], files[2], "--scheme", scheme);
            assertThat(work.stats().get("analogies").asInt()).isPositive();
            List<Object> fresh = everything();
            work.ok("index", files[0], "--scheme", scheme);
            work.ok("index", files[1], "--append");
            work.ok("index", files[2], "--append", "--scheme", scheme);
            assertThat(everything()).as("seed %d", seed).isEqualTo(fresh);
            work.ok("verify");
        }
    }

    @Test
    void keepsTheModelAndTheMask() throws IOException {
        work.build(BASE, "--scheme", "bpe", "--vocab", 40, "--mask", "least");
        Tokenizer before = tokenizer();
        work.ok("index", work.file("more.txt", List.of("coffee coffee i i", "zebra zebra zebra")), "--append");
        assertThat(tokenizer().model()).isEqualTo(before.model());
        assertThat(tokenizer().mask()).isNotNull().isEqualTo(before.mask());
        JsonNode stats = work.stats();
        assertThat(stats.get("lines").asInt()).isEqualTo(6);
        assertThat(stats.get("vocabulary_asked").asInt()).isEqualTo(40);
        work.ok("verify");
    }

    @Test
    void refusesOtherSettingsAndAMissingIndex() {
        Path more = work.file("more.txt", List.of("i like milk ."));
        work.run("index", more, "--append").isRefusedWith("no index");
        JsonNode before = work.build(BASE);
        work.run("index", more, "--append", "--scheme", "char").isRefusedWith("--append", "word");
        work.run("index", more, "--append", "--mask", "most").isRefusedWith("--append");
        work.run("index", more, "--append", "--keep-case").isRefusedWith("--append");
        work.run("index", more, "missing.txt", "--append").isRefusedWith("missing.txt");
        assertThat(work.stats()).isEqualTo(before);
    }

    private Tokenizer tokenizer() throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(work.index())) {
            return StoredIndex.of(index).tokenizer();
        }
    }

    private List<Object> everything() {
        return List.of(work.stats(), work.export("sentences", "jsonl"), work.export("analogies", "tsv"));
    }

    /** Has duplicates, texts that differ only in case, and lines that are blank before or after normalisation. */
    private Path randomFile(String name, Random random) {
        String[] words = {"a", "A", "b", "cc", "d.", "\u200B"};
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            lines.add(String.join(
                    " ",
                    random.ints(random.nextInt(4), 0, words.length)
                            .mapToObj(w -> words[w])
                            .toList()));
        }
        return work.file(name, lines);
    }
}
