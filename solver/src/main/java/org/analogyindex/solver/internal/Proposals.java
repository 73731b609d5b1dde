package org.analogyindex.solver.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.solver.internal.Proposal.Origin;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.forms.Inflector.Guess;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.solver.internal.lemmas.Derivation;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/**
 * The answers to one question, with their scores. If a lexicon knows its language, those on lemmas and features come first.
 * The {@link FormalProposals} then only break ties, or stand in where the lexicon has no answer, after a {@link Review}.
 * Meaning comes last. Each answer is one that the {@link Judge} accepts. Not thread-safe.
 */
final class Proposals {
    /** An answer of the lexicon with less than this share of the support is put to the corpus. */
    private static final double UNDISPUTED = 0.9;

    private static final int OPINIONS_HEARD = 8;

    /** What the corpus is taken to give an answer that it does not think of. */
    private static final double LEAST_OPINION = 0.03;

    private final Tokenizer tokenizer;
    private final @Nullable Corpus corpus;
    private final Question question;
    private final @Nullable LemmaSolver lexicon;
    private final FormalProposals formal;

    Proposals(Tokenizer tokenizer, @Nullable Corpus corpus, WordCache cache, Question question) {
        this.tokenizer = tokenizer;
        this.corpus = corpus;
        this.question = question;
        Judge judge =
                corpus == null ? new Judge(tokenizer, null) : new Judge(tokenizer, corpus.language(), corpus.size());
        lexicon = judge.lexiconFor(question);
        formal = new FormalProposals(judge, lexicon, corpus, cache, question);
    }

    /** At least the best {@code top}, if there are as many, best first. */
    List<Proposal> best(int top) {
        if (lexicon == null) {
            return formal.best(top);
        }
        List<Proposal> unchanged = formal.unchanged();
        if (!unchanged.isEmpty()) {
            return unchanged;
        }
        Review review = new Review(tokenizer, corpus, question, lexicon);
        boolean corpusLeads = review.hasLargeCorpus() || lexicon.byForm().isEmpty();
        List<Proposal> found =
                corpusLeads ? formal.best(top).stream().map(review::of).toList() : List.of();
        if (!found.isEmpty()
                && found.get(0).score() >= Solver.FLOOR_WITH_LEXICON
                && !review.yieldsToLexicon(found.get(0))) {
            return merged(found, top == 1 ? List.of() : written(lexicon.byForm(), top));
        } else if (!lexicon.byForm().isEmpty()) {
            return merged(written(withOpinionOfCorpus(lexicon.byForm()), top), found);
        }
        return lexicon.byMeaning().isEmpty() ? found : written(lexicon.byMeaning(), top);
    }

    /** The leading answers, with the other method's after the first. No score exceeds one that comes before it. */
    private List<Proposal> merged(List<Proposal> leading, List<Proposal> others) {
        if (leading.isEmpty()) {
            return others;
        }
        List<Proposal> all = new ArrayList<>(leading);
        double left = Math.max(Solver.FLOOR, 1 - leading.get(0).score());
        for (Proposal other : others) {
            List<String> tokens = tokenizer.unmaskedTokens(other.d());
            if (other.doubt() == null
                    && other.score() >= Solver.FLOOR
                    && !other.isAttested()
                    && all.stream()
                            .noneMatch(
                                    each -> tokenizer.unmaskedTokens(each.d()).equals(tokens))) {
                all.add(other.withScore(
                        Math.min(Math.min(left, other.score()), leading.get(0).score())));
            }
        }
        all.subList(1, all.size()).sort(Comparator.comparingDouble(each -> -each.score()));
        return all;
    }

    /** The sentences of the corpus that are answers, though the definition does not hold on their tokens. */
    List<Proposal> attested() {
        return lexicon == null
                ? formal.attested()
                : best(OPINIONS_HEARD).stream().filter(Proposal::isAttested).toList();
    }

    boolean usesLexicon() {
        return lexicon != null;
    }

    /** Why {@link #best} gave nothing, and what would help. */
    String whyNone() {
        String obstacle = lexicon == null ? null : lexicon.obstacle();
        if (obstacle != null) {
            return obstacle + "; try a C of one clause, built more like A";
        }
        String onTokens = Objects.requireNonNullElse(formal.whyNone(), "no word of C changes as A does");
        return onTokens + "; "
                + (lexicon == null
                        ? "try a C that has what changes in A, or a word that ends as A's does"
                        : lexicon.advice());
    }

    boolean cutShort() {
        return formal.cutShort();
    }

    private List<Derivation> withOpinionOfCorpus(List<Derivation> derivations) {
        if (corpus == null || derivations.get(0).share() >= UNDISPUTED) {
            return derivations;
        }
        Map<List<String>, Double> opinions = new HashMap<>();
        formal.best(OPINIONS_HEARD)
                .forEach(each -> opinions.putIfAbsent(tokenizer.unmaskedTokens(each.d()), each.score()));
        List<Derivation> weighed = new ArrayList<>();
        for (Derivation each : derivations) {
            double opinion = opinions.getOrDefault(tokenizer.unmaskedTokens(each.text()), 0.0);
            weighed.add(each.withShare(each.share() * (LEAST_OPINION + opinion)));
        }
        return Derivation.pooled(weighed);
    }

    /** The first few, less the unlikely ones that the corpus has by chance: those would score 1. */
    private List<Proposal> written(List<Derivation> derivations, int top) {
        List<Proposal> found = new ArrayList<>();
        for (Derivation each : derivations) {
            boolean isLikely = 2 * each.share() > derivations.get(0).share();
            if (isLikely || found.size() < top) {
                formal.checked(List.of(new Guess(each.text(), each.score(), false)), Origin.LEXICON).stream()
                        .filter(proposal -> isLikely || !proposal.isAttested())
                        .forEach(found::add);
            }
        }
        found.sort(Comparator.comparing(proposal -> !proposal.isAttested()));
        return found;
    }
}
