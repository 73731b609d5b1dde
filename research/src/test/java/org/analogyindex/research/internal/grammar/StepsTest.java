package org.analogyindex.research.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepsTest {
    @Test
    void aTreebankGivesStepsAndAPastWithNoPersonIsOnlyThatOfTheThird(@TempDir Path folder) throws IOException {
        List<String> verbs = List.of(
                "czytam Number=Sing|Person=1|Tense=Pres",
                "czyta Number=Sing|Person=3|Tense=Pres",
                "czytała Gender=Fem|Number=Sing|Tense=Past");
        Path treebank = Files.writeString(
                folder.resolve("pl.conllu"),
                verbs.stream()
                        .map(verb -> "1\t" + verb.replace(" ", "\tczytać\tVERB\t_\tMood=Ind|")
                                + "|VerbForm=Fin\t0\troot\t_\t_\n\n")
                        .collect(Collectors.joining()));
        List<Source> sources = Stream.of("czytam", "czyta", "czytała")
                .map(text -> new Source(text, "pl.txt", 1, null))
                .toList();
        new IndexBuilder(BuildOptions.DEFAULT.withLexicon(treebank.toString()))
                .build(RawCorpus.ofSources(sources), folder.resolve("index"));
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve("index"))) {
            IdIndex ids = StoredIndex.of(index).ids();
            Steps steps = new Steps(ids, Objects.requireNonNull(ids.language()));
            assertThat(steps.all()
                            .filter(step -> step.kind().marks())
                            .map(step -> step.phenomenon() + ": " + steps.label(step)))
                    .containsExactlyInAnyOrder("person: czytam → czyta", "tense: czyta → czytała");
        }
    }
}
