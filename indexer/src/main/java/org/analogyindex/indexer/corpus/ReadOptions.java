package org.analogyindex.indexer.corpus;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a corpus file.
 *
 * @param column the column that holds the text: a number from 1, a name in any case, or 0 for the whole line
 * @param lang the language to keep, or {@code all}
 * @param encoding the encoding of a file that has no byte-order mark
 */
public record ReadOptions(@Nullable String column, @Nullable String lang, Charset encoding) {
    /** UTF-8, with the column and the language left to the file. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, StandardCharsets.UTF_8);

    /** Chooses the column that holds the text. */
    public ReadOptions withColumn(@Nullable String value) {
        return new ReadOptions(value, lang, encoding);
    }

    /** Chooses the language to keep. */
    public ReadOptions withLang(@Nullable String value) {
        return new ReadOptions(column, value, encoding);
    }

    /** Names the encoding of files that have no byte-order mark. */
    public ReadOptions withEncoding(Charset value) {
        return new ReadOptions(column, lang, value);
    }
}
