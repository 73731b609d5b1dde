package org.analogyindex.searcher.internal.verify;

import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.searcher.internal.query.AnalogyWalk;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.ShortSide;

/** Checks the stored ratios against the stored sentences, and the stored counts against the ratios. */
final class RatioCheck {
    private final IndexStore store;
    private final IndexStore.Fields fields;
    private final Statistics.Analogies stated;
    private final Problems problems;
    private final Distance distance;
    /** For each sentence, a digest of the pairs that the postings give it, less those that it lists itself. */
    private final long[] unmatched;

    private long ends;

    RatioCheck(IndexStore store, Problems problems) {
        this.store = store;
        this.problems = problems;
        fields = store.fields();
        stated = store.manifest().statistics().analogies();
        distance = new Distance(store.manifest().tokenIds());
        unmatched = new long[store.size()];
    }

    /** Returns the number of pairs. */
    long checkPairs(Progress progress) {
        progress.stage("Checking ratios", 2 * stated.shortSides());
        RatioKey key = fields.ratios().largest(Integer.MAX_VALUE);
        for (; key != null; key = fields.ratios().after(key)) {
            long before = ends;
            RatioKey current = key;
            fields.ratios().forEachPair(key, (first, second) -> checkPair(current, first, second));
            if (ends - before != 2L * key.size()) {
                problems.add("a ratio class of size " + key.size() + " holds " + (ends - before) / 2 + " pairs");
            }
            progress.advance(ends - before);
        }
        for (int sentence = 0; sentence < store.size(); sentence++) {
            int id = sentence;
            fields.ratios().forEachSide(id, side -> subtract(id, side));
            if (unmatched[id] != 0) {
                problems.add("sentence " + id + " lists other pairs than the ratio classes give it");
            }
        }
        compare("short sides", stated.shortSides(), ends / 2);
        return ends / 2;
    }

    /** Returns the number of analogies. */
    long checkAnalogies(Progress progress) {
        progress.stage("Checking analogies", stated.count());
        long[] involving = new long[store.size()];
        long analogies = 0;
        for (AnalogyWalk walk = new AnalogyWalk(store); walk.next(); analogies++) {
            involving[walk.a()]++;
            involving[walk.b()]++;
            involving[walk.c()] += walk.c() == walk.b() ? 0 : 1;
            involving[walk.d()] += walk.d() == walk.a() ? 0 : 1;
            progress.advance(1);
        }
        int inAnalogy = 0;
        for (int sentence = 0; sentence < involving.length; sentence++) {
            inAnalogy += involving[sentence] > 0 ? 1 : 0;
            long stored = fields.ratios().analogiesOf(sentence);
            if (stored != involving[sentence]) {
                problems.add(
                        "sentence " + sentence + " counts " + stored + " analogies, but is in " + involving[sentence]);
            }
        }
        compare("analogies", stated.count(), analogies);
        compare("sentences in an analogy", stated.sentencesInAnalogy(), inAnalogy);
        return analogies;
    }

    private boolean checkPair(RatioKey key, int first, int second) {
        if (second >= store.size()) {
            problems.add("sentence " + first + " is paired with sentence " + second + ", which does not exist");
            return false;
        }
        if (fields.signatures().of(first) - fields.signatures().of(second) != key.signature()
                || distance.from(fields.tokens().of(first)).to(fields.tokens().of(second)) != key.distance()) {
            problems.add("sentences " + first + " and " + second + " do not have the ratio that they are stored under");
        }
        addEnd(first, second, key);
        if (!key.isSymmetric()) { // A symmetric class posts the other direction itself.
            addEnd(second, first, key);
        }
        return true;
    }

    private void addEnd(int sentence, int partner, RatioKey key) {
        unmatched[sentence] += digest(partner, key);
        ends++;
    }

    private boolean subtract(int sentence, ShortSide side) {
        unmatched[sentence] -= digest(side.partner(), side.key());
        return true;
    }

    private static long digest(int partner, RatioKey key) {
        return Signature.mix(RatioKey.group(key.signature(), key.distance()) + ((long) key.size() << 32) + partner);
    }

    private void compare(String what, long inStatistics, long found) {
        if (inStatistics != found) {
            problems.add("the statistics count " + inStatistics + " " + what + ", but the ratios give " + found);
        }
    }
}
