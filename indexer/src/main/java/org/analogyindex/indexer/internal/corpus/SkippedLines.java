package org.analogyindex.indexer.internal.corpus;

/**
 * The lines that gave no sentence, by reason. A table row that runs over several lines counts once.
 *
 * @param blank empty lines, and rows whose text is empty
 * @param otherLanguage rows in a language that was not asked for
 * @param refused sentences past the length limit, and rows that do not fit their table
 * @param header header rows, the titles above them, and the licence around a book
 */
public record SkippedLines(long blank, long otherLanguage, long refused, long header) {
    /** No lines. */
    public static final SkippedLines NONE = new SkippedLines(0, 0, 0, 0);

    /** The counts of both. */
    public SkippedLines plus(SkippedLines other) {
        return new SkippedLines(
                blank + other.blank,
                otherLanguage + other.otherLanguage,
                refused + other.refused,
                header + other.header);
    }
}
