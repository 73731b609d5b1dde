package org.analogyindex.research.internal.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.phenomena.GrammarPair;

/**
 * Sentences that the corpus lacks, which the lexicon makes from its own by one change. A small corpus seldom has all
 * four of {@code I am late}, {@code I was late}, {@code We are late} and {@code We were late}. If it has two, these can be
 * the choices, and the others can be asked. Their ids follow those of the index.
 */
final class MadeSentences {
    private final IdReader reader;
    private final Language language;
    private final Ngrams ngrams;
    private final List<String> texts = new ArrayList<>();
    private final Map<List<String>, Integer> idOfTokens = new HashMap<>();

    MadeSentences(IdReader reader, Language language) {
        this.reader = reader;
        this.language = language;
        ngrams = reader.ngrams();
    }

    boolean has(int id) {
        return id >= reader.index().size();
    }

    String text(int id) {
        return texts.get(id - reader.index().size());
    }

    /** The pairs of a sentence of the index with each sentence that can be made from it. */
    List<GrammarPair> pairsWith(int id, Analysis sentence) {
        List<GrammarPair> pairs = new ArrayList<>();
        for (Change change : language.grammar().changes()) {
            for (Analysis result : change.apply(sentence)) {
                String text = language.spelling().text(result);
                List<String> tokens = reader.tokenizer().tokens(text);
                if (!hasKnownBigrams(tokens) || reader.idOf(tokens) >= 0) {
                    continue;
                }
                Analysis made = language.analyser().analyse(text);
                if (language.grammar().fault(made).isPresent()) {
                    continue;
                }
                if (change.unmarks()) {
                    pairs.add(new GrammarPair(idOf(text, tokens), id, change, made, sentence));
                } else {
                    new Changes(language)
                            .between(made, sentence, change.phenomenon(), true)
                            .ifPresent(
                                    back -> pairs.add(new GrammarPair(id, idOf(text, tokens), back, sentence, made)));
                }
            }
        }
        return pairs;
    }

    /** Whether the corpus has each two neighbouring tokens. That rules out most of what nobody would say. */
    private boolean hasKnownBigrams(List<String> tokens) {
        return IntStream.range(1, tokens.size()).allMatch(i -> {
            long second = Ngrams.prepend(Ngrams.EMPTY, ngrams.weight(tokens.get(i)));
            return ngrams.count(Ngrams.prepend(second, ngrams.weight(tokens.get(i - 1)))) > 0;
        });
    }

    private int idOf(String text, List<String> tokens) {
        return idOfTokens.computeIfAbsent(tokens, unused -> {
            texts.add(text);
            return reader.index().size() + texts.size() - 1;
        });
    }
}
