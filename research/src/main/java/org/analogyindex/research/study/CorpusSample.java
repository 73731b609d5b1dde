package org.analogyindex.research.study;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.sentences.DistinctText;

/**
 * A seeded draw of so many sentences that differ after normalisation. Lines are taken in an order that depends only on
 * the seed and their numbers, so aligned corpora give the same lines, but for duplicates, and a larger sample holds a
 * smaller one.
 */
record CorpusSample(int size, long seed) {
    /** The drawn lines, in the order of the corpus. */
    List<Source> draw(String corpus, List<Source> lines, boolean keepCase) {
        long offset = new SplittableRandom(seed).nextLong();
        Tokenizer tokenizer = Tokenizer.of(Scheme.CHAR, keepCase)
                .withRules(LanguageRules.judge(
                        lines.stream().map(CorpusSample::tokenizedText).toList()));
        Set<String> seen = new HashSet<>(Set.of(""));
        List<Source> drawn = lines.stream()
                .sorted(Comparator.comparingLong(line -> new SplittableRandom(offset + line.line()).nextLong()))
                .filter(line -> seen.add(
                        TaggedWord.isRow(line.morphology())
                                ? line.morphology()
                                : tokenizer.normalize(tokenizedText(line))))
                .limit(size)
                .toList();
        if (drawn.size() < size) {
            throw new BadInputException(
                    "sample",
                    corpus + " has " + drawn.size() + " distinct sentences, too few for a sample of " + size,
                    Hint.of("lower %s, or leave that corpus out", Hint.option("sample")));
        }
        return drawn.stream().sorted(Comparator.comparingLong(Source::line)).toList();
    }

    private static String tokenizedText(Source line) {
        return new DistinctText(line, 1).tokenizedText();
    }
}
