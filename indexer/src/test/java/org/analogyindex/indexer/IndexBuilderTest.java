package org.analogyindex.indexer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexBuilderTest {
    private static final BuildOptions DEFAULT = BuildOptions.DEFAULT;
    private static final RawCorpus BASE = RawCorpus.of(TestData.BASE);
    private static final RawCorpus MORE = RawCorpus.of(List.of("i like milk ."));
    private static final byte[] MODEL = SubwordTrainer.train(Scheme.BPE, TestData.BASE, 40);

    @TempDir
    Path folder;

    @Test
    void aModelImpliesItsScheme() {
        assertThat(new IndexBuilder(DEFAULT.withModel(MODEL))
                        .build(BASE, folder)
                        .settings()
                        .scheme())
                .isEqualTo(Scheme.BPE);
    }

    @Test
    void optionsThatDoNotGoTogetherAreRefusedBeforeTheCorpusIsRead() {
        for (BuildOptions options : List.of(
                DEFAULT.withVocabulary(40),
                DEFAULT.withModel(MODEL).withVocabulary(40),
                DEFAULT.withModel(MODEL).withScheme(Scheme.WORD))) {
            assertThatThrownBy(() -> new IndexBuilder(options)
                            .build(
                                    () -> {
                                        throw new AssertionError("read");
                                    },
                                    folder))
                    .isInstanceOf(BadInputException.class);
        }
        assertThatThrownBy(() -> DEFAULT.withModel(new byte[(64 << 20) + 1])).hasMessageContaining("64 MiB");
    }

    @Test
    void anAppendTakesTheSettingsOfTheIndexAndRefusesOthers() {
        BuildOptions own = DEFAULT.withVocabulary(40).withScheme(Scheme.BPE);
        new IndexBuilder(own).build(BASE, folder);

        for (BuildOptions other : List.of(
                DEFAULT.withScheme(Scheme.WORD),
                DEFAULT.withKeepCase(true),
                own.withVocabulary(41),
                DEFAULT.withMask(MaskRule.parse("least")))) {
            assertThatThrownBy(() -> new IndexBuilder(other).append(() -> MORE, folder))
                    .hasMessageContaining("own settings (scheme bpe");
        }
        for (BuildOptions same : List.of(DEFAULT, own)) {
            assertThat(new IndexBuilder(same)
                            .append(() -> MORE, folder)
                            .analogies()
                            .sentences())
                    .isEqualTo(5);
        }
    }

    @Test
    void aBuildThatFindsAlmostNothingNamesWhatWouldHelp(@TempDir Path folder) {
        Map<String, String> cures =
                Map.of("w%1$d", "char", "a%1$d b%1$d, c%1$d", "clauses", "a%1$d b%1$d c%1$d d%1$d", "ngrams");
        cures.forEach((frame, cure) -> {
            List<String> notes = new ArrayList<>();
            Progress progress = new Progress() {
                @Override
                public void note(String message) {
                    notes.add(message);
                }
            };
            List<String> lines = IntStream.range(0, 100)
                    .mapToObj(i -> String.format(Locale.ROOT, frame, i))
                    .toList();
            new IndexBuilder(BuildOptions.DEFAULT, progress).build(RawCorpus.of(lines), folder.resolve(cure));
            assertThat(notes).singleElement().asString().contains("No analogy", cure);
        });
    }

    @Test
    void aBuildSaysWhatItReplaced() {
        List<String> notes = new ArrayList<>();
        IndexBuilder builder = new IndexBuilder(DEFAULT, new Progress() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        });

        builder.build(BASE, folder);
        builder.append(() -> MORE, folder);
        assertThat(notes).isEmpty();
        builder.build(MORE, folder);
        assertThat(notes)
                .containsExactly("Replaced the index in " + folder
                        + ", which held 5 sentences from memory, under scheme word, lexicon en.");
    }
}
