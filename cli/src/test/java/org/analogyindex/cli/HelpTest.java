package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class HelpTest {
    private static final Pattern COMMAND = Pattern.compile("(?m)^  ([a-z]+)  ");
    private static final Pattern OPTION = Pattern.compile("(?m)^ +(?:-\\w, )?(--[a-z-]+)");

    private static List<String> commands() {
        List<String> names = COMMAND.matcher(Run.ok("--help").out())
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(names).contains("index", "serve", "completion");
        return names;
    }

    @Test
    void everyCommandHasAnExampleOfItself() {
        for (String command : commands()) {
            assertThat(Run.ok(command, "--help").out()).containsPattern("(?s)Examples?:.*analogy " + command);
        }
    }

    @Test
    void completionAndTheManualKnowEveryCommandAndOption() throws IOException {
        String completion = Run.ok("completion").out();
        String manual = Files.readString(Shell.ROOT.resolve("docs/commands.md"));
        for (String command : commands()) {
            assertThat(manual).contains("`" + command);
            for (MatchResult option :
                    OPTION.matcher(Run.ok(command, "--help").out()).results().toList()) {
                assertThat(completion).contains(option.group(1));
                assertThat(manual).as(command).contains(option.group(1));
            }
        }
    }
}
