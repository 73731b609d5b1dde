package org.analogyindex.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A newcomer's first minutes in Firefox. The other tests of the page use Chromium. */
class FirefoxTest {
    @Test
    void aQuestionIsSolvedCheckedAndDownloaded(@TempDir Path folder) throws IOException {
        try (Firefox firefox = new Firefox(folder.resolve("profile"), folder.resolve("downloads"));
                Served served = new Served(Served.sample(folder.resolve("sample")))) {
            firefox.open(served.server.url());
            firefox.click("#a");
            firefox.type("I like tea.");
            firefox.click("#b");
            firefox.type("I like coffee.");
            firefox.click("#c");
            firefox.type("I like hot tea.");
            firefox.click("#submit");
            assertThat(firefox.text("#announcement")).isEqualTo("Attested: I like hot coffee.");
            assertThat(firefox.text("#answer mark")).isEqualTo("coffee");

            firefox.click("#d");
            firefox.type("I like café.");
            firefox.click("#check");
            firefox.click("a[download='solution.csv']");
            Path csv = folder.resolve("downloads/solution.csv");
            Served.await(() -> csv.toFile().length() > 0);
            assertThat(csv)
                    .content(UTF_8)
                    .startsWith("\uFEFFa,b,c,d,kind")
                    .contains("I like hot coffee.,attested", "I like café.,fails");

            for (String view : List.of("sentence", "pairs", "clusters", "grids", "corpus")) {
                firefox.click("nav a[href$='view=" + view + "']");
                assertThat(firefox.text(".error")).as(view).isEmpty();
                assertThat(firefox.text(".results .card")).as(view).isNotEmpty();
            }
        }
    }
}
