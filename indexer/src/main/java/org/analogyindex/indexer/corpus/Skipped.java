package org.analogyindex.indexer.corpus;

/**
 * The lines that gave no sentence, by reason. A table row that runs over several lines counts once.
 *
 * @param blank empty lines, and rows whose text is empty
 * @param otherLanguage rows in a language that was not asked for
 * @param refused sentences past the length limit, and rows that do not fit their table
 * @param header header rows, and the titles above them
 */
public record Skipped(long blank, long otherLanguage, long refused, long header) {
    /** No lines. */
    public static final Skipped NONE = new Skipped(0, 0, 0, 0);

    /** The counts of both. */
    public Skipped plus(Skipped other) {
        return new Skipped(
                blank + other.blank,
                otherLanguage + other.otherLanguage,
                refused + other.refused,
                header + other.header);
    }
}
