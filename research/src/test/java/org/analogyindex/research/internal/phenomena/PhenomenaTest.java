package org.analogyindex.research.internal.phenomena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhenomenaTest {
    private static final Phenomena ENGLISH = Phenomena.of(BuiltInLanguages.of("en"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Tom likes tea.|Tom doesn’t like tea.|negation
            i can swim .|i can't swim .|negation
            I don't swim.|I can't swim.|other
            I don't swim.|I didn't swim.|tense
            He walks home.|He will walk home.|tense
            I'm here.|I was here.|tense
            We go.|We went.|tense
            You are ready.|Are you ready?|question
            Tom loves Mary.|Mary loves Tom.|word order
            Today, I rest.|I rest today.|word order
            Go.|Go!|punctuation
            I like tea.|She likes tea.|person
            He likes tea.|She likes tea.|names and pronouns
            I'm tired.|They're tired.|names and pronouns
            Tom is late.|I am late.|names and pronouns
            I'm hungry.|I'm not a cat.|other
            mouse|mice|number
            sing|sang|tense
            I met Anna.|I met Pedro.|names and pronouns
            The dog is here.|The dogs are here.|number
            I have two cats.|I have 3 cats.|other
            I like tea.|I like coffee.|other
            I'm here.|I am here.|other
            Ants are insects of a large family.|A reptile is not warm to the touch.|other
            """)
    void englishPairsGetOneLabelInBothDirections(String a, String b, String label) {
        assertThat(ENGLISH.label(a, b)).isEqualTo(label);
        assertThat(ENGLISH.label(b, a)).isEqualTo(label);
    }

    @Test
    void eachLanguageHasItsOwnGrammar() {
        assertThat(Phenomena.of(BuiltInLanguages.of("fr")).label("Je sais.", "Je ne sais pas."))
                .isEqualTo("negation");
        assertThat(Phenomena.of(null).label("I know.", "I do not know.")).isEqualTo("other");
    }

    @Test
    void aFileReplacesTheRules() throws IOException {
        Phenomena french = read("\uFEFFPhenomenon: Négation\r\nneeds: pas\r\nallows: NE\r\n");
        assertThat(french.names()).containsExactly("Négation", "other");
        assertThat(french.label("Je sais.", "Je ne sais pas.")).isEqualTo("Négation");
        assertThat(french.label("I know.", "I do not know.")).isEqualTo("other");
    }

    @Test
    void aBadLineIsNamed() {
        assertThatThrownBy(() -> read("needs: x")).hasMessageContaining("line 1 comes before");
        assertThatThrownBy(() -> read("phenomenon: a\nneeds: <nmae>")).hasMessageContaining("line 2 has '<nmae>'");
        assertThatThrownBy(() -> read("phenomenon: a\nnot never")).hasMessageContaining("line 2 must start");
        assertThatThrownBy(() -> read("phenomenon: a")).hasMessageContaining("needs: WORDS");
    }

    private Phenomena read(String rules) throws IOException {
        return Phenomena.read(Files.writeString(folder.resolve("rules.txt"), rules));
    }
}
