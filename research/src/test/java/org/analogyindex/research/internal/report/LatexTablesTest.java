package org.analogyindex.research.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LatexTablesTest {
    @Test
    void usersTextStaysText() {
        assertThat(LatexTables.escape("1__a & 5% #$")).isEqualTo("1\\_\\_a \\& 5\\% \\#\\$");
        assertThat(LatexTables.escape("\\input{x}~^"))
                .isEqualTo("\\textbackslash{}input\\{x\\}\\textasciitilde{}\\textasciicircum{}");
        assertThat(LatexTables.escape("[a]--<b>\nc")).isEqualTo("{}[a]-{}-\\textless{}b\\textgreater{} c");
    }
}
