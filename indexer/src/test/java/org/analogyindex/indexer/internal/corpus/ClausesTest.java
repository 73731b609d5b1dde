package org.analogyindex.indexer.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.corpus.ReadOptions.Split;
import org.junit.jupiter.api.Test;

class ClausesTest {
    private static final ReadOptions CLAUSES = ReadOptions.DEFAULT.withSplit(Split.CLAUSES);

    @Test
    void marksPartClausesButNotWordsOrNumbers() {
        String text = "“Well,” said Mr. Ray--a _very_ well-known man; 'it's 1,000 (or 3.5) at 10:30!' 他来了，我走了。";
        assertThat(Reading.of("-", text, CLAUSES).texts())
                .containsExactly(
                        "Well",
                        "said Mr. Ray",
                        "a very well-known man",
                        "it's 1,000",
                        "or 3.5",
                        "at 10:30",
                        "他来了",
                        "我走了");
    }

    @Test
    void eachUnitKeepsTheLineOnWhichItStarts() {
        String text = "\nWhen it rains, we stay\nat home, and we\nread.\n\n* * *\n";
        assertThat(Reading.of("-", text, CLAUSES).sources().stream().map(unit -> unit.line() + " " + unit.text()))
                .containsExactly("2 When it rains", "2 we stay at home", "3 and we read");
        assertThat(Reading.of("-", text, CLAUSES.withNgrams(3)).sources().stream()
                        .map(unit -> unit.line() + " " + unit.text()))
                .containsExactly("2 When it rains", "2 we stay at", "2 stay at home", "3 and we read");
    }

    @Test
    void ngramsKeepTheirRowsIdAndARowWithNoneIsBlank() {
        Reading reading =
                Reading.of("a.tsv", "id\ttext\n7\ti like tea .\n8\tno .\n", ReadOptions.DEFAULT.withNgrams(2));
        assertThat(reading.texts()).containsExactly("i like", "like tea");
        assertThat(reading.ids()).containsExactly("7", "7");
        assertThat(reading.skipped().blank()).isEqualTo(1);
    }

    @Test
    void aUnitHasNoTranslation() {
        assertThatThrownBy(() -> Reading.of(
                        "a.tsv",
                        "I go.\tJe vais.\n",
                        ReadOptions.DEFAULT.withNgrams(2).withTranslation("2")))
                .hasMessageContaining("translation");
    }
}
