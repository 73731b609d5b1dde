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
    private final IdReader context;
    private final AnalogyTranslator translator;
    private final FoundGroups groups;
    private final int a;
    private final long offset;
    private final long end;
    private long seen;

    private IndexedFind(IdReader context, AnalogyTranslator translator, int a, String text, long offset, long end) {
        this.context = context;
        this.translator = translator;
        this.a = a;
        this.offset = offset;
        this.end = end;
        groups = new FoundGroups(context, text, context.index().isTable() ? context.unambiguousText(a) : text);
    }

    /** One page, with {@code text} standing for the sentence. */
    public static Found page(
            IdReader context, AnalogyTranslator translator, int sentence, String text, long offset, int limit) {
        long stored = context.analogiesOf(sentence);
        long end = offset >= stored ? stored : Math.min(stored, offset + limit);
        IndexedFind find = new IndexedFind(context, translator, sentence, text, offset, end);
        if (offset < stored || translator.filters()) {
            SentenceAnalogies.forEach(context, sentence, find::take);
        }
        long total = translator.filters() ? find.seen : stored;
        String mask = context.tokenizer().maskRule();
        return new Found(text, true, total, true, offset, find.groups.list(), List.of(), mask);
    }

    private boolean take(int b, int c, int d) {
        List<List<String>> translations = translator.of(a, b, c, d);
        if (translations != null && seen++ >= offset && seen <= end) {
            groups.add(b, context.text(c), context.text(d), translations);
        }
        return seen < end || translator.filters();
    }
}
