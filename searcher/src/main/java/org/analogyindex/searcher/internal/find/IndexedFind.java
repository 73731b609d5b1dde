package org.analogyindex.searcher.internal.find;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.store.internal.sentences.ShortSide;

/**
 * Lists a page of the analogies of an indexed sentence. Every analogy has a form with that sentence as A and with A:B as
 * a short side, so its stored short sides lead to all of them. Nothing after the page is computed.
 */
public final class IndexedFind {
    private final QueryContext context;
    private final QueryContext.Scratch scratch;
    private final int a;
    private final int[] tokensOfA;
    private final String textOfA;
    private final long offset;
    private final long end;
    private long seen;

    private IndexedFind(QueryContext context, int sentence, String text, long offset, long end) {
        this.context = context;
        scratch = context.scratch();
        a = sentence;
        tokensOfA = context.tokens().of(sentence);
        textOfA = text;
        this.offset = offset;
        this.end = end;
    }

    /** The groups of one page, with {@code text} standing for the sentence. */
    public static List<Found.Group> page(QueryContext context, int sentence, String text, long offset, int limit) {
        long left = context.ratios().analogiesOf(sentence) - offset;
        if (left <= 0) {
            return List.of();
        }
        return new IndexedFind(context, sentence, text, offset, offset + Math.min(left, limit)).groups();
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
            return seen < end;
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
            if (isListed(side, tokensOfB, c, d) && seen++ >= offset) {
                found.add(new Analogy(
                        textOfA, textOfB, context.texts().of(c), context.texts().of(d)));
            }
            return seen < end;
        });
        return found;
    }

    private boolean isListed(ShortSide side, int[] tokensOfB, int c, int d) {
        int[] tokensOfC = context.tokens().of(c);
        int across = scratch.fromA().to(tokensOfC);
        int b = side.partner();
        if (!ListedForm.fromA(side.distance(), across, b, c) || (c == b && d == a)) {
            return false;
        }
        int[] tokensOfD = context.tokens().of(d);
        return across == scratch.fromB().to(tokensOfD)
                && scratch.balance().holds(tokensOfA, tokensOfB, tokensOfC, tokensOfD);
    }
}
