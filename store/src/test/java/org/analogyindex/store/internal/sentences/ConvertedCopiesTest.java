package org.analogyindex.store.internal.sentences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.core.DamagedIndexException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertedCopiesTest {
    private static final Path FROZEN = Path.of("../cli/src/test/resources/frozen/format-2-word/sentences");

    private Path old;
    private Path cache;

    @BeforeEach
    void copyAnOldIndex(@TempDir Path folder) throws IOException {
        old = Files.createDirectory(folder.resolve("old"));
        cache = folder.resolve("cache");
        for (Path file : list(FROZEN)) {
            Files.copy(file, old.resolve(file.getFileName()));
        }
    }

    @Test
    void theCopyIsMadeOnceAndGoesWithItsIndex() throws IOException {
        List<Path> own = list(old);
        assertThat(lastText()).isEqualTo("It’s a café 😀");
        List<Path> converted = list(copy());
        new ConvertedCopies(cache, 0).deleteOrphans();
        assertThat(lastText()).isEqualTo("It’s a café 😀");
        assertThat(list(copy())).isEqualTo(converted);
        assertThat(list(old)).isEqualTo(own);

        IOUtils.rm(old);
        new ConvertedCopies(cache, 0).deleteOrphans();
        assertThat(cache).isEmptyDirectory();
    }

    @Test
    void theCacheIsInTheHomeThatTheEnvironmentNames() {
        Path home = old.resolveSibling("home");
        assertThat(ConvertedCopies.cacheOf(Map.of("HOME", home.toString())))
                .isEqualTo(home.resolve(".cache/analogy-index/converted"));
        assertThat(ConvertedCopies.cacheOf(Map.of("HOME", home.toString(), "XDG_CACHE_HOME", cache.toString())))
                .isEqualTo(cache.resolve("analogy-index/converted"));
        for (String unusable : List.of("", "?", home + "\0")) {
            assertThat(ConvertedCopies.cacheOf(Map.of("HOME", unusable))).isNull();
        }
    }

    @Test
    void aCacheThatCannotBeWrittenIsNotNeeded() throws IOException {
        Files.createFile(cache);
        assertThat(lastText()).isEqualTo("It’s a café 😀");
    }

    @Test
    @SuppressWarnings("try") // The draft is held only for its lock.
    void anUnfinishedCopyIsNeitherWaitedForNorUsed() throws IOException {
        lastText();
        Files.delete(copy().resolve("segments_1"));
        try (Directory directory = FSDirectory.open(copy());
                IndexDraft otherProcess = new IndexDraft(directory, "copy")) {
            assertThat(lastText()).isEqualTo("It’s a café 😀");
        }
        assertThat(lastText()).isEqualTo("It’s a café 😀");
        assertThat(copy().resolve("segments_1")).exists();
    }

    @Test
    void damageIsNeverCopiedAndIsFoundInEitherPlace() throws IOException {
        Path values = old.resolve("_0_Lucene90_0.dvd");
        flipABit(values);
        assertThatThrownBy(this::lastText).hasMessageStartingWith("old is damaged");
        flipABit(values);
        lastText();
        flipABit(values);
        try (IndexStore store = open()) {
            assertThatThrownBy(store::verifyChecksums).hasMessageStartingWith("old is damaged");
        }
        for (Path file : list(copy())) {
            if (file.getFileName().toString().startsWith("text.")) {
                flipABit(file);
            }
        }
        assertThatThrownBy(this::lastText)
                .isInstanceOf(DamagedIndexException.class)
                .hasMessageContainingAll("converted copy of old", copy().toString(), "delete that folder");
    }

    private String lastText() throws IOException {
        try (IndexStore store = open()) {
            return store.fields().texts().of(store.size() - 1);
        }
    }

    private IndexStore open() throws IOException {
        return IndexStore.open(FSDirectory.open(old), "old", reader -> reader, new ConvertedCopies(cache, 0));
    }

    private Path copy() throws IOException {
        assertThat(list(cache)).hasSize(1);
        return list(cache).get(0);
    }

    private static void flipABit(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
