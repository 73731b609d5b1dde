package org.analogyindex.research.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReportPageTest {
    private static final String MARKUP = "\"'></script><img src=x onerror=alert(1)>";

    private static String page(String text) {
        Chart.Series series = new Chart.Series(text, List.of(0.5, Double.NaN), 0);
        Chart chart = new Chart(text, Chart.Axis.PERCENT, List.of(text, "b"), List.of(series));
        return ReportPage.render(
                text, Chart.panel(List.of(chart)), new TextTable(List.of(text), 1, List.of(List.of(text))).html());
    }

    @Test
    void textStaysText() {
        assertThat(page(MARKUP).chars().filter(c -> c == '<').count())
                .isEqualTo(page("plain").chars().filter(c -> c == '<').count());
        assertThat(page(MARKUP).contains("<td>&quot;&#x27;&gt;&lt;/script&gt;&lt;img"))
                .isTrue();
    }

    @Test
    void thePageHoldsItsChartingLibraryAndLinksToNothing() {
        String page = page("plain");
        assertThat(page.contains("Apache Software Foundation")).isTrue();
        assertThat(List.of("<script src", "<link")).noneMatch(page::contains);
    }
}
