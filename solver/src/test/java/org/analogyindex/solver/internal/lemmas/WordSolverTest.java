package org.analogyindex.solver.internal.lemmas;

import static org.assertj.core.api.Assertions.assertThat;

import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordSolverTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            en cat cats mouse mice
            en walk walks have has
            en talking talked knowing knew
            en talking talked singing sang
            en eat eaten know known
            de klein kleiner gut besser
            de spielen spielt fahren fährt
            de Tag Tage Haus Häuser
            """)
    void takesEachWordAsItIsUsuallyMeant(String language, String a, String b, String c, String d) {
        assertThat(new WordSolver(BuiltInLanguages.of(language))
                        .solve(a, b, c)
                        .get(0)
                        .text())
                .isEqualTo(d);
    }
}
