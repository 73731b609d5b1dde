package org.analogyindex.lexicon.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;

/** What the tests of each built-in language ask of it. */
final class LanguageChecks {
    private final Language language;

    LanguageChecks(String code) {
        language = BuiltInLanguages.of(code);
    }

    /** The change of that name gives these sentences, with " / " between them; or none, if they are null. */
    void assertChange(String name, String sentence, String results) {
        Change change = language.grammar().changes().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(change.apply(language.analyser().analyse(sentence)).stream()
                        .map(language.spelling()::text)
                        .distinct())
                .containsExactlyInAnyOrder(results == null ? new String[0] : results.split(" / ", -1));
    }

    /** The word has that lemma in the sentence, and these facts, with spaces between them. */
    void assertReading(String sentence, String word, String lemma, String facts) {
        Reading reading = language.analyser().analyse(sentence).words().stream()
                .filter(each -> each.written().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow()
                .reading();
        assertThat(reading.lemma()).isEqualTo(lemma);
        assertThat(reading.facts().names()).contains(facts.split(" ", -1));
    }

    /** The first sentence has a fault and mends to the second, which has none. */
    void assertMended(String wrong, String right) {
        Analysis analysis = language.analyser().analyse(wrong);
        assertThat(language.grammar().fault(analysis)).isPresent();
        assertThat(language.grammar().mended(analysis).map(language.spelling()::text))
                .contains(right);
        assertThat(language.grammar().fault(language.analyser().analyse(right))).isEmpty();
    }
}
