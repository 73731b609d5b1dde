package org.analogyindex.research.internal.grammar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.phenomena.GrammarPair;

/**
 * Sentences that the corpus lacks, which the lexicon makes from its own by one change. A small corpus seldom has all
 * four of {@code I am late}, {@code I was late}, {@code We are late} and {@code We were late}. If it has two, these can be
 * the choices, and the others can be asked. Their ids follow those of the index.
 */
final class MadeSentences {
    private static final int MODELS_IN_A_PART = 64;
    private static final int BYTES_OF_A_DRAFT = 1000;

    private final IdIndex index;
    private final Language language;
    private final Changes changes;
    private final List<String> texts = new ArrayList<>();
    private final Map<List<String>, Integer> idOfTokens = new HashMap<>();

    /** A made sentence, and the pair that it will be in once it has an id. */
    private record Draft(String text, List<String> tokens, IntFunction<GrammarPair> pair) {}

    MadeSentences(IdIndex index, Language language) {
        this.index = index;
        this.language = language;
        changes = new Changes(language);
    }

    boolean has(int id) {
        return id >= index.size();
    }

    String text(int id) {
        return texts.get(id - index.size());
    }

    /** The pairs of some sentences of the index with each sentence that can be made from them. It works on all cores. */
    List<GrammarPair> pairsWith(List<Integer> models) {
        List<GrammarPair> pairs = new ArrayList<>();
        OrderedParts.<Draft>overRange(
                        models.size(),
                        MODELS_IN_A_PART,
                        (from, to) -> models.subList(from, to).stream()
                                .flatMap(id -> index.with(reader -> drafts(id, reader)).stream()),
                        draft -> BYTES_OF_A_DRAFT)
                .forEach(Parallel.allCores(), draft -> pairs.add(draft.pair.apply(idOf(draft))));
        return pairs;
    }

    private List<Draft> drafts(int id, IdReader reader) {
        Analysis sentence = language.analyser().analyse(reader.text(id));
        List<Draft> drafts = new ArrayList<>();
        for (Change change : language.grammar().changes()) {
            for (Analysis result : change.apply(sentence)) {
                String text = language.spelling().text(result);
                List<String> tokens = reader.tokenizer().tokens(text);
                if (!hasKnownBigrams(tokens, reader.ngrams()) || reader.idOf(tokens) >= 0) {
                    continue;
                }
                Analysis made = language.analyser().analyse(text);
                if (language.grammar().fault(made).isPresent()) {
                    continue;
                }
                if (change.unmarks()) {
                    drafts.add(new Draft(
                            text, tokens, madeId -> new GrammarPair(madeId, id, change, () -> made, sentence)));
                } else {
                    changes.between(made, sentence, change.phenomenon(), true)
                            .ifPresent(back -> drafts.add(new Draft(
                                    text, tokens, madeId -> new GrammarPair(id, madeId, back, () -> sentence, made))));
                }
            }
        }
        return drafts;
    }

    /** Whether the corpus has each two neighbouring tokens. That rules out most of what nobody would say. */
    private static boolean hasKnownBigrams(List<String> tokens, Ngrams ngrams) {
        return IntStream.range(1, tokens.size()).allMatch(i -> {
            long second = Ngrams.prepend(Ngrams.EMPTY, ngrams.weight(tokens.get(i)));
            return ngrams.count(Ngrams.prepend(second, ngrams.weight(tokens.get(i - 1)))) > 0;
        });
    }

    private int idOf(Draft draft) {
        return idOfTokens.computeIfAbsent(draft.tokens, unused -> {
            texts.add(draft.text);
            return index.size() + texts.size() - 1;
        });
    }
}
