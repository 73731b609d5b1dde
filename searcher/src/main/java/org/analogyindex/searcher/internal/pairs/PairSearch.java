package org.analogyindex.searcher.internal.pairs;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.internal.phenomena.GrammarPairs;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.jspecify.annotations.Nullable;

/** Answers the queries for pairs and edits of one index. Thread-safe. */
public final class PairSearch {
    /** A corpus with more analogies than this has nearly every edit of a tie as a stored short side too. */
    private static final long MOST_TIE_WORK = 100_000;

    private final IdIndex index;
    private final long wide;
    private final RecentAnswers<EditQuery, FoundPairs> recent = new RecentAnswers<>();

    public PairSearch(IdIndex index) {
        this(index, SmallEditSearch.WIDE);
    }

    /** Takes the work beyond which a query is wide. */
    PairSearch(IdIndex index, long wide) {
        this.index = index;
        this.wide = wide;
    }

    public PairList pairs(EditQuery query) {
        if (!query.hasPattern()) {
            throw new BadInputException(
                    "edit",
                    "pairs are listed by their edit",
                    Hint.of(
                            "give %s, %s, %s or %s; %s lists the commonest edits",
                            Hint.option("phenomenon"),
                            Hint.option("edit"),
                            Hint.option("adds"),
                            Hint.option("of"),
                            Hint.operation("edits")));
        }
        FoundPairs found = find(query);
        return new PairList(
                found, new PairTexts(index, found.isCounted() ? found.size() : index.size()), found.isCounted());
    }

    /** The edits of a query, lazily. */
    public Stream<EditCount> edits(EditQuery query) {
        IdReader context = index.newReader();
        EditFilter filter = EditFilter.of(query, new EditSyntax(context));
        if (!query.hasPattern()) {
            EditBatches batches = new EditBatches(context, filter);
            PairTexts texts = new PairTexts(index, 0);
            return LazyStreams.until(() -> batches.next(texts));
        }
        FoundPairs found = find(query);
        if (found.isCounted() || query.phenomenon() != null) {
            return counts(found.byEdit());
        }
        List<EditCount> leading =
                counts(LeadingEdits.of(context, filter, found)).toList();
        Set<List<String>> examples =
                leading.stream().map(edit -> List.of(edit.a(), edit.b())).collect(Collectors.toSet());
        Iterator<EditCount> first = leading.iterator();
        Lazy<Iterator<EditCount>> others = new Lazy<>(() -> counts(found.byEdit())
                .filter(edit -> !examples.contains(List.of(edit.a(), edit.b())))
                .iterator());
        return LazyStreams.until(() -> first.hasNext()
                ? first.next()
                : others.get().hasNext() ? others.get().next() : null);
    }

    /**
     * Visits the pairs of a query as ids. With no pattern they are those of the short sides' edits, both ways, as far
     * as those have at most so many tokens.
     *
     * @param leastPairs above two, it visits just the stored ratio classes that have so many pairs. That is much
     *     quicker on a large corpus, and such a class lacks hardly any pair of its edit.
     */
    public void forEachPair(EditQuery query, int maxTokens, int leastPairs, IdReader.PairVisitor visitor) {
        if (query.hasPattern()) {
            pairs(query).readUpTo(Integer.MAX_VALUE).stream().forEach(pair -> visitor.visit(pair.aId(), pair.bId()));
            return;
        }
        IdReader context = index.newReader();
        EditQuery small = query.withMaxTokens(Math.min(query.maxTokens(), maxTokens));
        EditFilter filter = EditFilter.of(small, new EditSyntax(context));
        if (leastPairs > 2) {
            RatioCursor classes = RatioCursor.all(context, leastPairs);
            for (RatioClass stored = classes.next(); stored != null; stored = classes.next()) {
                Deadline.check();
                if (filter.accepts(
                        TokenEdit.between(stored.firstTokens(0), stored.secondTokens(0)), context.tokenTable())) {
                    for (int pair = 0; pair < stored.size(); pair++) {
                        visitor.visit(stored.first(pair), stored.second(pair));
                        visitor.visit(stored.second(pair), stored.first(pair));
                    }
                }
            }
            return;
        }
        ShortSideEdits edits = new ShortSideEdits(context, filter);
        visitBothWays(edits::next, visitor);
        if (edits.tieWork() <= MOST_TIE_WORK) {
            visitBothWays(edits::nextTied, visitor);
        }
    }

