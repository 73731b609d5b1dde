package org.analogyindex.searcher.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.result.Span;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferencesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "WORD|Run in it.|Run through it.|in → through|Run [in] it.|Run [through] it.",
                "WORD|İt’s tea|İt's hot TEA|∅ → hot|İt’s tea|İt's [hot] TEA",
                "WORD|Cafe\u0301 noir|Café au lait|noir → au lait|Cafe\u0301 [noir]|Café [au lait]",
                "WORD|You are here.|Are you here?|. → ? (and reordering)|[You] are here[.]|Are [you] here[?]",
                "SPACE|a b|b a|reordering|[a] b|b [a]",
                "CHAR|mach|gemacht 😀|∅ → ge…t␣😀|mach|[ge]mach[t 😀]"
            })
    void namesTheEditAndMarksTheTextAsWritten(
            Scheme scheme, String from, String to, String label, String before, String after) {
        Differences differences = new Differences(Tokenizer.of(scheme, false));
        assertThat(differences.edit(from, to).label()).isEqualTo(label);
        assertThat(marked(differences.marked(from, to).a())).isEqualTo(before);
        assertThat(marked(differences.marked(from, to).b())).isEqualTo(after);
    }

    private static String marked(List<Span> spans) {
        return spans.stream()
                .map(s -> s.changed() ? "[" + s.text() + "]" : s.text())
                .collect(Collectors.joining());
    }
}
