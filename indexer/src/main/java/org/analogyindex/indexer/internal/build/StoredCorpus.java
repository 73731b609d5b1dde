package org.analogyindex.indexer.internal.build;

import org.analogyindex.core.Statistics;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;

/** Recovers the corpus that an index was built from, so that sentences can be added without the first files. */
final class StoredCorpus {
    private StoredCorpus() {}

    /**
     * The stored texts, grouped by sentence. That is not the order of the files, but each sentence's first text keeps its
     * place among the first texts, and those alone decide the ids.
     */
    static CorpusTexts of(IndexStore store) {
        store.verifyChecksums(); // The user should learn of a failing disk, even if the texts are whole.
        CorpusTexts corpus = new CorpusTexts();
        TextReader texts = store.fields().texts();
        for (int id = 0; id < store.size(); id++) {
            texts.originals(id).forEach(corpus::add);
        }
        Statistics.Lines lines = store.manifest().statistics().lines();
        corpus.skip(new SkippedLines(lines.blank(), lines.otherLanguage(), lines.refused(), lines.header()));
        return corpus;
    }
}
