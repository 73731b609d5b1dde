package org.analogyindex.indexer.internal.build;

import static java.util.Objects.requireNonNull;

import java.util.function.IntToLongFunction;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.Statistics.Spread;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.SubwordModel;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.jspecify.annotations.Nullable;

/** Computes the statistics of a corpus. */
final class StatisticsCounter {
    private StatisticsCounter() {}

    static Statistics of(TokenizedCorpus corpus, @Nullable Mask mask, Statistics.Analogies analogies) {
        Tokenizer tokenizer = corpus.tokenizer;
        byte[] model = tokenizer.model();
        Statistics.Settings settings = new Statistics.Settings(
                tokenizer.scheme(),
                tokenizer.keepCase(),
                mask == null ? null : mask.rule().toString(),
                corpus.vocabularyAsked,
                model == null ? 0 : SubwordModel.read(model).vocabulary(),
                requireNonNull(tokenizer.lexicon()).name());
        return new Statistics(settings, lines(corpus, analogies.sentences()), tokens(corpus, mask), analogies);
    }

    private static Statistics.Lines lines(TokenizedCorpus corpus, int sentences) {
        long withTokens = 0;
        long all = 0;
        for (int text = 0; text < corpus.tokens.length; text++) {
            withTokens += linesWithTokens(corpus, text);
            all += corpus.originals.get(text).occurrences();
        }
        SkippedLines skipped = corpus.skipped;
        return new Statistics.Lines(
                sentences,
                withTokens - sentences,
                skipped.blank() + all - withTokens,
                skipped.otherLanguage(),
                skipped.refused(),
                skipped.header());
    }

    private static Statistics.Tokens tokens(TokenizedCorpus corpus, @Nullable Mask mask) {
        long[] frequencies = corpus.frequencies;
        long[] lengths = new long[frequencies.length];
        long tokens = 0;
        long hapaxes = 0;
        long maskedTokens = 0;
        long maskedTypes = 0;
        for (int id = 0; id < frequencies.length; id++) {
            String text = corpus.vocabulary.text(id);
            lengths[id] = text.codePointCount(0, text.length());
            tokens += frequencies[id];
            hapaxes += frequencies[id] == 1 ? 1 : 0;
            if (mask != null && mask.apply(text).equals(Mask.LABEL)) {
                maskedTokens += frequencies[id];
                maskedTypes++;
            }
        }
        return new Statistics.Tokens(
                tokens,
                frequencies.length,
                hapaxes,
                spread(corpus.tokens.length, text -> corpus.tokens[text].length, text -> linesWithTokens(corpus, text)),
                spread(lengths.length, id -> lengths[id], id -> frequencies[id]),
                spread(lengths.length, id -> lengths[id], id -> 1),
                maskedTokens,
                maskedTypes);
    }

    private static long linesWithTokens(TokenizedCorpus corpus, int text) {
        return corpus.tokens[text].length == 0 ? 0 : corpus.originals.get(text).occurrences();
    }

    private static Spread spread(int items, IntToLongFunction value, IntToLongFunction weight) {
        long count = 0;
        long sum = 0;
        long squares = 0;
        for (int i = 0; i < items; i++) {
            long x = value.applyAsLong(i);
            long times = weight.applyAsLong(i);
            count += times;
            sum += times * x;
            squares += times * x * x;
        }
        double mean = (double) sum / count;
        return new Spread(mean, Math.sqrt(Math.max(0, (double) squares / count - mean * mean)));
    }
}
