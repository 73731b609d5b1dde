package org.analogyindex.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextColumnsTest {
    @ParameterizedTest
    @CsvSource({
        "tea, 3",
        "我喜欢茶。, 10",
        "お茶？, 6",
        "차, 2",
        "𠮷, 2",
        "ﾁｬ, 2",
        "e\u0301, 1",
        "🍵, 2",
        "茶±, 3",
        "@|red 茶|@, 10"
    })
    void aCellIsPaddedByItsWidthOnATerminal(String text, int width) {
        List<List<String>> rows = List.of(List.of(text, "1"), List.of("x".repeat(12), "22"));
        assertThat(TextColumns.lines(rows, " : ", 1))
                .containsExactly(text + " ".repeat(12 - width) + " :  1", "xxxxxxxxxxxx : 22");
    }
}
