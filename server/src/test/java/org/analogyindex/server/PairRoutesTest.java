package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pairs and edits over HTTP. */
class PairRoutesTest {
    private static Served served;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        served = new Served(Served.sample(folder.resolve("default")));
    }

    @AfterAll
    static void stop() throws IOException {
        served.close();
    }

    @Test
    void anEditsCountItsPagesAndItsExportAreOneNumber() {
        for (JsonNode count : served.get("/api/edits", "limit", 8).ok().json().get("items")) {
            String label = count.at("/edit/label").asText();
            List<JsonNode> paged = new ArrayList<>();
            for (boolean more = true; more; ) {
                JsonNode page = served.get("/api/pairs", "edit", label, "limit", 6, "offset", paged.size())
                        .ok()
                        .json();
                assertThat(page.get("total")).isEqualTo(count.get("pairs"));
                page.get("items").forEach(paged::add);
                more = page.get("more").asBoolean();
            }
            assertThat(paged).hasSize(count.get("pairs").asInt()).doesNotHaveDuplicates();
            assertThat(served.get("/api/export/pairs", "edit", label).ok().json())
                    .containsExactlyElementsOf(paged);
        }
    }

    @Test
    void aRepeatedPatternMeansEither() {
        assertThat(total("edit", "tea>coffee", "edit", ">not"))
                .isEqualTo(total("edit", "tea>coffee") + total("edit", ">not"));
        assertThat(total("adds", "not", "adds", "*n't")).isGreaterThan(total("adds", "not"));
        served.get("/api/clusters", "edit", "tea>coffee", "edit", ">not").isFault(400, "bad_parameter", "edit");
    }

    @Test
    void aMissingOrFruitlessPatternSaysWhatToDo() {
        served.get("/api/pairs").isFault(400, "bad_parameter", "edit");
        served.get("/api/export/edits", "edit", "tea", "format", "csv", "bom", true)
                .isFault(400, "bad_parameter", "edit");
        for (String route : List.of("/api/pairs", "/api/edits")) {
            assertThat(served.get(route, "edit", "tea>cofee")
                            .ok()
                            .json()
                            .at("/suggestion/edit/0")
                            .asText())
                    .isEqualTo("tea>coffee");
        }
    }

    @Test
    void aCureCallsOnlyWhatRoutesTakeAParameter() {
        assertThat(served.get("/api/pairs").json().at("/error/cure").asText()).contains("the parameter adds");
        assertThat(served.get("/api/export/analogies", "translated", true)
                        .json()
                        .at("/error/cure")
                        .asText())
                .isEqualTo("build it with --translation or --translation-file");
    }

    @Test
    void csvHasAByteOrderMarkOnlyIfItIsAskedFor() {
        for (String route : List.of("/api/pairs", "/api/export/pairs")) {
            String plain = served.get(route, "edit", ">not", "format", "csv")
                    .ok()
                    .response()
                    .body();
            assertThat(plain).startsWith("edit,a,b,distance,a_id,a_file,a_line,a_source_id,b_id,");
            assertThat(served.get(route, "edit", ">not", "format", "csv", "bom", true)
                            .response()
                            .body())
                    .isEqualTo("\uFEFF" + plain);
        }
    }

    private static int total(Object... parameters) {
        return served.get("/api/pairs", parameters).ok().json().get("total").asInt();
    }
}
