package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class NeighboursViewTest extends BrowserFixture {
    @BeforeAll
    static void serve() throws IOException {
        served = new Served(Served.sample(folder.resolve("sample")));
    }

    @Test
    void aSentenceOffersItsNewNeighbours() throws IOException {
        browser.open(served, "view", "sentence", "sentence", "He misses us.");
        browser.click(".neighbours button");
        assertThat(browser.text(".neighbours tr.own")).contains("He misses us.", "She misses us.");
        assertThat(browser.download("new-sentences.json")).contains("She misses us.");
    }
}
