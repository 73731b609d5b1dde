package org.analogyindex.searcher.internal.find;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.analogyindex.searcher.internal.find.UnseenSearch.Hit;
import org.analogyindex.searcher.internal.ids.AnalogyTranslator;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Translations;

/**
 * Answers {@code find} for a sentence that is not in the index, with the index's model and mask held fixed.
 *
 * @param steps the work budget, in signature lookups
 */
public record UnseenFind(IdReader context, long steps) {
    /** The usual budget. It counts work and not time, so that an answer is the same on every machine. */
    public static final long STEPS = 150_000_000;

    /** A page of the sentence's analogies, or the nearest sentences if none was found. */
    public Found page(String sentence, long offset, int limit, Translations translations) {
        AnalogyTranslator translator = new AnalogyTranslator(context, translations);
        List<String> tokens = context.tokenizer().tokens(sentence);
        TokenTable table = context.tokenTable();
        int[] ids = table.ids(tokens);
        Set<Hit> hits = Set.of();
        boolean complete = true;
        // B and C between them hold every token of the sentence, so one that the index lacks settles the matter.
        // So does asking for analogies in translation, since the sentence has none.
        if (!translator.filters() && table.hasAll(ids)) {
            UnseenSearch search = new UnseenSearch(context, table, tokens, steps);
            hits = search.run();
            complete = search.isComplete();
        }
        return new Found(
                sentence,
                false,
                hits.size(),
                complete,
                offset,
                groups(sentence, cleanestFirst(hits, offset, limit), translator),
                hits.isEmpty() ? SimilarSentences.to(context, sentence, ids) : List.of(),
                context.tokenizer().maskRule());
    }

    private static List<Hit> cleanestFirst(Set<Hit> hits, long offset, int limit) {
        Int2IntOpenHashMap sizes = new Int2IntOpenHashMap();
        hits.forEach(hit -> sizes.addTo(hit.b(), 1));
        return hits.stream()
                .sorted(Comparator.comparingInt(Hit::distance)
                        .thenComparingInt(hit -> -sizes.get(hit.b()))
                        .thenComparingInt(Hit::b)
                        .thenComparingInt(Hit::c)
                        .thenComparingInt(Hit::d))
                .skip(offset)
                .limit(limit)
                .toList();
    }

    private List<Found.Group> groups(String sentence, List<Hit> hits, AnalogyTranslator translator) {
        FoundGroups groups = new FoundGroups(context, sentence, sentence);
        for (Hit hit : hits) {
            boolean itself = hit.d() == UnseenSearch.ITSELF;
            List<List<String>> translations = Objects.requireNonNull(translator.of(
                    AnalogyTranslator.UNINDEXED, hit.b(), hit.c(), itself ? AnalogyTranslator.UNINDEXED : hit.d()));
            groups.add(hit.b(), context.text(hit.c()), itself ? sentence : context.text(hit.d()), translations);
        }
        return groups.list();
    }
}
