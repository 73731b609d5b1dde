package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Downloads that are slow or fail. The page says so, and saves no part of a file. */
class DownloadsTest extends BrowserFixture {
    private static final String ALL = "a[download='analogies.csv']";

    /** Its millions of analogies take far longer to download than a test waits. */
    private static Path large;

    @BeforeAll
    static void serve() throws IOException {
        large = Served.index(folder.resolve("large"), Served.paradigm(100));
        served = new Served(large);
    }

    @Test
    void aLongDownloadShowsItsProgressAndCanBeCancelled() {
        browser.open(served, "view", "corpus");
        browser.click(ALL);
        Served.await(() -> browser.text(".transfer").contains("MB so far"));
        browser.click(".transfer button");
        Served.await(() -> browser.texts(".transfer").isEmpty());
        assertThat(browser.savedAs("analogies.csv")).doesNotExist();
    }

    @Test
    void aRefusedDownloadSaysWhy() throws IOException {
        List<InputStream> others = new ArrayList<>();
        try (Served busy = new Served(large)) {
            browser.open(busy, "view", "corpus");
            for (int i = 0; i < RequestPool.EXPORT.places; i++) {
                others.add(busy.send(busy.request("/api/export/analogies"), BodyHandlers.ofInputStream())
                        .body());
            }
            browser.click(ALL);
            Served.await(() -> !browser.texts(".transfer .error").isEmpty());
            assertThat(browser.text(".transfer [role=alert]")).contains("analogies.csv was not saved", "busy");
            for (InputStream other : others) {
                other.close();
            }
        }
    }

    @Test
    void aDownloadThatBreaksOffSavesNothing() throws IOException {
        try (Served brief = new Served(large)) {
            browser.open(brief, "view", "corpus");
            browser.click("a[download='analogies.json']");
            Served.await(() -> browser.text(".transfer").contains("MB so far"));
        }
        Served.await(() -> !browser.texts(".transfer .error").isEmpty());
        assertThat(browser.text(".transfer .error")).contains("analogies.json was not saved", "broke off");
        assertThat(browser.savedAs("analogies.json")).doesNotExist();
    }
}