    private static void visitBothWays(Supplier<@Nullable EditPairs> edits, IdReader.PairVisitor visitor) {
        for (EditPairs edit = edits.get(); edit != null; edit = edits.get()) {
            Deadline.check();
            for (int pair = 0; pair < edit.size(); pair++) {
                visitor.visit(edit.first(pair), edit.second(pair));
                visitor.visit(edit.second(pair), edit.first(pair));
            }
        }
    }

    private Stream<EditCount> counts(SortedPairs found) {
        PairTexts texts = new PairTexts(index, found.edits());
        return IntStream.range(0, found.edits()).mapToObj(edit -> texts.count(found, edit));
    }

    /** The first of the queries near this one that is found to match anything. */
    public Optional<EditQuery> suggest(EditQuery query) {
        return query.phenomenon() != null || query.sentence() != null
                ? Optional.empty()
                : index.with(context -> new NearbyQueries(context).firstThatMatches(query));
    }

    private FoundPairs find(EditQuery query) {
        return recent.get(query, () -> index.with(context -> search(context, query)));
    }

    private FoundPairs search(IdReader context, EditQuery query) {
        EditFilter filter = EditFilter.of(query, new EditSyntax(context));
        GrammarPairs grammar = query.phenomenon() == null ? null : GrammarPairs.of(index, query.phenomenon());
        String sentence = query.sentence();
        if (sentence == null && query.edits().isEmpty()) {
            if (grammar != null) {
                return new PhenomenonPairs(index, grammar, filter);
            }
            SmallEditSearch search = new SmallEditSearch(context, filter);
            return search.isWiderThan(wide) ? search.smallestFirst() : search.whole();
        } else if (sentence == null && grammar == null) {
            return ofEdits(context, query, filter);
        }
        int first = sentence == null ? -1 : idOf(sentence, context);
        LongStream pairs = query.edits().isEmpty()
                ? LongStream.of(PairsOfSentence.find(context, first, filter))
                : ofEdits(context, query, filter).unsorted().filter(pair -> first < 0 || IntPair.first(pair) == first);
        if (grammar != null) {
            // A sentence that was asked for is always first, be it marked or not.
            pairs = pairs.filter(pair -> grammar.connects(IntPair.first(pair), IntPair.second(pair), context)
                    || (first >= 0 && grammar.connects(IntPair.second(pair), IntPair.first(pair), context)));
        }
        return PairGrouper.sort(index, pairs.toArray());
    }

    private SortedPairs ofEdits(IdReader context, EditQuery query, EditFilter filter) {
        try (PairBudget budget = new PairBudget()) {
            SortedPairs.Builder found = new SortedPairs.Builder(budget);
            if (query.edits().size() == 1
                    && !EditSyntax.hasArrow(query.edits().get(0))
                    && suggest(query).isPresent()) {
                return found.build(); // "-ed" is no edit, but a suggestion helps more than an error would.
            }
            PairFinder finder = new PairFinder(context);
            TokenTable tokens = context.tokenTable();
            Set<TokenEdit> seen = new HashSet<>();
            for (String written : query.edits()) {
                for (EditPairs pairs : finder.matching(written)) {
                    if (filter.accepts(pairs.edit(), tokens) && seen.add(pairs.edit())) {
                        found.add(pairs);
                    }
                }
            }
            return found.build();
        }
    }

    private int idOf(String sentence, IdReader context) {
        int id = context.idOf(index.tokenizer().tokensOfGiven(sentence, "sentence"));
        if (id < 0) {
            throw new BadInputException(
                    "of",
                    "that sentence is not in this corpus, so it has no pairs",
                    Hint.of("%s takes any sentence, and shows similar ones", Hint.operation("find")));
        }
        return id;
    }
}
