package org.analogyindex.research.dataset;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.internal.grammar.GrammarSplit;

/** Refuses a dataset in which a split has no question, and says what would fill it. */
final class EmptySplits {
    /** About how many analogies samples of Tatoeba need to fill three splits. */
    private static final double ANALOGIES_FOR_FORM = 50;

    private static final double ANALOGIES_FOR_MEANING = 250_000;

    /** Natural text needs at least about so many sentences for those, however few the estimate gives. */
    private static final double SENTENCES_FOR_FORM = 10_000;

    private static final double SENTENCES_FOR_MEANING = 60_000;

    private static final int SENTENCES_FOR_GRAMMAR = 100_000;

    /** Room for a full group in each split, and for its reorderings. */
    private static final int LEAST_SENTENCES = 200;

    private EmptySplits() {}

    static void refuse(List<SplitContent> splits, DatasetOptions options, Statistics.Analogies corpus) {
        List<Split> empty = splits.stream()
                .filter(content -> content.groups().isEmpty())
                .map(SplitContent::split)
                .filter(split -> split == Split.TRAIN || options.heldOut() > 0)
                .toList();
        if (empty.isEmpty()) {
            return;
        }
        boolean nothing = splits.get(0).textsOfAllSplits() == 0;
        String problem = nothing
                ? "the dataset would have no question"
                : empty.stream().map(Split::toString).collect(Collectors.joining(" and ")) + " would have no question";
        if (options.maxSentences() < Math.min(LEAST_SENTENCES, 2L * corpus.sentencesInAnalogy())) {
            throw tooFewAllowed(problem, options);
        }
        String cause = ": this index has " + NumberText.count(corpus.sentences(), "sentence") + " and "
                + NumberText.count(corpus.count(), "analogy");
        String size = NumberText.count(sentencesNeeded(corpus, options.meaning())) + " such sentences"
                + (options.meaning() ? ", some with several translations" : "");
        throw new BadInputException(
                problem + cause,
                nothing
                        ? Hint.of("index about %s", size)
                        : Hint.of(
                                "index about %s, or keep all questions in train with %s 0",
                                size, Hint.option("held_out")));
    }

    /** Groups of grammar are scarce, so only the split that is filled first must have any, or else triplets. */
    static void refuseGrammar(GrammarSplit first, DatasetOptions options, int sentencesInPairs) {
        if (!first.groups().isEmpty() || !first.triplets().isEmpty()) {
            return;
        }
        String problem = first.split() + " would have no question";
        if (options.maxSentences() < Math.min(LEAST_SENTENCES, sentencesInPairs)) {
            throw tooFewAllowed(problem, options);
        }
        throw new BadInputException(
                problem + ": this index has " + NumberText.count(sentencesInPairs, "sentence")
                        + " in pairs that differ in one point of grammar",
                Hint.of("index about %s short, everyday sentences", NumberText.count(SENTENCES_FOR_GRAMMAR)));
    }

    private static BadInputException tooFewAllowed(String problem, DatasetOptions options) {
        return new BadInputException(
                "max_sentences",
                problem + " within " + NumberText.count(options.maxSentences(), "sentence"),
                Hint.of("give %s %s or more", Hint.option("max_sentences"), LEAST_SENTENCES));
    }

    /** Analogies grow about as the fourth power of the sentences. The result has one significant digit. */
    private static long sentencesNeeded(Statistics.Analogies corpus, boolean meaning) {
        double shortfall = (meaning ? ANALOGIES_FOR_MEANING : ANALOGIES_FOR_FORM) / Math.max(1, corpus.count());
        double needed = Math.max(
                corpus.sentences() * Math.max(2, Math.pow(shortfall, 0.25)),
                meaning ? SENTENCES_FOR_MEANING : SENTENCES_FOR_FORM);
        return BigDecimal.valueOf(needed).round(new MathContext(1)).longValue();
    }
}
