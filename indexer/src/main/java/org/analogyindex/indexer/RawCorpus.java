package org.analogyindex.indexer;

import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.CorpusTexts;

/** The sentences of a corpus as they were written, held in memory and ready to be indexed. Immutable. */
public final class RawCorpus {
    final CorpusTexts texts;

    private RawCorpus(CorpusTexts texts) {
        this.texts = texts;
    }

    /** Reads corpus files, of which "-" is standard input. */
    public static RawCorpus read(List<String> files, ReadOptions options, Progress progress) {
        return new RawCorpus(CorpusTexts.read(files, options, progress));
    }

    /** A corpus of sentences that are already in memory. Their sources are the lines of a file called "memory". */
    public static RawCorpus of(Iterable<String> sentences) {
        return new RawCorpus(CorpusTexts.of(sentences));
    }

    /**
     * A corpus of sentences in memory that bring their own places, ids, translations or analyses. Either all have an
     * analysis, or none has.
     */
    public static RawCorpus ofSources(Iterable<Source> sentences) {
        CorpusTexts texts = new CorpusTexts();
        for (Source sentence : sentences) {
            texts.add(sentence);
        }
        return new RawCorpus(texts);
    }
}
