package org.analogyindex.searcher.internal.generate;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.lang.ref.SoftReference;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.internal.ids.AnalogyTranslator;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.pairs.PairSearch;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.NewSentence;
import org.jspecify.annotations.Nullable;

/** Lists the new sentences of one index. Thread-safe. */
public final class NewSentences {
    /** The most words that go, or that come, unless a query names its edits. */
    private static final int LONGEST_SIDE = 3;

    /** About what a word comes to as a lemma and its features. */
    private static final int TOKENS_OF_A_WORD = 5;

    /** A larger corpus has more pairs by chance. So a swap that was not named needs one for so many sentences. */
    private static final int SENTENCES_FOR_A_PAIR = 50_000;

    private static final int SWAPS_IN_A_PART = 8;
    private static final int BYTES_OF_A_RESULT = 600;
    private static final int BYTES_OF_A_PAIR = 50;
    private static final int BYTES_OF_A_KEY = 80;

    private final IdIndex index;
    private final PairSearch pairs;

    /** Kept for the next page of a listing, or the next sentence that a user looks at. */
    private volatile SoftReference<@Nullable Learnt> last = new SoftReference<>(null);

    /** What the corpus teaches for a query, whatever its seeds and its limit are. */
    private record Learnt(
            GenerateQuery query,
            SwapMaker maker,
            List<Swap.Supported> swaps,
            @Nullable SwapTranslator translator) {}

    public NewSentences(IdIndex index, PairSearch pairs) {
        this.index = index;
        this.pairs = pairs;
    }

    /** Each new sentence once, the best supported first. The swaps are found at once, and made as the stream is read. */
    public Stream<NewSentence> stream(GenerateQuery query) {
        if (query.translated()) {
            AnalogyTranslator.requireTranslations(index);
        }
        if (query.from() != null) {
            query.from().forEach(seed -> index.tokenizer().tokensOfGiven(seed, "from"));
        }
        Learnt learnt = learnt(query.withFrom(null).withPerEdit(1));
        Neighbours own = learnt.maker.ownSeeds();
        Neighbours seeds = query.from() == null ? own : new Neighbours(own.corpus.withSentences(query.from()));
        Set<String> seen = new HashSet<>();
        if (query.from() != null) {
            query.from().forEach(seed -> seen.add(key(seed, own.corpus)));
        }
        Heap.Reservation memory = new Heap.Reservation();
        OrderedParts.RangeLister<NewSentence> lister = (from, to) -> LazyStreams.flatMap(
                learnt.swaps.subList(from, to),
                swap -> made(swap, seeds, learnt).limit(query.perEdit()));
        return OrderedParts.overRange(learnt.swaps.size(), SWAPS_IN_A_PART, lister, made -> BYTES_OF_A_RESULT).stream(
                        part -> false)
                .filter(made -> {
                    reserve(memory, BYTES_OF_A_KEY + made.d().length());
                    return seen.add(key(made.d(), own.corpus));
                })
                .onClose(memory::close);
    }

    private Stream<NewSentence> made(Swap.Supported supported, Neighbours seeds, Learnt learnt) {
        Deadline.check();
        WordCorpus corpus = learnt.maker.ownSeeds().corpus;
        SwapMaker.Shown swap = learnt.maker.new Shown(supported);
        IntFunction<SwapMaker.@Nullable Made> maker = place -> swap.at(seeds.corpus, place, this::isNew);
        if (learnt.translator != null) {
            return learnt.translator.translate(supported, () -> swap.placesIn(seeds), maker);
        }
        return swap.placesIn(seeds)
                .mapToObj(maker)
                .filter(Objects::nonNull)
                .map(made -> new NewSentence(
                        corpus.text(made.a()),
                        corpus.text(made.b()),
                        seeds.corpus.text(made.c()),
                        made.d(),
                        supported.support(),
                        List.of()));
    }

    private boolean isNew(String text) {
        return index.with(reader -> reader.idOf(index.tokenizer().tokens(text))) < 0;
    }

    private static String key(String text, WordCorpus corpus) {
        return String.join(" ", corpus.tokenizer.tokens(text));
    }

    private Learnt learnt(GenerateQuery query) {
        Learnt known = last.get();
        if (known == null || !known.query.equals(query)) {
            known = learn(query);
            last = new SoftReference<>(known);
        }
        return known;
    }

    private Learnt learn(GenerateQuery query) {
        try (Heap.Reservation memory = new Heap.Reservation()) {
            boolean isNamed = query.edits().hasPattern();
            int leastSupport = Math.max(Swap.LEAST_SUPPORT, isNamed ? 0 : index.size() / SENTENCES_FOR_A_PAIR);
            // A mark that comes or goes alone mostly makes a typing error, so it must be asked for.
            EditQuery edits = isNamed ? query.edits() : query.edits().withPunctuation(false);
            int mostTokens = 2 * LONGEST_SIDE * (index.tokenizer().hasAnalyses() ? TOKENS_OF_A_WORD : 1);
            IntList shown = new IntArrayList();
            Lazy<SentenceFilter> filter = new Lazy<>(
                    () -> new SentenceFilter(WordCorpus.of(index), index.language(), query.attestedNgrams()));
            List<Runnable> jobs = List.of(
                    () -> pairs.forEachPair(edits, mostTokens, leastSupport, (a, b) -> {
                        reserve(memory, BYTES_OF_A_PAIR);
                        return shown.add(a) && shown.add(b);
                    }),
                    filter::get);
            Parallel.run(
                    Parallel.allCores(), jobs.size(), () -> job -> jobs.get(job).run());
            WordCorpus corpus = filter.get().corpus;
            return new Learnt(
                    query,
                    new SwapMaker(filter.get()),
                    Swap.shownBy(shown, corpus, isNamed ? Integer.MAX_VALUE : LONGEST_SIDE, leastSupport),
                    query.translated() ? new SwapTranslator(index, corpus, query.attestedNgrams()) : null);
        }
    }

    static void reserve(Heap.Reservation memory, long bytes) {
        if (!memory.tryAdd(bytes)) {
            throw new OutOfResourcesException(
                    "making new sentences from this corpus needs more memory",
                    Hint.of("allow more with %s", Heap.twiceAsLarge()));
        }
    }
}
