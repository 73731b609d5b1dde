package org.analogyindex.spark;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.jspecify.annotations.Nullable;

/** The forms in which the driver prints a build's statistics. */
enum SummaryFormat {
    TEXT,
    JSON,
    JSONL,
    TSV,
    CSV;

    String write(Statistics statistics, Path folder, double seconds) throws IOException {
        return switch (this) {
            case TEXT -> BuildSummary.of(statistics, folder.toString(), seconds) + "\n";
            case JSON, JSONL -> json(statistics) + "\n";
            case TSV -> rows(statistics, "\t", "\n");
            case CSV -> "name,value\r\n" + rows(statistics, ",", "\r\n");
        };
    }

    /** No statistic is free text, so none needs quoting. */
    private static String rows(Statistics statistics, String separator, String lineEnd) {
        return statistics.byName().entrySet().stream()
                .map(field -> field.getKey() + separator + Objects.toString(field.getValue(), "") + lineEnd)
                .collect(Collectors.joining());
    }

    private String json(Statistics statistics) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            if (this == JSON) {
                json.setPrettyPrinter(new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER)));
            }
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : statistics.byName().entrySet()) {
                Object value = field.getValue();
                json.writeObjectField(field.getKey(), value instanceof Enum<?> ? value.toString() : value);
            }
            json.writeEndObject();
        }
        return text.toString();
    }
}
