package org.analogyindex.searcher.internal.find;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.internal.query.AnalogyTranslator;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.store.internal.sentences.ShortSide;

/**
 * Lists a page of the analogies of an indexed sentence. Every analogy has a form with that sentence as A and with A:B as
 * a short side, so its stored short sides lead to all of them. Nothing after the page is computed, unless only some analogies are wanted: their total is not stored.
 */
public final class IndexedFind {
    private final QueryContext context;
    private final QueryContext.Scratch scratch;
    private final AnalogyTranslator translator;
    private final int a;
    private final int[] tokensOfA;
    private final String textOfA;
    private final long offset;
    private final long end;
    private long seen;

    private IndexedFind(
            QueryContext context, AnalogyTranslator translator, int sentence, String text, long offset, long end) {
        this.translator = translator;
        this.context = context;
        scratch = context.scratch();
        a = sentence;
        tokensOfA = context.tokens().of(sentence);
        textOfA = text;
        this.offset = offset;
        this.end = end;
    }

    /** One page, with {@code text} standing for the sentence. */
    public static Found page(
            QueryContext context, AnalogyTranslator translator, int sentence, String text, long offset, int limit) {
        long stored = context.ratios().analogiesOf(sentence);
        long end = offset >= stored ? stored : Math.min(stored, offset + limit);
        IndexedFind find = new IndexedFind(context, translator, sentence, text, offset, end);
        List<Found.Group> groups = offset < stored || translator.filters() ? find.groups() : List.of();
        String mask = context.tokenizer().maskRule();
        return new Found(text, true, translator.filters() ? find.seen : stored, true, offset, groups, List.of(), mask);
    }

    private boolean goesOn() {
        return seen < end || translator.filters();
    }

    private List<Found.Group> groups() {
        List<Found.Group> groups = new ArrayList<>();
        Differences differences = new Differences(context.tokenizer());
        scratch.fromA().from(tokensOfA);
        context.ratios().forEachSide(a, side -> {
            List<Analogy> analogies = analogies(side);
            if (!analogies.isEmpty()) {
                groups.add(new Found.Group(
                        differences.edit(textOfA, analogies.get(0).b()), List.copyOf(analogies)));
            }
            return goesOn();
        });
        return List.copyOf(groups);
    }

    private List<Analogy> analogies(ShortSide side) {
        List<Analogy> found = new ArrayList<>();
        int[] tokensOfB = context.tokens().of(side.partner());
        String textOfB = context.texts().of(side.partner());
        scratch.fromB().from(tokensOfB);
        context.ratios().forEachPair(side.key(), (first, second) -> {
            int c = side.isForward() ? first : second;
            int d = side.isForward() ? second : first;
            List<List<String>> translations =
                    isListed(side, tokensOfB, c, d) ? translator.of(a, side.partner(), c, d) : null;
            if (translations != null && seen++ >= offset && seen <= end) {
                found.add(new Analogy(
                        textOfA, textOfB, context.texts().of(c), context.texts().of(d), translations));
            }
            return goesOn();
        });
        return found;
    }

    private boolean isListed(ShortSide side, int[] tokensOfB, int c, int d) {
        int[] tokensOfC = context.tokens().of(c);
        int across = scratch.fromA().to(tokensOfC);
        int b = side.partner();
        if (!context.ratios().isListedFromA(side.distance(), across, a, b, c, d) || (c == b && d == a)) {
            return false;
        }
        int[] tokensOfD = context.tokens().of(d);
        return across == scratch.fromB().to(tokensOfD)
                && scratch.countCheck().holds(tokensOfA, tokensOfB, tokensOfC, tokensOfD);
    }
}
