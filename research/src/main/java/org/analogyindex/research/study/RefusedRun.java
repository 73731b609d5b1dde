package org.analogyindex.research.study;

import java.util.List;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.research.internal.report.TextTable;

/** A run that was not made, because its estimate was past a limit or it had no lexicon. */
record RefusedRun(StudyCorpus corpus, Scheme scheme, String mask, String reason) {
    static TextTable table(List<RefusedRun> runs) {
        List<String> header = List.of("Corpus", "Scheme", "Mask", "Why it was refused");
        return TextTable.of(
                header, 4, runs, run -> List.of(run.corpus.name(), run.scheme.toString(), run.mask, run.reason));
    }
}
