package org.analogyindex.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.analogyindex.testing.Chromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportChartsTest {
    @Test
    void aLogAxisHasWholePowersWhenAllValuesLieWithinOne(@TempDir Path folder) throws Exception {
        String browser = Chromium.browser() + Chromium.arguments().stream().collect(joining("' '", " '", "'"));
        Path sample = Shell.ROOT.resolve("index-data/sample");
        Run.ok("study", sample.resolve("de.txt"), sample.resolve("fr.txt"), "--mask", "none", "-o", folder);
        String drawn = Shell.run(folder, Map.of(), browser + " --user-data-dir=profile --dump-dom \"$PWD/report.html\"")
                .out();
        assertThat(Pattern.compile(">(10⁻[^<]*)</text>")
                        .matcher(drawn)
                        .results()
                        .map(label -> label.group(1)))
                .containsOnly("10⁻⁷", "10⁻⁶");
    }
}
