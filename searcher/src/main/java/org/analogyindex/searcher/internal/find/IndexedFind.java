package org.analogyindex.searcher.internal.find;

import java.util.List;
import org.analogyindex.searcher.internal.ids.AnalogyTranslator;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.SentenceAnalogies;
import org.analogyindex.searcher.result.Found;

/**
 * Lists a page of the analogies of an indexed sentence. Nothing after the page is computed, unless only some analogies are
 * wanted: their total is not stored.
 */
public final class IndexedFind {
    private IndexedFind() {}

    /** One page, with {@code text} standing for the sentence. */
    public static Found page(IdReader context, int a, String text, FindPage page) {
        AnalogyTranslator translator = new AnalogyTranslator(context, page.translations());
        long stored = context.analogiesOf(a);
        FoundGroups groups = new FoundGroups(context, text, page, stored);
        if (page.offset() < stored || translator.filters()) {
            SentenceAnalogies.forEach(context, a, (b, c, d) -> {
                List<List<String>> translations = translator.of(a, b, c, d);
                boolean wantsMore = translations == null || groups.offer(b, c, d, translations);
                return (wantsMore && groups.seen() < stored) || translator.filters();
            });
        }
        return new Found(
                text,
                true,
                translator.filters() ? groups.seen() : stored,
                true,
                page.offset(),
                groups.list(context.index().isTable() ? context.unambiguousText(a) : text),
                List.of(),
                context.tokenizer().maskRule(),
                context.translations(a));
    }
}
