package org.analogyindex.searcher.internal.verify;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.searcher.internal.ids.AnalogyWalk;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.ids.RatioListing;
import org.analogyindex.store.internal.sentences.RatioKey;

/** Checks the stored ratios against the stored sentences, and the stored counts against the ratios, on all cores. */
final class RatioCheck {
    private final IdIndex index;
    private final Problems problems;
    private final Progress progress;
    private final List<Counts> counts = new CopyOnWriteArrayList<>();
    private long analogies;

    RatioCheck(IdIndex index, Problems problems, Progress progress) {
        this.index = index;
        this.problems = problems;
        this.progress = progress;
    }

    void run() {
        Statistics.Analogies stated = index.statistics().analogies();
        progress.stage("Checking ratios", 2 * stated.shortSides());
        try (Stream<Long> parts = RatioListing.of(index, 1, Integer.MAX_VALUE, count -> Long.BYTES, context -> {
            Counts own = new Counts(context);
            counts.add(own);
            return keys -> Stream.of(own.add(keys));
        })) {
            analogies = parts.mapToLong(count -> count).sum();
        }
        if (problems.isEmpty()) {
            for (int sentence : index.newReader().sentencesWithWrongSides()) {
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
        return analogies;
    }

    /** Returns the number of sentences that are in an analogy. */
    private int compareSentences() {
        IdReader context = index.newReader();
        int inAnalogy = 0;
        for (int sentence = 0; sentence < index.size(); sentence++) {
            long involving = 0;
            for (Counts each : counts) {
                involving += each.involving[sentence];
            }
            if (context.analogiesOf(sentence) != involving) {
                problems.add("sentence " + sentence + " counts " + context.analogiesOf(sentence)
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
        private final IdReader context;
        private final long[] involving = new long[index.size()];
        private long ends;

        Counts(IdReader context) {
            this.context = context;
        }

        /** Checks some ratio classes, and returns their number of analogies. */
        long add(List<RatioKey> keys) {
            for (RatioKey key : keys) {
                long before = ends;
                IntList pairs = context.pairsOf(key, Integer.MAX_VALUE);
                for (int i = 0; i < pairs.size(); i += 2) {
                    addPair(key, pairs.getInt(i), pairs.getInt(i + 1));
                }
                if (ends - before != 2L * key.size()) {
                    problems.add("a ratio class of size " + key.size() + " holds " + (ends - before) / 2 + " pairs");
                }
                progress.advance(ends - before);
            }
            return problems.isEmpty()
                    ? new AnalogyWalk(context, RatioCursor.of(context, keys)::next).count(involving)
                    : 0;
        }

        private void addPair(RatioKey key, int first, int second) {
            if (Math.max(first, second) >= index.size()) {
                problems.add("sentence " + Math.max(first, second) + " is in a pair, but does not exist");
                return;
            }
            int distance =
                    context.scratch().fromA().from(context.tokenIds(first)).to(context.tokenIds(second));
            long ratio = context.signature(first) - context.signature(second);
            if (ratio != key.signature() || distance != key.distance()) {
                problems.add(
                        "sentences " + first + " and " + second + " do not have the ratio that they are stored under");
            }
            ends += key.isSymmetric() ? 1 : 2; // A symmetric class gives the other direction itself.
        }
    }
}
