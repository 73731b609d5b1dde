package org.analogyindex.searcher.internal.query;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * Steps through every analogy of an index once, class by class from the largest, with A:B as a short side. It holds one
 * class in memory at a time. Not thread-safe.
 */
public final class AnalogyWalk {
    private final QueryContext context;
    private final IntUnaryOperator ranks;
    private final Distance fromA;
    private final Distance fromB;
    private final Deque<RatioClass> waiting = new ArrayDeque<>();
    private @Nullable RatioKey nextKey;

    private RatioClass pairs = new RatioClass(0, false);
    private @Nullable String[] texts = {};
    private int left;
    private int right;
    private int across;

    public AnalogyWalk(IndexStore store) {
        store.verifyChecksums();
        context = new QueryContext(store);
        ranks = context.ratios()::rankOf;
        fromA = context.scratch().fromA();
        fromB = context.scratch().fromB();
        nextKey = context.ratios().largest(Integer.MAX_VALUE);
    }

    /** Moves to the next analogy. Returns false after the last. */
    public boolean next() {
        do {
            while (++right < pairs.size()) {
                if (isListedHere()) {
                    return true;
                }
            }
        } while (nextLeft());
        return false;
    }

    public int a() {
        return pairs.first(left);
    }

    public int b() {
        return pairs.second(left);
    }

    public int c() {
        return pairs.first(right);
    }

    public int d() {
        return pairs.second(right);
    }

    /** d(A,C), which is at least d(A,B). */
    public int across() {
        return across;
    }

    /** Moves to the next analogy that a translator keeps, and gives it as text. Returns null after the last. */
    public @Nullable Analogy next(AnalogyTranslator translator) {
        while (next()) {
            List<List<String>> translations = translator.of(a(), b(), c(), d());
            if (translations != null) {
                return analogy(translations);
            }
        }
        return null;
    }

    private Analogy analogy(List<List<String>> translations) {
        return new Analogy(
                text(2 * left, a()),
                text(2 * left + 1, b()),
                text(2 * right, c()),
                text(2 * right + 1, d()),
                translations);
    }

    private String text(int slot, int sentence) {
        String text = texts[slot];
        if (text == null) {
            text = context.texts().of(sentence);
            texts[slot] = text;
        }
        return text;
    }

    private boolean nextLeft() {
        if (++left + 1 >= pairs.size()) {
            while (waiting.isEmpty() && nextKey != null) {
                waiting.addAll(RatioClass.read(context, nextKey));
                nextKey = context.ratios().after(nextKey);
            }
            if (waiting.isEmpty()) {
                return false;
            }
            pairs = waiting.remove();
            texts = new String[2 * pairs.size()];
            left = 0;
        }
        right = left;
        fromA.from(pairs.firstTokens(left));
        fromB.from(pairs.secondTokens(left));
        return true;
    }

    private boolean isListedHere() {
        across = fromA.to(pairs.firstTokens(right));
        // A symmetric class also holds B : A :: D : C, which is the same analogy.
        return ListedForm.inIndex(pairs.distance(), across, a(), b(), c(), d(), ranks)
                && (!pairs.isSymmetric() || ListedForm.isBeforeMirror(a(), b(), c(), d()))
                && across == fromB.to(pairs.secondTokens(right));
    }
}
