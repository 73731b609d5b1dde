package org.analogyindex.searcher.internal.output;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.jspecify.annotations.Nullable;

/** The one JSON mapping of results. Jackson is slow to load, so only JSON output touches this class. */
public final class Json {
    /** Thread-safe. It never closes a stream that it is given. */
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)
            .addMixIn(Statistics.class, FlatStatistics.class)
            .addMixIn(Analogy.class, OptionalTranslations.class)
            .addMixIn(Cluster.Pair.class, OptionalLists.class)
            .addMixIn(Grid.class, OptionalLists.class)
            .addMixIn(Grid.Cell.class, OptionalLists.class)
            .build();

    /** An analogy has the key {@code translations} only where they were asked for. */
    @SuppressWarnings("UnusedMethod") // Jackson reads its annotation.
    private interface OptionalTranslations {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<List<String>> translations();
    }

    /** Clusters and grids have these keys only where they hold something. */
    @SuppressWarnings("UnusedMethod") // Jackson reads its annotations.
    private interface OptionalLists {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> aTranslations();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> bTranslations();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> translations();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> variants();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> headings();

        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> lemmas();
    }

    /** Statistics are one flat object. */
    @SuppressWarnings("UnusedMethod") // Jackson reads its annotation.
    private interface FlatStatistics {
        @JsonValue
        Map<String, @Nullable Object> byName();
    }

    private record Marked(@JsonUnwrapped Object result, String truncated) {}

    private Json() {}

    /** What to write for a result: itself if it is whole, or else itself with the further key {@code truncated}. */
    public static Object marked(Object result, String truncated) {
        return truncated.isEmpty() ? result : new Marked(result, truncated);
    }
}
