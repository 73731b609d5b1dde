package org.analogyindex.solver.internal.check;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.solver.internal.check.Judgement.Level;
import org.analogyindex.solver.internal.inflection.InflectedAnalogy;
import org.analogyindex.solver.internal.lemmas.Derivation;
import org.analogyindex.solver.internal.lemmas.LemmaSolver;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/**
 * Judges analogies between raw texts, as one tokenizer sees them. It needs no corpus. Thread-safe.
 *
 * @param language the index's, which is tried first for each question
 * @param corpusSize the index's number of sentences
 */
public record Judge(Tokenizer tokenizer, @Nullable Language language, int corpusSize) {
    /** From so many sentences up, a corpus knows forms and orders of words that the lexicon does not. */
    public static final int LARGE_CORPUS = 20_000;

    public Judge(Tokenizer tokenizer, @Nullable Language language) {
        this(tokenizer, language, 0);
    }

    /**
     * A judge for that scheme, unmasked, which treats case as this one does.
     *
     * @throws BadInputException for a sub-word scheme other than this judge's own, since that needs a model
     */
    public Judge under(Scheme scheme) {
        return new Judge(
                scheme == tokenizer.scheme() ? tokenizer.withMask(null) : tokenizer.withScheme(scheme),
                language,
                corpusSize);
    }

    /**
     * How four sentences that a user gave hold: as they were typed, or else with a forgotten final mark or capital.
     *
     * @throws BadInputException if a sentence is blank or too long
     */
    public Optional<Judgement> judge(Question typed, String d) {
        typed.requireSentences(tokenizer);
        tokenizer.tokensOfGiven(d, "d");
        return holding(typed, d)
                .or(() -> typed.withForgottenStop(tokenizer).flatMap(mended -> holding(mended, d)))
                .or(() -> typed.writtenLike(d).flatMap(mended -> holding(mended, d)))
                .or(() -> typed.markedLikeC(d)
                        .flatMap(marked -> holding(
                                new Question(
                                        typed.a(),
                                        typed.b(),
                                        typed.c(),
                                        "D was read with the final mark that it lacks"),
                                marked)));
    }

    /** What the lexicon says of a question; or null if none knows its language, or it is about letters or analyses. */
    public @Nullable LemmaSolver lexiconFor(Question question) {
        boolean isAnalysed = tokenizer.hasAnalyses()
                && Stream.of(question.a(), question.b(), question.c()).anyMatch(tokenizer::buildsOnAnalysis);
        return isAnalysed || (tokenizer.scheme() == Scheme.CHAR && question.hasSingleWord())
                ? null
                : LemmaSolver.of(question, language);
    }

    private Optional<Judgement> holding(Question question, String d) {
        return byDefinition(question, d).or(() -> beyondTokens(question, d, lexiconFor(question)));
    }

    /** The judgement on the first level that holds: masked tokens, unmasked tokens, identity, words, and the lexicon's. */
    public Optional<Judgement> holding(Question question, String d, @Nullable LemmaSolver lexicon) {
        return byDefinition(question, d).or(() -> beyondTokens(question, d, lexicon));
    }

    private Optional<Judgement> byDefinition(Question question, String d) {
        Judge unmasked = tokenizer.mask() == null ? this : under(tokenizer.scheme());
        return onTokens(question, d, null)
                .or(() -> tokenizer.mask() == null ? Optional.empty() : unmasked.onTokens(question, d, null))
                .or(() -> unmasked.byIdentity(question, d))
                .or(() -> tokenizer.scheme() == Scheme.WORD
                        ? Optional.empty()
                        : under(Scheme.WORD)
                                .onTokens(
                                        question,
                                        d,
                                        "it holds on words, and not under the " + tokenizer.scheme() + " scheme"));
    }

    /** Where the lexicon has answers of its own, letters that merely fit are no longer enough. */
    private Optional<Judgement> beyondTokens(Question question, String d, @Nullable LemmaSolver lexicon) {
        Judge words = under(Scheme.WORD);
        if (lexicon == null) {
            return words.byInflection(question, d, analogy -> true);
        }
        // A large corpus may attest an ending that the lexicon does not explain, as long as the result is a sound
        // sentence.
        Optional<Judgement> byCorpus = corpusSize < LARGE_CORPUS || question.hasSingleWord()
                ? Optional.empty()
                : words.byInflection(
                        question,
                        d,
                        analogy -> lexicon.inventsNoWord(analogy)
                                && lexicon.fault(d).isEmpty());
        if (byCorpus.isPresent()) {
            return byCorpus;
        } else if (!lexicon.byForm().isEmpty()) {
            return words.among(lexicon.byForm(), question, d);
        }
        return words.byInflection(
                        question, d, analogy -> lexicon.objection(analogy).isEmpty())
                .or(() -> words.among(lexicon.byMeaning(Normalization.singleSpaced(d)), question, d));
    }

    private Optional<Judgement> among(List<Derivation> derivations, Question question, String d) {
        Terms x = Terms.of(tokenizer, question, d);
        for (Derivation derivation : derivations) {
            if (derivation.spellings().stream()
                    .anyMatch(text -> tokenizer.tokens(text).equals(x.d()))) {
                boolean sameLengths = x.a().size() == x.b().size() && x.c().size() == x.d().size();
                Level level = switch (derivation.method()) {
                    case WORDS, AFFIX -> Level.INFLECTION;
                    case GRAMMAR -> sameLengths ? Level.INFLECTION : Level.GRAMMAR;
                    case SWAP, PATTERN -> Level.GRAMMAR;
                    case MEANING -> Level.MEANING;
                };
                // Letters that change alike give the finer account, with a piece for each word.
                return (level == Level.INFLECTION
                                ? byInflection(question, d, analogy -> true)
                                : Optional.<Judgement>empty())
                        .or(() -> Optional.of(holds(question, d, level, derivation.how(), x.aroundTheChange())));
            }
        }
        return Optional.empty();
    }

    private Optional<Judgement> onTokens(Question question, String d, @Nullable String how) {
        Terms x = Terms.of(tokenizer, question, d);
        return x.verdict() == Verdict.HOLDS
                ? Optional.of(holds(question, d, Level.TOKENS, how, x.pieces()))
                : Optional.empty();
    }

    private Optional<Judgement> byIdentity(Question question, String d) {
        Terms x = Terms.of(tokenizer, question, d);
        boolean across = x.a().equals(x.b()) && x.c().equals(x.d());
        boolean down = x.a().equals(x.c()) && x.b().equals(x.d());
        String how = across ? "A = B and C = D" : "A = C and B = D";
        return across || down ? Optional.of(holds(question, d, Level.IDENTITY, how, x.pieces())) : Optional.empty();
    }

    private Optional<Judgement> byInflection(Question question, String d, Predicate<InflectedAnalogy> isSound) {
        Terms x = Terms.of(tokenizer, question, d);
        return InflectedAnalogy.of(x.a(), x.b(), x.c(), x.d())
                .filter(isSound)
                .map(analogy -> holds(
                        question,
                        d,
                        Level.INFLECTION,
                        "words are inflected alike: " + analogy.changes(),
                        analogy.pieces()));
    }

    private Judgement holds(Question question, String d, Level level, @Nullable String how, Factorisation pieces) {
        return new Judgement(question, d, tokenizer, level, question.remark(how), pieces);
    }
}
