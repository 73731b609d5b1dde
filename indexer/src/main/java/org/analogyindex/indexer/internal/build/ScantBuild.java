package org.analogyindex.indexer.internal.build;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.prose.Clauses;
import org.analogyindex.store.internal.sentences.DistinctText;

/** Tells the user that a build has found almost nothing, and which option would find more. */
final class ScantBuild {
    /** The share of sentences in an analogy below which a build is scant. Novels have 1% to 3%, and Tatoeba 15% and more. */
    private static final double SCANT = 0.05;

    /** Nobody expects much of fewer sentences. */
    private static final int FEWEST_SENTENCES = 100;

    private static final int SAMPLE = 100;
    private static final int NGRAM = 4;

    private ScantBuild() {}

    static void note(Statistics statistics, TokenizedCorpus corpus, Progress progress) {
        Statistics.Analogies found = statistics.analogies();
        if (found.sentences() >= FEWEST_SENTENCES && found.proportion() < SCANT) {
            progress.note(
                    found.count() == 0 ? "No analogy was found" : "Few of these sentences are in an analogy",
                    cure(statistics.settings(), corpus.originals));
        }
    }

    private static Hint cure(Statistics.Settings settings, List<DistinctText> texts) {
        List<String> clauses = new ArrayList<>();
        List<String> words = new ArrayList<>();
        List<String> ngrams = new ArrayList<>();
        for (int i = 0; i < SAMPLE; i++) {
            String text = Normalization.singleSpaced(
                    texts.get(i * (texts.size() / SAMPLE)).source().text());
            Clauses.forEach(text, (unit, at) -> clauses.add(unit));
            Clauses.forEachNgram(text, 1, (unit, at) -> words.add(unit));
            Clauses.forEachNgram(text, NGRAM, (unit, at) -> ngrams.add(unit));
        }
        if (words.size() < 1.5 * SAMPLE && settings.scheme() != Scheme.CHAR) {
            return Hint.of("those of single words lie in their letters, so try %s char", Hint.option("scheme"));
        } else if (clauses.size() > 1.3 * SAMPLE) {
            return Hint.of(
                    "shorter units have more, so try %s clauses, or %s 3", Hint.option("split"), Hint.option("ngrams"));
        } else if (!ngrams.isEmpty()) {
            return Hint.of("shorter units have more, so try %s 3", Hint.option("ngrams"));
        }
        return settings.mask() == null
                ? Hint.of("%s least finds those that differ only in rare words", Hint.option("mask"))
                : Hint.of("more text would have more");
    }
}
