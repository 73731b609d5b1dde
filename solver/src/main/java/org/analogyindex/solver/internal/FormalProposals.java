package org.analogyindex.solver.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.Proposal.Origin;
import org.analogyindex.solver.internal.check.Judge;
import org.analogyindex.solver.internal.check.Judgement;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.corpus.NgramModel;
import org.analogyindex.solver.internal.forms.Inflector;
import org.analogyindex.solver.internal.forms.Inflector.Guess;
import org.analogyindex.solver.internal.forms.WordCache;
import org.analogyindex.solver.internal.inflection.Inflection;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.text.Question;
import org.analogyindex.solver.internal.writing.Generator;
import org.analogyindex.solver.internal.writing.Generator.Written;
import org.jspecify.annotations.Nullable;

/**
 * The answers that tokens and letters alone give one question, with their scores, from the first level that has any: the
 * same sentence again, whole words, or inflected words. Each is one that the {@link Judge} accepts. Not thread-safe.
 */
final class FormalProposals {
    /** An inflection that is less likely than this, or far less than the best, is in the corpus only by chance. */
    private static final double LEAST_TO_BE_MEANT = 0.02;

    /** What is left of the score of letters or sub-words that fit, but make neither whole words nor inflections. */
    private static final double SPLICED = 0.02;

    // How the n-grams of letters or sub-words rank orders of whole words.
    private static final int ORDERS_RANKED = 8;
    private static final double LEAST_SHARE = 0.005;
    private static final double WEIGHT_OF_FLUENCY = 0.4;
    private static final double MOST_NATS = 100;

    private final Judge judge;
    private final @Nullable LemmaSolver lexicon;
    private final Tokenizer tokenizer;
    private final @Nullable Corpus corpus;
    private final WordCache cache;
    private final Question question;
    private final Generator generator;
    private @Nullable String whyNone;
    private boolean cutShort;

    FormalProposals(
            Judge judge, @Nullable LemmaSolver lexicon, @Nullable Corpus corpus, WordCache cache, Question question) {
        this.judge = judge;
        this.lexicon = lexicon;
        tokenizer = judge.tokenizer();
        this.corpus = corpus;
        this.cache = cache;
        this.question = question;
        generator = corpus == null ? new Generator(tokenizer) : Generator.of(corpus);
    }

    /** At least the best {@code top}, if there are as many, best first. */
    List<Proposal> best(int top) {
        boolean trustsTokens = tokenizer.hasWordTokens() || isAboutLetters();
        List<Written> onTokens = trustsTokens ? generate(generator, top) : List.of();
        if (!onTokens.isEmpty()) {
            // The lookup by signature has already found those that the corpus has, unless a mask or loose typing hid
            // them.
            return tokenizer.mask() == null && (corpus == null || !question.isTypedLoosely())
                    ? onTokens.stream()
                            .map(answer -> new Proposal(
                                    answer.text(),
                                    Origin.WORDS_OF_THE_QUESTION,
                                    answer.degree(),
                                    tokenizer.scheme(),
                                    Level.TOKENS,
                                    answer.score()))
                            .toList()
                    : checked(guesses(onTokens, 1, false), Origin.WORDS_OF_THE_QUESTION);
        }
        List<Proposal> found = unchanged();
        if (found.isEmpty() && tokenizer.scheme() != Scheme.WORD) {
            found = wholeWords(top);
        }
        if (found.isEmpty() && !lexiconHasTheWord()) {
            found = inflected(top);
        }
        return found.isEmpty() && !trustsTokens
                ? checked(guesses(generate(generator, top), SPLICED, true), Origin.NEW_WORD)
                : found;
    }

    /** If so, letters could only mislead: they give {@code singed} for {@code sang}, and {@code unresponsible}. */
    private boolean lexiconHasTheWord() {
        return lexicon != null
                && question.hasSingleWord()
                && (!lexicon.byForm().isEmpty() || !lexicon.byMeaning().isEmpty());
    }

    /** The sentences of the corpus that are answers, though the definition does not hold on their tokens. */
    List<Proposal> attested() {
        List<Proposal> found =
                tokenizer.scheme() == Scheme.WORD && !question.isTypedLoosely() ? unchanged() : best(ORDERS_RANKED);
        return (found.isEmpty() ? inflected(0) : found)
                .stream().filter(Proposal::isAttested).toList();
    }

    /** Why {@link #best} gave nothing. */
    @Nullable
    String whyNone() {
        return whyNone;
    }

    boolean cutShort() {
        return cutShort;
    }

    /** Under the char scheme, a question about single words asks for any letters that fit, but for a doubled one. */
    private boolean isAboutLetters() {
        return tokenizer.scheme() == Scheme.CHAR && question.hasSingleWord() && !turnsOnDoubling();
    }

    /** Whether it is like {@code big : bigger :: hot}, or asks for {@code taller} of a corpus that has it. */
    private boolean turnsOnDoubling() {
        String word = tokenizer.normalize(question.c());
        return Inflection.between(tokenizer.normalize(question.a()), tokenizer.normalize(question.b()))
                .filter(change -> change.doublesAnotherLetterIn(word)
                        || change.byDoublingRule(word)
                                .flatMap(form -> inCorpus(new Guess(form, 1, false)))
                                .isPresent())
                .isPresent();
    }

    private List<Written> generate(Generator source, int top) {
        Generator.Result result = source.generate(question.a(), question.b(), question.c(), top);
        cutShort |= result.cutShort();
        whyNone = whyNone == null ? result.reason() : whyNone;
        return result.answers();
    }

