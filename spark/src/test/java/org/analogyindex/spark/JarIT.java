package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks that the jar's libraries live in peace with Spark's. */
class JarIT {
    private static final Path JAR = Path.of("target", "analogy-spark.jar");

    @Test
    void noClassIsAlsoSparks() throws IOException {
        Set<String> ours = classes(JAR);
        assertThat(ours)
                .anyMatch(name -> name.startsWith("META-INF/versions/21/org/apache/lucene/"))
                .noneMatch(name -> name.startsWith("morfologik/stemming/polish/"))
                .noneMatch(name -> name.contains("javalin") || name.contains("jetty"));
        try (Stream<Path> jars = Files.list(Path.of("target", "spark-home", "jars"))) {
            for (Path jar : jars.toList()) {
                assertThat(classes(jar).stream().filter(ours::contains).limit(3))
                        .as(jar.toString())
                        .isEmpty();
            }
        }
        try (JarFile jar = new JarFile(JAR.toFile())) {
            assertThat(jar.isMultiRelease()).isTrue();
        }
    }

    /** A build that needs Jackson, Commons, zstd, protobuf and SentencePiece, then an append, then a fault. */
    @Test
    void theRenamedLibrariesWork(@TempDir Path folder) throws Exception {
        Path corpus = folder.resolve("corpus.jsonl.zst");
        try (OutputStream out = new ZstdOutputStream(Files.newOutputStream(corpus))) {
            for (String line : TestData.BASE) {
                out.write(("{\"text\": \"" + line + "\"}\n").getBytes(UTF_8));
            }
        }
        String index = "--index=" + folder.resolve("index");
        String checkpoint = "--checkpoint=" + folder.resolve("checkpoint");
        try (Cluster none = new Cluster(Path.of("target"), folder, List.of("-XX:TieredStopAtLevel=1"))) {
            assertThat(none.submit("bpe", corpus, index, checkpoint, "--scheme=bpe", "--format=json")
                            .succeed())
                    .containsPattern("\"analogies\" ?: ?1\\b");
            Path more = Files.writeString(folder.resolve("more.txt"), "i like tea . .\n");
            assertThat(none.submit("append", more, index, "--append").succeed()).contains("Indexed 5 sentences");
            // The dictionaries are in jars of their own.
            assertThat(none.submit("morph", corpus, "--index=" + folder.resolve("morph"), "--scheme=morph")
                            .succeed())
                    .contains("scheme morph, lexicon en", "1 analogy", "like | VERB");
            Cluster.Child stale = none.submit("word", corpus, index, checkpoint);
            assertThat(stale.status()).isEqualTo(2);
            assertThat(stale.log()).contains("is of another corpus or settings").doesNotContain("Exception");
        }
    }

    /** A folder whose files need Parquet, Commons' zip reader and ICU. */
    @Test
    void theReadersLibrariesWork(@TempDir Path folder) throws Exception {
        Path corpus = Files.createDirectory(folder.resolve("corpus"));
        Files.copy(Path.of("../indexer/src/test/resources/parquet/snappy.parquet"), corpus.resolve("a.parquet"));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(corpus.resolve("b.zip")))) {
            zip.putNextEntry(new ZipEntry("b.txt"));
            zip.write("We sing. We dance.".getBytes(UTF_8));
        }
        try (Cluster none = new Cluster(Path.of("target"), folder, List.of("-XX:TieredStopAtLevel=1"))) {
            assertThat(none.submit(
                                    "formats",
                                    corpus,
                                    "--index=" + folder.resolve("index"),
                                    "--lang=en",
                                    "--split=sentences")
                            .succeed())
                    .contains("Indexed 6 sentences");
        }
    }

    private static Set<String> classes(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return file.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .collect(Collectors.toSet());
        }
    }
}
