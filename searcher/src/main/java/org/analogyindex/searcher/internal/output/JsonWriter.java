package org.analogyindex.searcher.internal.output;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.SequenceWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Set;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;

/** Writes indented JSON, or JSON Lines. */
public final class JsonWriter<T> extends TableWriter<T> {
    private final JsonGenerator generator;
    private final SequenceWriter values;
    private final boolean lines;

    public JsonWriter(Table<T> table, OutputStream out, boolean lines, boolean many) throws IOException {
        super(table);
        this.lines = lines;
        generator = Json.MAPPER.createGenerator(out).setRootValueSeparator(null);
        if (!lines) {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators colons = Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("");
            generator.setPrettyPrinter(new DefaultPrettyPrinter(colons)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter));
        }
        values = many && !lines
                ? Json.MAPPER.writer().writeValuesAsArray(generator)
                : Json.MAPPER.writer().writeValues(generator);
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        values.write(Json.marked(result, Truncation.label(reasons)));
        if (lines) {
            generator.writeRaw('\n');
        }
    }

    @Override
    public void finish() throws IOException {
        values.close();
        if (!lines) {
            generator.writeRaw('\n');
        }
        generator.close();
    }
}