    /** C if A = B, and B if A = C. */
    List<Proposal> unchanged() {
        List<String> a = tokenizer.unmaskedTokens(question.a());
        boolean sameAsB = a.equals(tokenizer.unmaskedTokens(question.b()));
        if (!sameAsB && !a.equals(tokenizer.unmaskedTokens(question.c()))) {
            return List.of();
        }
        return checked(
                List.of(new Guess(Normalization.singleSpaced(sameAsB ? question.c() : question.b()), 1, false)),
                Origin.WORDS_OF_THE_QUESTION);
    }

    /** The answers on whole words. The n-grams of letters or sub-words, if there are any, rank the first few again. */
    private List<Proposal> wholeWords(int top) {
        List<Guess> guesses =
                new ArrayList<>(guesses(generate(generator.onWords(), Math.max(top, ORDERS_RANKED)), 1, false));
        if (corpus != null && !tokenizer.hasWordTokens() && !guesses.isEmpty()) {
            rankByFluency(guesses.subList(0, Math.min(ORDERS_RANKED, guesses.size())), new NgramModel(corpus.ngrams()));
        }
        return checked(guesses.subList(0, Math.min(top, guesses.size())), Origin.WORDS_OF_THE_QUESTION);
    }

    /** Shares out the guesses' scores again, and sorts them. */
    private void rankByFluency(List<Guess> guesses, NgramModel model) {
        double usual = model.cost(tokenizer.unmaskedTokens(guesses.get(0).text()));
        double before = guesses.stream().mapToDouble(Guess::score).sum();
        guesses.replaceAll(guess -> {
            double nats = Math.max(-MOST_NATS, model.cost(tokenizer.unmaskedTokens(guess.text())) - usual);
            return guess.withScore((guess.score() + LEAST_SHARE) * StrictMath.exp(-WEIGHT_OF_FLUENCY * nats));
        });
        double after = guesses.stream().mapToDouble(Guess::score).sum();
        guesses.replaceAll(guess -> guess.withScore(guess.score() * before / after));
        guesses.sort(Comparator.comparingDouble(Guess::score).reversed());
    }

    /** The attested ones, and the best {@code top} others. */
    private List<Proposal> inflected(int top) {
        Inflector inflector = new Inflector(generator.onWords(), corpus, cache);
        List<Guess> guesses = inflector.guesses(
                tokenizer.textToBuildOn(question.a()),
                tokenizer.textToBuildOn(question.b()),
                tokenizer.textToBuildOn(question.c()));
        List<Guess> wanted = new ArrayList<>();
        int generated = 0;
        for (Guess guess : guesses) {
            boolean isMeant =
                    guess.score() >= Math.max(LEAST_TO_BE_MEANT, guesses.get(0).score() / 10);
            if (isMeant || generated < top || lexicon != null) {
                boolean isAttested = inCorpus(guess).isPresent();
                // The lexicon may object to the first few, so those do not count.
                if (isAttested ? isMeant : generated++ < top || (top > 0 && lexicon != null)) {
                    wanted.add(guess);
                }
            }
        }
        List<Proposal> found = checked(wanted, Origin.WORDS_OF_THE_CORPUS);
        if (whyNone != null && !inflector.changesTried().isEmpty()) {
            whyNone += ", and no word of C is known to change like " + inflector.changesTried();
        }
        found.sort(Comparator.comparing(proposal -> !proposal.isAttested()));
        return found;
    }

    private static List<Guess> guesses(List<Written> answers, double factor, boolean hasNewWord) {
        return answers.stream()
                .map(answer -> new Guess(answer.text(), answer.score() * factor, hasNewWord))
                .toList();
    }

    private Optional<String> inCorpus(Guess guess) {
        return corpus == null ? Optional.empty() : corpus.asWritten(guess.text());
    }

    /** The guesses that hold, as the judge describes them and as the corpus writes them if it has them. */
    List<Proposal> checked(List<Guess> guesses, Origin ofKnownWords) {
        List<Proposal> proposals = new ArrayList<>();
        for (Guess guess : guesses) {
            if (Limits.isTooLong(guess.text()) || guess.text().isEmpty()) {
                continue;
            }
            Optional<String> attested = inCorpus(guess);
            Optional<Judgement> loosely = attested.isEmpty() ? inCorpusLoosely(guess) : Optional.empty();
            if (loosely.isPresent()) {
                proposals.add(proposal(loosely.get(), Origin.ATTESTED, 1));
                continue;
            }
            Origin origin =
                    attested.isPresent() ? Origin.ATTESTED : guess.hasNewWord() ? Origin.NEW_WORD : ofKnownWords;
            judge.holding(question, attested.orElse(guess.text()), lexicon)
                    .ifPresent(held -> proposals.add(proposal(held, origin, attested.isPresent() ? 1 : guess.score())));
        }
        return proposals;
    }

    /** How the guess holds with the final mark or the capital that the corpus gives it and the question lacks. */
    private Optional<Judgement> inCorpusLoosely(Guess guess) {
        return corpus == null || !question.isTypedLoosely()
                ? Optional.empty()
                : corpus.typedAs(guess.text()).stream()
                        .flatMap(text -> judge.judge(question, text).stream())
                        .findFirst();
    }

    private static Proposal proposal(Judgement held, Origin origin, double score) {
        return new Proposal(
                held.d(), origin, held.pieces().degreeOrNull(), held.tokenizer().scheme(), held.level(), score);
    }
}
