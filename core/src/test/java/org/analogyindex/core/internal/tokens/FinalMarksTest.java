package org.analogyindex.core.internal.tokens;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinalMarksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Go.       |  2 | true
            « Non ? » |  6 | true
            „Ja!“     |  3 | true
            ठीक।      |  3 | true
            「はい」  | -1 | true
            Say "hi"  | -1 | false
            3.5       | -1 | false
            ''        | -1 | false
            """)
    void theMarkStandsBeforeClosingQuotes(String text, int index, boolean ends) {
        assertThat(FinalMarks.indexIn(text)).isEqualTo(index);
        assertThat(FinalMarks.endsSentence(text)).isEqualTo(ends);
    }
}
