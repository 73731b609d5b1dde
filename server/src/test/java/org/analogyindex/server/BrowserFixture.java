package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** One server for a class of tests, and the browser. A test fails if the page logs an error. */
abstract class BrowserFixture {
    static final String TEA = "I like tea.";
    static final String COFFEE = "I like coffee.";
    static final String HOT_TEA = "I like hot tea.";
    static final List<String> ARABIC = List.of("أنا أحب الشاي", "أنا أحب القهوة", "هو يشرب الشاي", "هو يشرب القهوة");

    @TempDir
    static Path folder;

    /** Set by each class before its tests. */
    static Served served;

    static Browser browser;

    // Here rather than before all, so that each test is reported as skipped where there is no browser.
    @BeforeEach
    void startBrowser() {
        browser = Browser.shared();
    }

    @AfterEach
    void nothingWasLogged() {
        if (browser != null) {
            browser.clearEmulation();
            assertThat(browser.errors()).isEmpty();
        }
    }

    @AfterAll
    static void stop() throws IOException {
        if (browser != null) {
            browser.leave();
        }
        served.close();
    }
}
