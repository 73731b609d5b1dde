package org.analogyindex.indexer.internal.prose;

import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.Normalization;

/** Tells the lines that Project Gutenberg puts around a book, with its licence, from the book. It sees each line in turn. */
public final class GutenbergFrame {
    private enum Part {
        OUTSIDE,
        /** The line that starts the book, which a long title wraps. */
        START,
        /** The blank lines before the book's first paragraph. */
        OPENING,
        /** A first paragraph that names those who typed the book. */
        CREDITS,
        BOOK
    }

    private static final Pattern START = Pattern.compile(
            "(?i)\\*{3} ?START OF TH(E|IS) (COPYRIGHTED )?PROJECT GUTENBERG.*|\\*END\\*? ?THE SMALL PRINT.*");
    private static final Pattern END = Pattern.compile(
            "(?i)(\\*{3} ?)?END OF (TH(E|IS) )?(COPYRIGHTED )?PROJECT GUTENBERG(['’]s| E-?(BOOK|TEXT)).*");
    private static final Pattern CREDITS = Pattern.compile(
            "(?i)(produced|transcribed|(this )?e-?(text|book) (was )?(prepared|produced)) (by|from) .*");

    private Part part;

    /** For a file with these first lines. */
    public GutenbergFrame(List<String> head) {
        this.part = head.stream()
                        .anyMatch(line ->
                                START.matcher(Normalization.singleSpaced(line)).matches())
                ? Part.OUTSIDE
                : Part.BOOK;
    }

    /** Whether these first lines hold the line that starts or ends a book. */
    public static boolean isIn(List<String> head) {
        return head.stream()
                .map(Normalization::singleSpaced)
                .anyMatch(line -> line.startsWith("*")
                        && (START.matcher(line).matches() || END.matcher(line).matches()));
    }

    /** Whether the next line is no part of a book. Books may follow each other. */
    public boolean isFrame(String next) {
        String line = Normalization.singleSpaced(next);
        if (START.matcher(line).matches() || (part == Part.START && !line.isEmpty())) {
            part = line.endsWith("*") ? Part.OPENING : Part.START;
        } else if (END.matcher(line).matches()) {
            part = Part.OUTSIDE;
        } else if (part == Part.OPENING && !line.isEmpty()) {
            part = CREDITS.matcher(line).matches() ? Part.CREDITS : Part.BOOK;
        } else if (line.isEmpty() && (part == Part.START || part == Part.CREDITS)) {
            part = Part.OPENING;
        }
        return part != Part.BOOK;
    }
}
