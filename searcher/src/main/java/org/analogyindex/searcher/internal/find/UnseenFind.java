package org.analogyindex.searcher.internal.find;

import java.util.List;
import java.util.Objects;
import org.analogyindex.searcher.internal.ids.AnalogyTranslator;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.result.Found;

/**
 * Answers {@code find} for a sentence that is not in the index, with the index's model and mask held fixed.
 *
 * @param steps the work budget, in signature lookups
 */
public record UnseenFind(IdReader context, long steps) {
    /** The usual budget. It counts work and not time, so that an answer is the same on every machine. */
    public static final long STEPS = 150_000_000;

    /** A page of the sentence's analogies, or the nearest sentences if none was found. */
    public Found page(String sentence, FindPage page) {
        AnalogyTranslator translator = new AnalogyTranslator(context, page.translations());
        List<String> tokens = context.tokenizer().tokens(sentence);
        TokenTable table = context.tokenTable();
        int[] ids = table.ids(tokens);
        UnseenHits hits = new UnseenHits();
        boolean complete = true;
        // B and C between them hold every token of the sentence, so one that the index lacks settles the matter.
        // So does asking for analogies in translation, since the sentence has none.
        if (!translator.filters() && table.hasAll(ids)) {
            UnseenSearch search = new UnseenSearch(context, table, tokens, steps);
            hits = search.run();
            complete = search.isComplete();
        }
        FoundGroups groups = new FoundGroups(context, sentence, page, hits.size());
        hits.forEach((b, c, d) -> {
            int translatedD = d == UnseenSearch.ITSELF ? AnalogyTranslator.UNINDEXED : d;
            return groups.offer(
                    b, c, d, Objects.requireNonNull(translator.of(AnalogyTranslator.UNINDEXED, b, c, translatedD)));
        });
        return new Found(
                sentence,
                false,
                hits.size(),
                complete,
                page.offset(),
                groups.list(sentence),
                hits.size() == 0 ? SimilarSentences.to(context, sentence, ids) : List.of(),
                context.tokenizer().maskRule(),
                List.of());
    }
}
