package org.analogyindex.searcher.internal.query;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.DistanceBatch;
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
    private final Supplier<@Nullable RatioKey> classes;

    private RatioClass pairs = new RatioClass(0, false);
    private @Nullable String[] texts = {};
    private @Nullable Batch batch;
    private int[] toFirsts = {};
    private int[] toSeconds = {};
    private int left;
    private int right;
    private int across;

    /** Measures from the left pair to all later pairs of a large class at once. */
    private record Batch(DistanceBatch firsts, DistanceBatch seconds) {}

    /** Walks a whole index. */
    public AnalogyWalk(IndexStore store) {
        this(verified(store), new ClassParts(store, 1)::nextClass);
    }

    /** Walks the classes that a source gives, up to its first null. */
    public AnalogyWalk(QueryContext context, Supplier<@Nullable RatioKey> classes) {
        this.context = context;
        this.classes = classes;
        ranks = context::rank;
        fromA = context.scratch().fromA();
        fromB = context.scratch().fromB();
    }

    private static QueryContext verified(IndexStore store) {
        store.verifyChecksums();
        return new QueryContext(store);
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
            text = context.text(sentence);
            texts[slot] = text;
        }
        return text;
    }

    private boolean nextLeft() {
        if (++left + 1 >= pairs.size() && !nextClass()) {
            return false;
        }
        right = left;
        if (batch != null) {
            batch.firsts().from(pairs.firstTokens(left), left + 1, toFirsts, fromA);
            batch.seconds().from(pairs.secondTokens(left), left + 1, toSeconds, fromB);
        } else {
            fromA.from(pairs.firstTokens(left));
            fromB.from(pairs.secondTokens(left));
        }
        return true;
    }

    private boolean nextClass() {
        while (waiting.isEmpty()) {
            RatioKey key = classes.get();
            if (key == null) {
                return false;
            }
            waiting.addAll(RatioClass.read(context, key));
        }
        pairs = waiting.remove();
        texts = new String[2 * pairs.size()];
        left = 0;
        batch = null;
        if (pairs.size() >= DistanceBatch.WORTHWHILE) {
            batch = new Batch(batchOf(pairs::firstTokens), batchOf(pairs::secondTokens));
            toFirsts = new int[pairs.size()];
            toSeconds = new int[pairs.size()];
        }
        return true;
    }

    private DistanceBatch batchOf(IntFunction<int[]> side) {
        int[][] sentences = new int[pairs.size()][];
        Arrays.setAll(sentences, side);
        return new DistanceBatch(sentences);
    }

    private boolean isListedHere() {
        across = batch != null ? toFirsts[right] : fromA.to(pairs.firstTokens(right));
        // A symmetric class also holds B : A :: D : C, which is the same analogy.
        return across == (batch != null ? toSeconds[right] : fromB.to(pairs.secondTokens(right)))
                && ListedForm.inIndex(pairs.distance(), across, a(), b(), c(), d(), ranks)
                && (!pairs.isSymmetric() || ListedForm.isBeforeMirror(a(), b(), c(), d()));
    }
}
