package org.analogyindex.research.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.junit.jupiter.api.Test;

class StudyOptionsTest {
    @Test
    void eachWitherSetsItsOwnComponentAndKeepsTheOthers() {
        ReadOptions read = ReadOptions.DEFAULT.withLang("fr");
        BuildOptions build = BuildOptions.DEFAULT.withKeepCase(true);
        List<UnaryOperator<StudyOptions>> withers = new ArrayList<>(List.of(
                x -> x.withSchemes(List.of(Scheme.SPACE)),
                x -> x.withMasks(List.of("most:0.3")),
                x -> x.withSample(7),
                x -> x.withSeed(9),
                x -> x.withRead(read),
                x -> x.withBuild(build),
                x -> x.withRelease(true)));
        // Each comes first once and last once, so one that dropped an earlier value would show.
        for (int turn = 0; turn < withers.size(); turn++) {
            Collections.rotate(withers, 1);
            boolean force = turn % 2 == 0;
            StudyOptions options = StudyOptions.DEFAULT.withForce(force);
            for (UnaryOperator<StudyOptions> wither : withers) {
                options = wither.apply(options);
            }
            StudyOptions expected =
                    new StudyOptions(List.of(Scheme.SPACE), List.of("most:0.3"), 7, 9, read, build, true, force);
            assertThat(options).isEqualTo(expected);
            assertThat(options.withForce(force)).isEqualTo(expected);
        }
    }

    @Test
    void aWitherRefusesWhatTheConstructorRefuses() {
        assertThatThrownBy(() -> StudyOptions.DEFAULT.withSample(0)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> StudyOptions.DEFAULT.withSchemes(List.of())).hasMessageContaining("no runs");
        assertThatThrownBy(() -> StudyOptions.DEFAULT.withMasks(List.of("some")))
                .hasMessageContaining("is no mask");
    }
}
