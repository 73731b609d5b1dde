package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ServeIT {
    @Test
    void itIndexesTheSampleServesItsPageAndStopsCleanly(@TempDir Path folder) throws Exception {
        Run run = Shell.run(
                folder, Map.of("ANALOGY", Shell.ROOT.resolve("analogy").toString()), """
                "$ANALOGY" serve --port 0 > url &
                server=$!
                trap 'kill $server 2>/dev/null || true' EXIT
                while [ ! -s url ] && kill -0 $server; do sleep 0.2; done
                cat url
                curl -fsS "$(cat url)" "$(cat url)js/main.js" "$(cat url)api/indexes"
                curl -fsS "$(cat url)api/nearest?sentence=A+warm+drink+would+be+nice.&vectors=minilm&top=1"
                "$ANALOGY" serve --port "$(sed -E 's|.*:([0-9]+)/|\\1|' url)" || echo "second: $?"
                kill $server
                wait $server || echo "first: $?"
                """);
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.lines().get(0)).matches("http://127\\.0\\.0\\.1:\\d+/");
        assertThat(run.out())
                .contains(
                        "<title>Analogy Index",
                        "solveView",
                        "\"name\":\"default\"",
                        "We drink hot tea.",
                        "second: 2",
                        "first: 143");
        assertThat(run.err())
                .doesNotContain("Exception")
                .contains("sample corpus", "Serving default", "already in use");
    }

    @Test
    void badOptionsAreRefused(@TempDir Path folder) {
        Run.of("serve", "-i", folder, "--port", 70_000).isRefusedWith("port", "65535");
        Run.of("serve", "-i", folder, "--time-limit", 0).isRefusedWith("time limit");
        Run.of("serve", "-i", folder, "--cors", "site.test").isRefusedWith("not an origin");
        Run.of("serve", "-i", folder).isRefusedWith("not an analogy index");
    }
}
