package org.analogyindex.searcher.internal.ids;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.core.internal.formal.PairDistances;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Translations;
import org.jspecify.annotations.Nullable;

/**
 * Steps through every analogy of an index once, class by class from the largest, with A:B as a short side. It holds one
 * class in memory at a time. Not thread-safe.
 */
public final class AnalogyWalk {
    private static final int BYTES_OF_AN_ANALOGY = 40;

    private final IdReader context;
    private final Supplier<@Nullable RatioClass> classes;

    private RatioClass pairs = new RatioClass(0, false);
    private @Nullable String[] texts = {};
    private @Nullable PairDistances distances;
    /** The distance across from the left pair to each later one. */
    private int[] across = {};

    private int left;
    private int right;

    /** Walks some classes. */
    public AnalogyWalk(IdReader context, Supplier<@Nullable RatioClass> classes) {
        this.context = context;
        this.classes = classes;
    }

    /** All analogies of an index, as text. */
    public static Stream<Analogy> stream(IdIndex index, Translations translations) {
        return RatioListing.of(index, 1, Integer.MAX_VALUE, analogy -> BYTES_OF_AN_ANALOGY, context -> {
            AnalogyTranslator translator = new AnalogyTranslator(context, translations);
            return keys -> {
                AnalogyWalk walk = new AnalogyWalk(context, RatioCursor.of(context, keys)::next);
                return LazyStreams.until(() -> walk.next(translator));
            };
        });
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

    /** d(A,B). */
    public int within() {
        return pairs.distance();
    }

    /** d(A,C), which is at least d(A,B). */
    public int across() {
        return across[right];
    }

    /**
     * Takes a whole walk, many times faster than step by step, and returns its number of analogies.
     *
     * @param involving for each sentence, a count to which those that involve it are added
     */
    public long count(long[] involving) {
        long total = 0;
        while (nextClass()) {
            int[] counts = new int[pairs.size()];
            for (; left + 1 < counts.length; left++) {
                measureFromLeft();
                total += countRow(counts, involving);
            }
            for (int pair = 0; pair < counts.length; pair++) {
                involving[pairs.first(pair)] += counts[pair];
                involving[pairs.second(pair)] += counts[pair];
            }
        }
        return total;
    }

    /** Counts the analogies of the left pair with later ones, for each of the pairs. */
    private int countRow(int[] counts, long[] involving) {
        int[] row = across;
        int within = pairs.distance();
        int found = 0;
        for (int other = left + 1; other < row.length; other++) {
            if (row[other] == within || pairs.isSymmetric()) {
                right = other;
                if (isListedHere()) {
                    found++;
                    counts[other]++;
                    // A sentence that is in both pairs is in the analogy once.
                    involving[b()] -= b() == c() ? 1 : 0;
                    involving[a()] -= a() == d() ? 1 : 0;
                }
            } else {
                int isFarther = (within - row[other]) >>> 31;
                found += isFarther;
                counts[other] += isFarther;
            }
        }
        counts[left] += found;
        return found;
    }

    /** Moves to the next analogy that a translator keeps, and gives it as text. Returns null after the last. */
    private @Nullable Analogy next(AnalogyTranslator translator) {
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
        measureFromLeft();
        return true;
    }

    private void measureFromLeft() {
        right = left;
        if (distances == null) {
            distances = pairs.distances(pair -> pair, context);
        }
        across = distances.toAll(left, left + 1);
    }

    private boolean nextClass() {
        RatioClass next = classes.get();
        if (next == null) {
            return false;
        }
        pairs = next;
        texts = new String[2 * pairs.size()];
        left = 0;
        distances = null;
        return true;
    }

    private boolean isListedHere() {
        return pairs.lists(left, right, across(), context);
    }
}
