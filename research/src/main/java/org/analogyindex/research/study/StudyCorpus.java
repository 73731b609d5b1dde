package org.analogyindex.research.study;

import java.util.List;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.research.internal.report.TextTable;

/**
 * One corpus of a study.
 *
 * @param name differs from that of every other, even in lower case and as a folder's name
 * @param family counts from 0, and is shared by the columns of one table, or by the other files of one folder
 * @param source the file, and the column if the study chose one
 * @param sha256 of the file, or of the sentences where there is no file to read twice, and then it says so
 */
record StudyCorpus(String name, int family, String source, String sha256, CorpusTexts text) {

    private static final int LONGEST_FOLDER = 60;

    static TextTable table(List<StudyCorpus> corpora) {
        return TextTable.of(
                List.of("Corpus", "Source", "SHA-256"), 3, corpora, c -> List.of(c.name, c.source, c.sha256));
    }

    /** A name as one safe folder name: a column's header may hold anything. */
    static String folder(String name) {
        String safe = name.replaceAll("[^\\p{L}\\p{M}\\p{N}._-]+|^[.-]|\\.$", "_");
        int excess = safe.codePointCount(0, safe.length()) - LONGEST_FOLDER;
        return safe.substring(safe.offsetByCodePoints(0, Math.max(0, excess)));
    }
}
