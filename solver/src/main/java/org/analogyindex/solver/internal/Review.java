package org.analogyindex.solver.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.corpus.NgramModel;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/** Looks over an answer that was put together without the lexicon, for a question whose language has one. */
final class Review {
    /** Moving a block makes three new joints, and exchanging two makes four. */
    private static final int JOINTS_OF_ONE_MOVE = 4;

    private static final double SURE = 0.9;

    private final Tokenizer tokenizer;
    private final @Nullable Corpus corpus;
    private final Question question;
    private final LemmaSolver lexicon;
    private final Map<String, List<String>> wordsOfText = new HashMap<>();
    private final Map<String, List<List<String>>> newJointsOfText = new HashMap<>();

    Review(Tokenizer tokenizer, @Nullable Corpus corpus, Question question, LemmaSolver lexicon) {
        this.tokenizer = tokenizer;
        this.corpus = corpus;
        this.question = question;
        this.lexicon = lexicon;
    }

    boolean hasLargeCorpus() {
        return corpus != null && corpus.size() >= Judge.LARGE_CORPUS;
    }

    /** The answer as it is, or {@linkplain Proposal#doubted doubted}. */
    Proposal of(Proposal proposal) {
        return proposal.isAttested()
                ? proposal
                : doubt(proposal).map(proposal::doubted).orElse(proposal);
    }

    /** A large corpus places words in long sentences better than their roles do, but it knows no grammar. */
    boolean yieldsToLexicon(Proposal proposal) {
        return mayBreakGrammar(proposal)
                && (proposal.level() == Level.INFLECTION || lexicon.isDecisive())
                && !lexicon.byForm().isEmpty();
    }

    private boolean mayBreakGrammar(Proposal proposal) {
        if (proposal.level() != Level.INFLECTION && newJoints(proposal).isEmpty()) {
            return false;
        }
        List<String> a = tokenizer.unmaskedTokens(question.a());
        List<String> b = tokenizer.unmaskedTokens(question.b());
        List<String> changed = new ArrayList<>(Multisets.minus(a, b));
        changed.addAll(Multisets.minus(b, a));
        boolean isOneEnding = proposal.level() == Level.INFLECTION && changed.size() == 2;
        return isOneEnding
                ? proposal.score() < SURE
                : proposal.level() == Level.INFLECTION
                        || proposal.score() < SURE
                        || changed.isEmpty()
                        || lexicon.hasGoverningWord(changed);
    }

    private Optional<String> doubt(Proposal proposal) {
        List<List<String>> joints = newJoints(proposal);
        Optional<List<String>> unseen = firstUnseen(joints);
        boolean isUnsure = !hasLargeCorpus() || mayBreakGrammar(proposal);
        if (isUnsure && (!hasLargeCorpus() || lexicon.isDecisive()) && lexicon.obstacle() != null) {
            return Optional.of(lexicon.obstacle());
        } else if (isUnsure
                && hasLargeCorpus()
                && proposal.level() == Level.INFLECTION
                && new Judge(tokenizer, null)
                        .holding(question, proposal.d(), lexicon)
                        .isEmpty()) {
            return Optional.of("neither the lexicon nor the corpus is sure of that form");
        } else if (proposal.degree() == null) {
            // No role tells which block moves, so only the corpus can show that this one may.
            if (!hasLargeCorpus() || unseen.isPresent() || joints.size() > JOINTS_OF_ONE_MOVE) {
                return Optional.of("no blocks of C answer to those that move in A");
            }
        } else if (unseen.isPresent()
                && proposal.d().contains(" ")
                && !(hasLargeCorpus() && keepsPlaces(proposal, terms()))) {
            return Optional.of(
                    "nothing shows that '" + String.join(" ", unseen.get()).strip() + "' can stand there");
        }
        return lexicon.fault(proposal.d());
    }

    /** Whether words are only inflected, replaced or removed where they stand. */
    private static boolean keepsPlaces(Proposal proposal, List<List<String>> terms) {
        int length = terms.get(0).size();
        return proposal.level() == Level.INFLECTION
                || length >= Math.min(terms.get(1).size(), terms.get(2).size());
    }

    /** Two words that never stand together in the corpus. Nothing can be said of a mark, or a word that the lexicon lacks. */
    private Optional<List<String>> firstUnseen(List<List<String>> joints) {
        NgramModel ngrams = corpus == null || !tokenizer.hasWordTokens() ? null : new NgramModel(corpus.ngrams());
        return joints.stream()
                .filter(joint -> ngrams == null || ngrams.pairCount(joint.get(0), joint.get(1)) == 0)
                .filter(joint -> joint.stream()
                        .allMatch(word -> word.isEmpty()
                                || FinalMarks.isFinal(word.charAt(0))
                                || (Character.isLetter(word.codePointAt(0)) && lexicon.knows(word))))
                .findFirst();
    }

    /** The neighbours in D that are not neighbours in A, B or C. */
    private List<List<String>> newJoints(Proposal proposal) {
        return newJointsOfText.computeIfAbsent(proposal.d(), d -> {
            List<List<String>> joints = joints(words(d));
            terms().forEach(tokens -> joints.removeAll(new HashSet<>(joints(tokens))));
            return joints;
        });
    }

    private List<List<String>> terms() {
        return List.of(words(question.a()), words(question.b()), words(question.c()));
    }

    private List<String> words(String text) {
        Tokenizer ofWords = tokenizer.hasWordTokens() ? tokenizer : tokenizer.withScheme(Scheme.WORD);
        return wordsOfText.computeIfAbsent(text, ofWords::unmaskedTokens);
    }

    /** Each two neighbours. The empty string stands for the start and the end. */
    private static List<List<String>> joints(List<String> tokens) {
        List<List<String>> joints = new ArrayList<>();
        for (int gap = 0; gap <= tokens.size() && tokens.size() > 1; gap++) {
            joints.add(List.of(gap == 0 ? "" : tokens.get(gap - 1), gap == tokens.size() ? "" : tokens.get(gap)));
        }
        return joints;
    }
}
