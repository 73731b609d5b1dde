package org.analogyindex.searcher.internal.pairs;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.internal.query.RecentAnswers;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/** Answers the queries for pairs and edits of one index. Thread-safe. */
public final class PairSearch {
    private final IndexStore store;
    private final QueryContextPool contexts;
    private final Differences differences;
    private final RecentAnswers<EditQuery, FoundPairs> recent = new RecentAnswers<>();

    public PairSearch(IndexStore store, QueryContextPool contexts) {
        this.store = store;
        this.contexts = contexts;
        differences = new Differences(store.manifest().tokenizer());
    }

    /** The pairs of a query. The list holds their ids, and reads the text of a pair when it is asked for. */
    public List<MinimalPair> pairs(EditQuery query) {
        if (!query.hasPattern()) {
            throw new BadInputException(
                    "edit",
                    "pairs are listed by their edit",
                    Hint.of(
                            "give %s, %s or %s; %s lists the commonest edits",
                            Hint.option("edit"), Hint.option("adds"), Hint.option("removes"), Hint.operation("edits")));
        }
        FoundPairs found = find(query);
        return new PairTexts(contexts, differences, found.size()).pairs(found);
    }

    /** The edits of a query, lazily. */
    public Stream<EditCount> edits(EditQuery query) {
        if (query.hasPattern()) {
            SortedPairs found = find(query).all();
            PairTexts texts = new PairTexts(contexts, differences, found.edits());
            return IntStream.range(0, found.edits()).mapToObj(edit -> texts.count(found, edit));
        }
        store.verifyChecksums();
        QueryContext context = new QueryContext(store);
        EditBatches batches =
                new EditBatches(context, contexts::signatures, EditFilter.of(query, new EditSyntax(context)));
        PairTexts texts = new PairTexts(contexts, differences, 0);
        return LazyStreams.until(new Supplier<@Nullable EditCount>() {
            private SortedPairs batch =
                    recent.get(query, () -> FoundPairs.of(batches.get(0))).all();
            private int number;
            private int given;

            @Override
            public @Nullable EditCount get() {
                if (given > 0 && given == batch.edits()) {
                    batch = batches.get(++number);
                    given = 0;
                }
                return given < batch.edits() ? texts.count(batch, given++) : null;
            }
        });
    }

    /** The first of the queries near this one that matches anything. */
    public Optional<EditQuery> suggest(EditQuery query) {
        return contexts.with(context -> new NearbyQueries(context).of(query)).stream()
                .filter(nearby -> nearby.hasPattern() && !nearby.equals(query) && matchesAnything(nearby))
                .findFirst();
    }

    private boolean matchesAnything(EditQuery guess) {
        try {
            return find(guess).size() > 0;
        } catch (BadInputException | OutOfResourcesException e) {
            return false; // A guess that would be refused is no suggestion.
        }
    }

    private FoundPairs find(EditQuery query) {
        return recent.get(query, () -> {
            // A count is only as good as all that was read for it, so the checksums are verified, beside the search.
            Supplier<IndexStore> verified = Parallel.aside(Parallel.allCores(), () -> {
                store.verifyChecksums();
                return store;
            });
            try {
                return contexts.with(context -> search(context, query));
            } finally {
                var unused = verified.get();
            }
        });
    }

    private FoundPairs search(QueryContext context, EditQuery query) {
        EditFilter filter = EditFilter.of(query, new EditSyntax(context));
        if (query.edits().isEmpty()) {
            return SmallEditSearch.run(context, filter);
        }
        SortedPairs.Builder found = new SortedPairs.Builder();
        PairFinder finder = new PairFinder(context, contexts::signatures);
        Set<CountDifference> seen = new HashSet<>();
        for (String written : query.edits()) {
            for (EditPairs pairs : finder.matching(written)) {
                if (filter.accepts(pairs.edit()) && seen.add(pairs.edit())) {
                    found.add(pairs);
                }
            }
        }
        return FoundPairs.of(found.build());
    }
}
