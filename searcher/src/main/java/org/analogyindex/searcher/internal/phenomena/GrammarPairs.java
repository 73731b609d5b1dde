package org.analogyindex.searcher.internal.phenomena;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.pairs.Phenomenon;

/** Lists the pairs of some phenomena, in one pass over an index. Thread-safe. */
public final class GrammarPairs {
    /** The sentences that one thread reads at a time. */
    private static final int PART = 2048;

    private static final int BYTES_OF_A_PAIR = 1000;

    private final IdIndex index;
    private final Language language;
    private final List<Change> changes;

    public GrammarPairs(IdIndex index, Language language, Collection<Phenomenon> phenomena) {
        this.index = index;
        this.language = language;
        List<String> names = phenomena.stream().map(Phenomenon::toString).toList();
        changes = language.grammar().changes().stream()
                .filter(change -> change.unmarks() && names.contains(change.phenomenon()))
                .toList();
    }

    /**
     * Each pair once, in the order of the marked sentences. Read item by item, the stream does no more than it must. Asked
     * for all that is left, it works on all cores.
     */
    public Stream<GrammarPair> stream() {
        return OrderedParts.overRange(index.size(), PART, this::between, pair -> BYTES_OF_A_PAIR).stream(
                part -> index.size() <= PART);
    }

    private Stream<GrammarPair> between(int from, int to) {
        IdReader reader = index.newReader();
        PrimitiveIterator.OfInt sentences = IntStream.range(from, to).iterator();
        Queue<GrammarPair> found = new ArrayDeque<>();
        return LazyStreams.until(() -> {
            while (found.isEmpty() && sentences.hasNext()) {
                found.addAll(withMarked(sentences.nextInt(), reader));
            }
            return found.poll();
        });
    }

    /** The pairs in which a sentence is the marked one. */
    public List<GrammarPair> withMarked(int marked, IdReader reader) {
        Analysis sentence = language.analyser().analyse(reader.text(marked));
        List<GrammarPair> pairs = new ArrayList<>(0);
        for (Change change : changes) {
            for (Analysis plainer : change.apply(sentence)) {
                for (String text : language.spelling().texts(plainer)) {
                    int found = reader.idOf(index.tokenizer().tokens(text));
                    if (found >= 0 && found != marked && pairs.stream().noneMatch(pair -> pair.unmarked() == found)) {
                        Analysis ofFound = language.analyser().analyse(reader.text(found));
                        pairs.add(new GrammarPair(found, marked, change, ofFound, sentence));
                    }
                }
            }
        }
        return pairs;
    }
}
