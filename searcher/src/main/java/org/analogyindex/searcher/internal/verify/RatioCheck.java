package org.analogyindex.searcher.internal.verify;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.query.AnalogyWalk;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;

/** Checks the stored ratios against the stored sentences, and the stored counts against the ratios, on all cores. */
final class RatioCheck {
    /** Each thread keeps a number for every sentence. */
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
        int threads = Math.min(MOST_THREADS, Parallel.allCores());
        while (counts.size() < threads) {
            counts.add(new Counts());
        }
        ClassParts classes = new ClassParts(store, 1);
        Parallel.run(threads, threads, () -> thread -> {
            for (List<RatioKey> part = classes.nextPart(); !part.isEmpty(); part = classes.nextPart()) {
                counts.get(thread).add(part);
            }
        });
        if (problems.isEmpty()) {
            for (int sentence : store.fields().ratios().sentencesWithWrongSides()) {
                problems.add("sentence " + sentence + " lists other pairs than the ratio classes give it");
            }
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
            long involving = 0;
            for (Counts each : counts) {
                involving += each.involving[sentence];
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
        private final QueryContext context = new QueryContext(store);
        private final long[] involving = new long[store.size()];
        private long ends;
        private long analogies;

        void add(List<RatioKey> classes) {
            context.prefetch(classes);
            for (RatioKey key : classes) {
                long before = ends;
                context.ratios().forEachPair(key, (first, second) -> addPair(key, first, second));
                if (ends - before != 2L * key.size()) {
                    problems.add("a ratio class of size " + key.size() + " holds " + (ends - before) / 2 + " pairs");
                }
                progress.advance(ends - before);
            }
            if (problems.isEmpty()) {
                analogies += new AnalogyWalk(context, classes).count(involving);
            }
        }

        private boolean addPair(RatioKey key, int first, int second) {
            if (Math.max(first, second) >= store.size()) {
                problems.add("sentence " + Math.max(first, second) + " is in a pair, but does not exist");
                return false;
            }
            int distance =
                    context.scratch().fromA().from(context.tokenIds(first)).to(context.tokenIds(second));
            long ratio = context.signatures().of(first) - context.signatures().of(second);
            if (ratio != key.signature() || distance != key.distance()) {
                problems.add(
                        "sentences " + first + " and " + second + " do not have the ratio that they are stored under");
            }
            ends += key.isSymmetric() ? 1 : 2; // A symmetric class gives the other direction itself.
            return true;
        }
    }
}
