package org.analogyindex.indexer.internal.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.store.internal.sentences.DistinctText;

/** The distinct texts of a corpus as they were written, in the order in which they came. Not thread-safe. */
public final class CorpusTexts {
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<DistinctText> originals = new ArrayList<>();
    private SkippedLines skipped = SkippedLines.NONE;

    /** Reads corpus files, of which "-" is standard input. */
    public static CorpusTexts read(List<String> files, ReadOptions options, Progress progress) {
        CorpusTexts corpus = new CorpusTexts();
        progress.stage("Reading", -1);
        for (String file : files) {
            corpus.skip(CorpusReader.read(file, options, corpus::add, progress));
        }
        return corpus;
    }

    /** A corpus of sentences that are already in memory. Their sources are the lines of a file called "memory". */
    public static CorpusTexts of(Iterable<String> sentences) {
        CorpusTexts corpus = new CorpusTexts();
        long line = 0;
        for (String sentence : sentences) {
            corpus.add(new Source(sentence, "memory", ++line, null));
        }
        return corpus;
    }

    /** Adds one line. */
    public void add(Source source) {
        add(new DistinctText(source, 1));
    }

    /** Adds a text that stood on one line or more. */
    public void add(DistinctText original) {
        Source source = original.source();
        if (Limits.isTooLong(source.text())) {
            throw new BadInputException(source.file() + ", line " + source.line() + ": a sentence has at most "
                    + Limits.SENTENCE_CHARACTERS + " characters");
        }
        Integer known = positions.putIfAbsent(source.text(), originals.size());
        if (known == null) {
            originals.add(original);
        } else {
            DistinctText first = originals.get(known);
            originals.set(known, new DistinctText(first.source(), first.occurrences() + original.occurrences()));
        }
    }

    /** Counts lines that gave no text. */
    public void skip(SkippedLines lines) {
        skipped = skipped.plus(lines);
    }

    void addAll(CorpusTexts more) {
        more.originals.forEach(this::add);
        skip(more.skipped);
    }

    public List<DistinctText> originals() {
        return List.copyOf(originals);
    }

    public SkippedLines skipped() {
        return skipped;
    }
}
