package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Objects;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.LexiconChoice;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;

/** Recovers the corpus that an index was built from, so that sentences can be added without the first files. */
final class StoredCorpus {
    /**
     * The stored texts, grouped by sentence. That is not the order of the files, but each sentence's first text keeps its
     * place among the first texts, and those alone decide the ids.
     */
    final CorpusTexts texts = new CorpusTexts();

    /** If a lexicon tagged the texts, a hash of what it made of each. */
    private final IntList readings = new IntArrayList();

    StoredCorpus(IndexStore store) {
        store.verifyChecksums(); // The user should learn of a failing disk, even if the texts are whole.
        Tokenizer tokenizer = store.manifest().tokenizer();
        TextReader reader = store.fields().texts();
        for (int id = 0; id < store.size(); id++) {
            for (DistinctText text : reader.originals(id)) {
                texts.add(tokenizer.scheme() == Scheme.MORPH ? asRead(text, tokenizer) : text);
            }
        }
        Statistics.Lines lines = store.manifest().statistics().lines();
        texts.skip(new SkippedLines(lines.blank(), lines.otherLanguage(), lines.refused(), lines.header()));
    }

    /** Says so if the lexicon, which may be another or a later one, now reads some of the stored texts otherwise. */
    void noteChangedReadings(TokenizedCorpus now, Progress progress) {
        long changed = IntStream.range(0, readings.size())
                .filter(i -> readings.getInt(i)
                        != Objects.hashCode(now.originals.get(i).source().analysis()))
                .count();
        if (changed > 0) {
            progress.note(
                    "The lexicon is not the one that the index was built with: it gives other lemmas or features to "
                            + NumberText.count(changed, "earlier sentence") + ".");
        }
    }

    /** A text of a morph index as its file gave it: with its morphology only if that was the file's own. */
    private DistinctText asRead(DistinctText text, Tokenizer tokenizer) {
        String morphology = text.source().analysis();
        Source plain = text.source().withAnalysis(null);
        if (Objects.requireNonNull(tokenizer.lexicon()).tagging() != LexiconChoice.Tagging.LEXICON) {
            return new DistinctText(plain.withMorphology(morphology), text.occurrences());
        }
        readings.add(Objects.hashCode(morphology));
        return new DistinctText(plain, text.occurrences());
    }
}
