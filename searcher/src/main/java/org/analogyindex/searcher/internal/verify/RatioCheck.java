package org.analogyindex.searcher.internal.verify;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.searcher.internal.query.AnalogyWalk;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.SentenceCache;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.jspecify.annotations.Nullable;

/** Checks the stored ratios against the stored sentences, and the stored counts against the ratios, on all cores. */
final class RatioCheck {
    /** Each thread keeps two numbers for every sentence. */
    private static final int MOST_THREADS = 8;

    private final IndexStore store;
    private final Problems problems;
    private final Progress progress;
    private final List<Counts> counts = new ArrayList<>();

    RatioCheck(IndexStore store, Problems problems, Progress progress) {
        this.store = store;
        this.problems = problems;
        this.progress = progress;
    }

    void run() {
        Statistics.Analogies stated = store.manifest().statistics().analogies();
        progress.stage("Checking ratios", 2 * stated.shortSides());
        SentenceCache cache = SentenceCache.ifItFits(store);
        int threads = Math.min(MOST_THREADS, Parallel.allCores());
        while (counts.size() < threads) {
            counts.add(new Counts(cache));
        }
        ClassParts classes = new ClassParts(store, 1);
        Parallel.run(threads, threads, () -> thread -> {
            counts.get(thread).subtractSides(thread, threads);
            for (List<RatioKey> part = classes.nextPart(); !part.isEmpty(); part = classes.nextPart()) {
                counts.get(thread).add(part);
            }
        });
        if (problems.isEmpty()) {
            compare("sentences in an analogy", stated.sentencesInAnalogy(), compareSentences());
            compare("short sides", stated.shortSides(), shortSides());
            compare("analogies", stated.count(), analogies());
        }
    }

    long shortSides() {
        return counts.stream().mapToLong(each -> each.ends).sum() / 2;
    }

    long analogies() {
        return counts.stream().mapToLong(each -> each.analogies).sum();
    }

    /** Returns the number of sentences that are in an analogy. */
    private int compareSentences() {
        RatioReader ratios = store.fields().ratios();
        int inAnalogy = 0;
        for (int sentence = 0; sentence < store.size(); sentence++) {
            long unmatched = 0;
            long involving = 0;
            for (Counts each : counts) {
                unmatched += each.unmatched[sentence];
                involving += each.involving[sentence];
            }
            if (unmatched != 0) {
                problems.add("sentence " + sentence + " lists other pairs than the ratio classes give it");
            }
            if (ratios.analogiesOf(sentence) != involving) {
                problems.add("sentence " + sentence + " counts " + ratios.analogiesOf(sentence)
                        + " analogies, but is in " + involving);
            }
            inAnalogy += involving > 0 ? 1 : 0;
        }
        return inAnalogy;
    }

    private void compare(String what, long inStatistics, long found) {
        if (inStatistics != found) {
            problems.add("the statistics count " + inStatistics + " " + what + ", but the ratios give " + found);
        }
    }

    /** What one thread has counted. */
    private final class Counts {
        private final QueryContext context;

        /** For each sentence, a digest of the pairs that the classes give it, less those that it lists itself. */
        private final long[] unmatched = new long[store.size()];

        private final long[] involving = new long[store.size()];
        private long ends;
        private long analogies;

        Counts(@Nullable SentenceCache cache) {
            context = new QueryContext(store, cache);
        }

        /** Takes every n-th sentence. */
        void subtractSides(int first, int n) {
            for (int sentence = first; sentence < store.size(); sentence += n) {
                int id = sentence;
                context.ratios().forEachSide(id, side -> {
                    unmatched[id] -= digest(side.partner(), side.key());
                    return true;
                });
            }
        }

        void add(List<RatioKey> classes) {
            for (RatioKey key : classes) {
                long before = ends;
                context.ratios().forEachPair(key, (first, second) -> addPair(key, first, second));
                if (ends - before != 2L * key.size()) {
                    problems.add("a ratio class of size " + key.size() + " holds " + (ends - before) / 2 + " pairs");
                }
                progress.advance(ends - before);
            }
            if (problems.isEmpty()) {
                Iterator<RatioKey> keys = classes.iterator();
                addAnalogies(new AnalogyWalk(context, () -> keys.hasNext() ? keys.next() : null));
            }
        }

        private void addAnalogies(AnalogyWalk walk) {
            // Counted in a local variable: the threads' fields may share a cache line, which would halve the speed.
            long count = 0;
            for (; walk.next(); count++) {
                involving[walk.a()]++;
                involving[walk.b()]++;
                involving[walk.c()] += walk.c() == walk.b() ? 0 : 1;
                involving[walk.d()] += walk.d() == walk.a() ? 0 : 1;
            }
            analogies += count;
        }

        private boolean addPair(RatioKey key, int first, int second) {
            if (second >= store.size()) {
                problems.add("sentence " + first + " is paired with sentence " + second + ", which does not exist");
                return false;
            }
            int distance =
                    context.scratch().fromA().from(context.tokenIds(first)).to(context.tokenIds(second));
            long ratio = context.signatures().of(first) - context.signatures().of(second);
            if (ratio != key.signature() || distance != key.distance()) {
                problems.add(
                        "sentences " + first + " and " + second + " do not have the ratio that they are stored under");
            }
            addEnd(first, second, key);
            if (!key.isSymmetric()) { // A symmetric class gives the other direction itself.
                addEnd(second, first, key);
            }
            return true;
        }

        private void addEnd(int sentence, int partner, RatioKey key) {
            unmatched[sentence] += digest(partner, key);
            ends++;
        }
    }

    private static long digest(int partner, RatioKey key) {
        return Signature.mix(RatioKey.group(key.signature(), key.distance()) + ((long) key.size() << 32) + partner);
    }
}
