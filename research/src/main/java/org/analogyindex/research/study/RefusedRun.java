package org.analogyindex.research.study;

import java.util.List;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.form.Table;

/** A run that was not made, because its estimate was past a limit. */
record RefusedRun(StudyCorpus corpus, Scheme scheme, String mask, String reason) {
    static final Table<List<RefusedRun>> TABLE = new Table<>(
            List.of("Corpus", "Scheme", "Mask", "Why it was refused"),
            runs -> runs.stream()
                    .map(run -> List.of(run.corpus.name(), run.scheme.toString(), run.mask, run.reason))
                    .toList());
}
