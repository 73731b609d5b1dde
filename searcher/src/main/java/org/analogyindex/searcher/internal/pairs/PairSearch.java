package org.analogyindex.searcher.internal.pairs;

import java.util.AbstractList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/** Answers the queries for pairs and edits of one index. Thread-safe. */
public final class PairSearch {
    private final IndexStore store;
    private final QueryContextPool contexts;
    private final Differences differences;
    private final RecentAnswers recent = new RecentAnswers();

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
        return new PairRows(find(query));
    }

    /** The edits of a query, lazily. */
    public Stream<EditCount> edits(EditQuery query) {
        if (query.hasPattern()) {
            SortedPairs found = find(query);
            return IntStream.range(0, found.edits()).mapToObj(edit -> count(found, edit));
        }
        store.verifyChecksums();
        QueryContext context = new QueryContext(store);
        EditBatches batches =
                new EditBatches(context, contexts::signatures, EditFilter.of(query, new EditSyntax(context)));
        return LazyStreams.until(new Supplier<@Nullable EditCount>() {
            private SortedPairs batch = recent.get(query, () -> batches.get(0));
            private int number;
            private int given;

            @Override
            public @Nullable EditCount get() {
                if (given > 0 && given == batch.edits()) {
                    batch = batches.get(++number);
                    given = 0;
                }
                return given < batch.edits() ? count(batch, given++) : null;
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

    private SortedPairs find(EditQuery query) {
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

    private SortedPairs search(QueryContext context, EditQuery query) {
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
        return found.build();
    }

    private EditCount count(SortedPairs found, int edit) {
        return contexts.with(context -> {
            String a = context.texts().of(found.example(edit).first());
            String b = context.texts().of(found.example(edit).second());
            return new EditCount(differences.editOfCounts(a, b), found.count(edit), a, b);
        });
    }

    private final class PairRows extends AbstractList<MinimalPair> implements RandomAccess {
        private final SortedPairs found;

        /** The edit of the row that was read last, which the next row mostly shares. */
        private volatile @Nullable NumberedEdit last;

        private record NumberedEdit(int number, Edit edit) {}

        PairRows(SortedPairs found) {
            this.found = found;
        }

        @Override
        public int size() {
            return found.size();
        }

        @Override
        public MinimalPair get(int pair) {
            SortedPairs.Row row = found.get(pair);
            int number = row.edit();
            NumberedEdit known = last;
            Edit example = known != null && known.number() == number
                    ? known.edit()
                    : count(found, number).edit();
            last = new NumberedEdit(number, example);
            Edit edit = new Edit(example.label(), example.removed(), example.added(), row.distance());
            return contexts.with(context -> {
                Source a = context.texts().originals(row.first()).get(0).source();
                Source b = context.texts().originals(row.second()).get(0).source();
                return new MinimalPair(
                        edit,
                        a.text(),
                        b.text(),
                        edit.distance(),
                        row.first(),
                        row.second(),
                        a,
                        b,
                        context.texts().translations(row.first()),
                        context.texts().translations(row.second()));
            });
        }
    }
}
