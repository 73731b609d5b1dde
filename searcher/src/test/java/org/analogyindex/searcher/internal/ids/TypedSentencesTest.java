package org.analogyindex.searcher.internal.ids;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedSentencesTest {
    private static final List<String> LINES =
            List.of("I like tea!", "I like tea.", "Do you know Tom?", "Il est là ?", "¿Dónde está Ana?", "Go", "Go.");

    @ParameterizedTest
    @CsvSource({"WORD, false", "WORD, true", "SPACE, false", "SPACE, true", "CHAR, false", "CHAR, true"})
    void aMissingMarkOrCapitalHidesNothing(Scheme scheme, boolean keepCase) {
        AnalogyIndex index =
                TestIndex.of(LINES, BuildOptions.DEFAULT.withScheme(scheme).withKeepCase(keepCase));
        IdReader reader = StoredIndex.of(index).ids().newReader();
        assertThat(reader.sentencesTypedAs("i like tea")).containsExactly(1, 0);
        assertThat(reader.sentencesTypedAs("i like tea!")).containsExactly(0);
        assertThat(reader.sentencesTypedAs("do you know tom")).containsExactly(2);
        assertThat(reader.sentencesTypedAs("il est là ")).containsExactly(3);
        assertThat(reader.sentencesTypedAs("dónde está ana")).containsExactly(4);
        assertThat(reader.sentencesTypedAs("dónde está ana?")).containsExactly(4);
        assertThat(reader.sentencesTypedAs("Go")).containsExactly(5);
        assertThat(reader.sentencesTypedAs("I like tea?")).isEmpty();
        assertThat(reader.sentencesTypedAs("I like")).isEmpty();
        assertThat(index.find("do you know tom").sentence()).isEqualTo("Do you know Tom?");
    }
}
