package org.analogyindex.searcher.form;

import java.util.Locale;

/** A way to write results. */
public enum Format {
    /** For people. Each front end has its own. */
    TEXT,
    /** One indented value, with snake_case keys. */
    JSON,
    /** One JSON value a line. */
    JSONL,
    /** Rows with no header and no quoting. */
    TSV,
    /** Rows under a header, for spreadsheets. */
    CSV,
    /** The lines that nlg, the tool of the method's authors, reads. */
    NLG;

    /** The name that users type. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
