package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Sentence;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HadoopCorpusTest {
    private final Configuration hadoop = new Configuration();

    @TempDir
    Path folder;

    /** Mounts a folder in Hadoop's view file system, which Java's own file API cannot read. */
    @BeforeEach
    void mount() throws IOException {
        Path data = Files.createDirectories(folder.resolve("data/year=2")).getParent();
        Files.writeString(data.resolve("part-1"), "second\n");
        Files.writeString(data.resolve("part-0"), "first\n");
        Files.writeString(data.resolve("_SUCCESS"), "no sentence\n");
        Files.writeString(data.resolve("year=2/part-0"), "third\n");
        hadoop.set("fs.viewfs.mounttable.test.link./corpus", data.toUri().toString());
        hadoop.setBoolean("fs.viewfs.impl.disable.cache", true);
    }

    @Test
    void aFolderGivesItsDataFilesInOrder() throws IOException {
        assertThat(read("viewfs://test/corpus")).extracting(Sentence::text).containsExactly("first", "second", "third");
    }

    @Test
    void aNamedFolderIsReadWhateverItsNameInTheOrderOfALocalBuild() throws IOException {
        Path named = Files.createDirectories(folder.resolve("_mine/a")).getParent();
        Files.writeString(named.resolve("a/b.txt"), "second\n");
        Files.writeString(named.resolve("a.txt"), "first\n");
        assertThat(read(named.toString())).extracting(Sentence::text).containsExactly("first", "second");
    }

    @Test
    void aPatternGivesItsMatches() throws IOException {
        assertThat(read("viewfs://test/corpus/part-*"))
                .extracting(sentence -> sentence.sources().get(0).file())
                .containsExactly("viewfs://test/corpus/part-0", "viewfs://test/corpus/part-1");
    }

    @Test
    void aFileIsReadAsNamedWhateverItsName() throws IOException {
        String name = Files.writeString(folder.resolve("_en [1].txt"), "one\n").toString();
        assertThat(read(name).get(0).sources().get(0).file()).isEqualTo(name);
    }

    @Test
    void aFileInALocalArchiveIsReadAsTheLocalBuildDoes() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("both.zip")))) {
            for (String language : List.of("de", "en")) {
                zip.putNextEntry(new ZipEntry(language + ".txt"));
                zip.write(language.getBytes(UTF_8));
            }
        }
        assertThat(read(folder + "/both.zip/en.txt")).extracting(Sentence::text).containsExactly("en");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"viewfs://test/corpus/absent", "viewfs://test/corpus/absent*", "absent", "odd:/a", "a:b", "["})
    void aBadPathIsNamed(String name) {
        assertThatThrownBy(() -> read(name))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(name);
    }

    private List<Sentence> read(String name) throws IOException {
        CorpusTexts corpus = HadoopCorpus.read(List.of(name), hadoop, ReadOptions.DEFAULT, Progress.NONE);
        new BuildPipeline(BuildOptions.DEFAULT, Progress.NONE).build(() -> corpus, folder.resolve("index"));
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve("index"))) {
            return index.sentences().toList();
        }
    }
}
