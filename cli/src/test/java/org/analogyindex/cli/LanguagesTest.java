package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.AnalogyIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LanguagesTest {
    @TempDir
    Path folder;

    private Path index(List<String> lines, String... options) throws IOException {
        Path index = folder.resolve("index");
        Path file = Files.write(folder.resolve("corpus.txt"), lines);
        Run.ok(Stream.concat(Stream.of("index", file, "-i", index), Stream.of(options))
                .toArray());
        Run.ok("verify", "-i", index);
        return index;
    }

    private static long analogiesOf(Path folder, String sentence) throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(folder)) {
            assertThat(index.contains(sentence)).as(sentence).isTrue();
            return index.find(sentence, 0, 10).total();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "J'aime le thé.|Il aime le thé.|J’adore le thé.|Il adore le thé.",
                "İyi çay var.|Çay var.|Burada iyi çay var.|Burada çay var.",
                "Ilık çay var.|Çay var.|Burada ılık çay var.|Burada çay var.",
                "Var.|Irmak var.|Burada var.|Burada ırmak var.",
                "ខ្ញុំចូលចិត្តតែ|ខ្ញុំចូលចិត្តកាហ្វេ|គាត់ចូលចិត្តតែ|គាត់ចូលចិត្តកាហ្វេ",
                "من چای\u200C می\u200Cخورم|من قهوه می\u200Cخورم|او چای می\u200Cخورم|او قهوه می\u200Cخورم"
            })
    void anAnalogyHoldsWithAnIndexAndWithout(String sentences) throws IOException {
        String[] four = sentences.split("\\|", -1);
        assertThat(analogiesOf(index(List.of(four)), four[0])).isEqualTo(1);
        Run.ok("check", four[0], four[1], four[2], four[3]);
        assertThat(Run.ok("solve", "--no-index", four[0], four[1], four[2]).out())
                .isNotBlank();
    }

    @Test
    void anAppendJudgesTheLanguageAsAFreshBuildWould() throws IOException {
        index(List.of("Çay var.", "Burada çay var."));
        Path index = index(List.of("Ilık çay var.", "Burada ılık çay var."), "--append");
        assertThat(analogiesOf(index, "ILIK ÇAY VAR.")).isEqualTo(1);
    }

    @Test
    void anIndexOfFormatOneKeepsItsRulesThroughAnAppend() throws IOException {
        Path frozen = Path.of("src", "test", "resources", "frozen", "format-1-languages");
        Run.ok("verify", "-i", frozen);
        for (String sentence : Files.readAllLines(frozen.resolveSibling("languages.txt"))) {
            assertThat(analogiesOf(frozen, sentence)).isZero();
        }
        try (Stream<Path> files = Files.walk(frozen)) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        folder.resolve("index").resolve(frozen.relativize(file).toString()));
            }
        }
        Path index = index(List.of("J'aime le café.", "Il aime le café."), "--append");
        assertThat(analogiesOf(index, "J'aime le thé.")).isEqualTo(1);
        assertThat(analogiesOf(index, "J'adore le thé.")).isZero();
    }
}
