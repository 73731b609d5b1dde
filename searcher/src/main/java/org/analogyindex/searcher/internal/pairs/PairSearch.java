package org.analogyindex.searcher.internal.pairs;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;

/** Answers the queries for pairs and edits of one index. Thread-safe. */
public final class PairSearch {
    private final IdIndex index;
    private final RecentAnswers<EditQuery, FoundPairs> recent = new RecentAnswers<>();

    public PairSearch(IdIndex index) {
        this.index = index;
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
        return new PairTexts(index, found.size()).pairs(found);
    }

    /** The edits of a query, lazily. */
    public Stream<EditCount> edits(EditQuery query) {
        if (query.hasPattern()) {
            SortedPairs found = find(query).all();
            PairTexts texts = new PairTexts(index, found.edits());
            return IntStream.range(0, found.edits()).mapToObj(edit -> texts.count(found, edit));
        }
        IdReader context = index.newReader();
        EditBatches batches = new EditBatches(context, EditFilter.of(query, new EditSyntax(context)));
        PairTexts texts = new PairTexts(index, 0);
        return LazyStreams.until(() -> batches.next(texts));
    }

    /** The first of the queries near this one that matches anything. */
    public Optional<EditQuery> suggest(EditQuery query) {
        return index.with(context -> new NearbyQueries(context).of(query)).stream()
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
            try (PairBudget budget = new PairBudget()) {
                return index.with(context -> search(context, query, budget));
            }
        });
    }

    private FoundPairs search(IdReader context, EditQuery query, PairBudget budget) {
        EditFilter filter = EditFilter.of(query, new EditSyntax(context));
        if (query.edits().isEmpty()) {
            return SmallEditSearch.run(context, filter, budget);
        }
        SortedPairs.Builder found = new SortedPairs.Builder(budget);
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
        return FoundPairs.of(found.build());
    }
}
