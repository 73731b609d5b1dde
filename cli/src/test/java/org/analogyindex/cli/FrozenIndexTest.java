package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.junit.jupiter.api.Test;

/**
 * Indexes that an earlier build wrote must still open and answer. If this fails, the format has changed: undo the change,
 * or raise {@link Manifest#FORMAT} and freeze the new format with {@code sh cli/src/test/resources/frozen/freeze.sh N}.
 */
class FrozenIndexTest {
    private static final Path FROZEN = Path.of("src", "test", "resources", "frozen");

    @Test
    void everyReadableFormatOpensAndAnswers() throws IOException {
        for (int format = Manifest.OLDEST_FORMAT; format <= Manifest.FORMAT; format++) {
            Path words = FROZEN.resolve("format-" + format + "-word");
            assertThat(Run.ok("verify", "-i", words).out()).contains("9 sentences", "3 analogies");
            assertThat(Run.ok("find", "tom saw mary.", "--format", "tsv", "-i", words)
                            .out())
                    .contains("Mary saw Tom.", "Tom met Mary.", "Mary met Tom.");
            try (AnalogyIndex index = AnalogyIndex.open(words)) {
                assertThat(index.solve("i like tea.", "i like coffee.", "i like hot tea.")
                                .answers()
                                .get(0)
                                .d())
                        .isEqualTo("I like hot coffee.");
                assertThat(index.sentence(0).sources()).extracting(Source::id).containsExactly("1", "5");
                assertThat(index.sentence(8).text()).isEqualTo("It’s a café 😀");
                assertThat(index.statistics().lines().otherLanguage()).isEqualTo(1);
            }

            Path vectors = FROZEN.resolve("format-" + format + "-vectors");
            Run.ok("verify", "-i", vectors);
            try (IndexStore store = IndexStore.open(vectors);
                    VectorSet set = new VectorFolder(store).open("toy")) {
                float[] vector = new float[set.dimension()];
                set.vectors().read(set.rows(store.manifest().tokenizer()).of("i like hot coffee."), vector);
                assertThat(vector).containsExactly(0, 0.6f, 0.8f);
            }
            assertThat(Run.ok("vectors", "--format", "tsv", "-i", vectors).out())
                    .contains("toy\t3\t4\t4\t9");

            Path pieces = FROZEN.resolve("format-" + format + "-masked-bpe");
            Run.ok("verify", "-i", pieces);
            assertThat(Run.ok("find", "I like tea.", "--format", "tsv", "-i", pieces)
                            .out())
                    .contains("I like hot coffee.");
        }
    }

    @Test
    void aConvertedIndexListsWhatANewOneDoes() {
        for (int format = Manifest.OLDEST_FORMAT; format < Manifest.FORMAT; format++) {
            for (String listing : List.of("sentences", "analogies")) {
                assertThat(export(listing, format)).hasSizeGreaterThan(2).isEqualTo(export(listing, Manifest.FORMAT));
            }
        }
    }

    private static List<String> export(String listing, int format) {
        return Run.ok("export", listing, "--format", "tsv", "-i", FROZEN.resolve("format-" + format + "-word"))
                .out()
                .lines()
                .toList();
    }

    /** Format 1 had none of these. Verifying cuts the stored texts again, so it also fails if a dictionary has changed. */
    @Test
    void languageRulesTranslationsAndLemmasAreKept() throws IOException {
        for (int format = 2; format <= Manifest.FORMAT; format++) {
            Path languages = FROZEN.resolve("format-" + format + "-languages");
            assertThat(Run.ok("verify", "-i", languages).out()).contains("8 sentences", "1 analogy");

            Path lemmas = FROZEN.resolve("format-" + format + "-lemmas");
            Run.ok("verify", "-i", lemmas);
            try (AnalogyIndex index = AnalogyIndex.open(lemmas)) {
                assertThat(index.contains("ich mögen Tee.")).isTrue();
                assertThat(index.contains("Ich mochte Tee.")).isTrue();
                assertThat(index.sentence(1).translations()).containsExactly("I like coffee.");
            }
        }
    }

    @Test
    void aMorphIndexKeepsItsLemmasAndFeatures() {
        for (int format = 3; format <= Manifest.FORMAT; format++) {
            Path morph = FROZEN.resolve("format-" + format + "-morph");
            assertThat(Run.ok("verify", "-i", morph).out()).contains("4 sentences", "1 analogy");
            assertThat(Run.ok("find", "I went.", "--format", "tsv", "-i", morph).out())
                    .contains("I walked.");
        }
    }
}
