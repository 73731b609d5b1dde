package org.analogyindex.indexer.internal.files;

import java.util.List;
import org.analogyindex.core.internal.tokens.Normalization;

/** Keeps what a message quotes from a file short and on one line. */
public final class MessageExcerpts {
    private static final int LISTED = 12;
    private static final int QUOTED = 40;

    private MessageExcerpts() {}

    public static String list(List<String> items) {
        String shown = String.join(", ", items.subList(0, Math.min(LISTED, items.size())));
        return printable(shown) + (items.size() > LISTED ? " and " + (items.size() - LISTED) + " more" : "");
    }

    public static String quote(String text) {
        String line = printable(Normalization.singleSpaced(text));
        boolean whole = line.codePointCount(0, line.length()) <= QUOTED;
        return '"' + (whole ? line : line.substring(0, line.offsetByCodePoints(0, QUOTED)) + "...") + '"';
    }

    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }
}
