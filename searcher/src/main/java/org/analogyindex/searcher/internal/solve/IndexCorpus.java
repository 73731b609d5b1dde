package org.analogyindex.searcher.internal.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/** An index as the solver sees it. It serves the thread that has the context. */
public record IndexCorpus(IdReader context, TokenTable table) implements Corpus {
    public IndexCorpus(IdReader context) {
        this(context, context.tokenTable());
    }

    @Override
    public Tokenizer tokenizer() {
        return context.tokenizer();
    }

    @Override
    public @Nullable Language language() {
        return context.index().language();
    }

    @Override
    public int size() {
        return context.index().size();
    }

    @Override
    public String text(int sentence) {
        return context.text(sentence);
    }

    @Override
    public List<Attested> answers(Question question) {
        Tokenizer tokenizer = tokenizer();
        List<String> a = tokenizer.tokensOfGiven(question.a(), "a");
        List<String> b = tokenizer.tokensOfGiven(question.b(), "b");
        List<String> c = tokenizer.tokensOfGiven(question.c(), "c");
        List<Attested> answers = new ArrayList<>(1);
        long signature = context.signatureOf(b) + context.signatureOf(c) - context.signatureOf(a);
        for (int id : context.withSignature(signature)) {
            String text = text(id);
            List<String> d = tokenizer.tokens(text);
            if (Verdict.of(a, b, c, d) == Verdict.HOLDS) {
                String shown = tokenizer.mask() == null
                        ? text
                        : original(id, holdsUnmasked(question)).orElse(text);
                answers.add(new Attested(shown, Factorisation.of(a, b, c, d).degreeOrNull()));
            }
        }
        answers.sort(Comparator.comparing(Attested::degree, Comparator.nullsLast(Comparator.naturalOrder())));
        return answers;
    }

    private Predicate<List<String>> holdsUnmasked(Question question) {
        List<String> a = tokenizer().unmaskedTokens(question.a());
        List<String> b = tokenizer().unmaskedTokens(question.b());
        List<String> c = tokenizer().unmaskedTokens(question.c());
        return d -> Verdict.of(a, b, c, d) == Verdict.HOLDS;
    }

    @Override
    public Optional<String> asWritten(String sentence) {
        int id = context.idOf(tokenizer().tokens(sentence));
        if (id < 0) {
            return Optional.empty();
        }
        return tokenizer().mask() == null
                ? Optional.of(text(id))
                : original(id, tokenizer().unmaskedTokens(sentence)::equals);
    }

    @Override
    public List<String> typedAs(String sentence) {
        return Arrays.stream(context.sentencesTypedAs(sentence))
                .mapToObj(this::text)
                .toList();
    }

    /** Of the texts that a mask made into one sentence, the first whose unmasked tokens fit. */
    private Optional<String> original(int sentence, Predicate<List<String>> fit) {
        return context.originals(sentence).stream()
                .map(original -> original.source().text())
                .filter(text -> fit.test(tokenizer().unmaskedTokens(text)))
                .findFirst();
    }

    @Override
    public int sentenceCount(String token) {
        return table.count(table.id(token));
    }

    @Override
    public int[] sentencesWith(String token, int limit) {
        return table.firstHolders(table.id(token), limit);
    }

    @Override
    public List<String> tokensStartingWith(String start, int limit) {
        return table.startingWith(start, limit);
    }

    @Override
    public boolean hasWithReplacement(int sentence, String token, String replacement) {
        long change = context.signatureOf(List.of(replacement)) - context.signatureOf(List.of(token));
        return context.withSignature(context.signature(sentence) + change).length > 0;
    }

    @Override
    public Ngrams ngrams() {
        return context.ngrams();
    }
}
