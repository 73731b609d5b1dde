package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTableWriter;
import org.analogyindex.store.internal.tables.StoredTables;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.apache.lucene.util.packed.PackedInts;
import org.jspecify.annotations.Nullable;

/**
 * Reads the short sides of the analogies, by sentence or by ratio class. Not thread-safe.
 *
 * <p>The table {@code pairs} holds each short side once, ratio class by ratio class, as two ids in one number. {@code
 * runs} is the {@link RunTable} that cuts it into those classes, and {@link PairsBySentence} leads from a sentence to its
 * pairs. {@code analogies} and {@code ranks} hold a number for each sentence.
 */
public final class RatioReader {
    private static final String PAIRS = "pairs";
    private static final String RUNS = "runs";
    private static final String ANALOGIES = "analogies";
    private static final String RANKS = "ranks";

    private final StoredTables tables;
    private final int sentences;
    private final int idBits;
    private final SignatureReader signatures;
    private final StoredTableReader pairs;
    private final StoredTableReader analogies;
    private final StoredTableReader ranks;
    private final PairsBySentence lists;
    private @Nullable RunTable runs;

    /** Takes the pairs of a ratio class, one by one. */
    public interface PairVisitor {
        /** Returns whether to go on. */
        boolean visit(int first, int second);
    }

    RatioReader(StoredTables tables, SignatureReader signatures) {
        this.tables = tables;
        this.signatures = signatures;
        pairs = tables.read(PAIRS);
        analogies = tables.read(ANALOGIES);
        ranks = tables.read(RANKS);
        lists = new PairsBySentence(tables, pairs.numbers());
        sentences = ranks.numbers();
        idBits = idBits(sentences);
    }

    /** The number of analogies that involve a sentence. */
    public long analogiesOf(int sentence) {
        return analogies.number(sentence);
    }

    /** A number that no other sentence has. {@link ListedForm#inIndex} settles ties by it. */
    public int rankOf(int sentence) {
        return (int) ranks.number(sentence);
    }

    /** Whether an analogy is listed under the short side A:B among the analogies of A, and not under A:C. */
    public boolean isListedFromA(int within, int across, int a, int b, int c, int d) {
        // Only the side that the ranks choose is sure to be stored. With a repeated sentence, both ratios are that
        // side.
        return (within != across || a == d || b == c)
                ? ListedForm.fromA(within, across, b, c)
                : ListedForm.inIndex(within, across, a, b, c, d, this::rankOf);
    }

    /**
     * Visits the short sides that a sentence is part of, the smallest edit first, then the largest ratio class, and then
     * the earliest partner, while the visitor returns true. The visitor must not read another sentence's short sides
     * through this object.
     */
    public void forEachSide(int sentence, Predicate<ShortSide> visitor) {
        SideCollector sides = new SideCollector(sentence, visitor);
        if (lists.forEach(sentence, sides)) {
            sides.visitRun();
        }
    }

    /** Gathers a sentence's pairs run by run, and visits those of each run in the order of their partners. */
    private final class SideCollector implements IntPredicate {
        private final RunTable runs = runs();
        private final int sentence;
        private final long signature;
        private final Predicate<ShortSide> visitor;
        /** Each partner with the number of its pair. */
        private final LongArrayList gathered = new LongArrayList();

        private int run = -1;

        SideCollector(int sentence, Predicate<ShortSide> visitor) {
            this.sentence = sentence;
            this.visitor = visitor;
            signature = signatures.of(sentence);
        }

        @Override
        public boolean test(int number) {
            if (number >= runs.start(run + 1)) {
                if (!visitRun()) {
                    return false;
                }
                run = runs.runOf(number);
            }
            long pair = pair(number);
            int partner = IntPair.first(pair) == sentence ? IntPair.second(pair) : IntPair.first(pair);
            gathered.add(IntPair.of(partner, number));
            return true;
        }

        boolean visitRun() {
            Arrays.sort(gathered.elements(), 0, gathered.size());
            for (int i = 0; i < gathered.size(); i++) {
                int partner = IntPair.first(gathered.getLong(i));
                int number = IntPair.second(gathered.getLong(i));
                int size = runs.classSize(run);
                int start = number - (number - runs.start(run)) % size;
                long ratio = signature - signatures.of(partner);
                if (!visitor.test(new ShortSide(partner, ratio, runs.distance(run), size, start))) {
                    return false;
                }
            }
            gathered.clear();
            return true;
        }
    }

    /**
     * The sentences that list other short sides than the ratio classes give them, which in a sound index are none. It
     * reads all of both, and compares a sum of hashes for each sentence. Every pair must be of sentences that exist.
     */
    public int[] sentencesWithWrongSides() {
        long[] unmatched = new long[sentences];
        for (int number = 0; number < pairs.numbers(); number++) {
            long pair = pair(number);
            unmatched[IntPair.first(pair)] += Signature.mix(number + 1L);
            unmatched[IntPair.second(pair)] += Signature.mix(number + 1L);
        }
        return IntStream.range(0, unmatched.length)
                .filter(sentence -> {
                    lists.forEach(sentence, number -> {
                        unmatched[sentence] -= Signature.mix(number + 1L);
                        return true;
                    });
                    return unmatched[sentence] != 0;
                })
                .toArray();
    }

    /** The largest ratio class that has at most that many short sides, or null if there is none. */
    public @Nullable RatioKey largest(int maxSize) {
        return firstOf(runs().firstListedFrom(maxSize, 0));
    }

    /** The next ratio class, by descending size, then distance, then signature. Null after the last. */
    public @Nullable RatioKey after(RatioKey key) {
        RunTable runs = runs();
        int next = key.start() + key.size();
        return next < runs.start(runs.runOf(key.start()) + 1)
                ? keyAt(next, key.size(), key.distance())
                : firstOf(runs.firstListedFrom(key.size(), key.distance() + 1));
    }

    /** Visits the pairs of a ratio class, in order. */
    public void forEachPair(RatioKey key, PairVisitor visitor) {
        long[] both = key.isSymmetric() ? bothWays(key) : null;
        for (int i = 0; i < (both == null ? key.size() : both.length); i++) {
            long pair = both == null ? pair(key.start() + i) : both[i];
            if (!visitor.visit(IntPair.first(pair), IntPair.second(pair))) {
                return;
            }
        }
    }

    private long[] bothWays(RatioKey key) {
        long[] both = new long[2 * key.size()];
        for (int i = 0; i < key.size(); i++) {
            both[2 * i] = pair(key.start() + i);
            both[2 * i + 1] = IntPair.swapped(both[2 * i]);
        }
        Arrays.sort(both);
        return both;
    }

    private @Nullable RatioKey firstOf(int run) {
        RunTable runs = runs();
        return run < 0 ? null : keyAt(runs.start(run), runs.classSize(run), runs.distance(run));
    }

    private RatioKey keyAt(int start, int size, int distance) {
        long pair = pair(start);
        long ratio = signatures.of(IntPair.first(pair)) - signatures.of(IntPair.second(pair));
        return new RatioKey(size, distance, Math.abs(ratio), start);
    }

    private RunTable runs() {
        if (runs == null) {
            runs = new RunTable(RunTable.read(tables.read(RUNS).open(0)));
        }
        return runs;
    }

    /** The pair at a place in the table, as an {@link IntPair}. */
    private long pair(int number) {
        return unpack(pairs.number(number), idBits);
    }

    static long unpack(long stored, int idBits) {
        return IntPair.of((int) (stored >>> idBits), (int) (stored & ((1L << idBits) - 1)));
    }

    static int idBits(int sentences) {
        return PackedInts.bitsRequired(sentences - 1L);
    }

    static void write(TablesDraft tables, RatioRecords records, int threads) throws IOException {
        SortedShortSides pairs = records.pairs();
        int sentences = records.ranks().length;
        int idBits = idBits(sentences);
        tables.numbers(PAIRS, pairs.count(), place -> {
            long pair = pairs.at().applyAsLong(place);
            return (long) IntPair.first(pair) << idBits | IntPair.second(pair);
        });
        tables.numbers(ANALOGIES, sentences, sentence -> records.analogies()[sentence]);
        tables.numbers(RANKS, sentences, sentence -> records.ranks()[sentence]);
        StoredTableWriter runs = tables.rows(RUNS);
        RunTable.write(pairs.runs(), runs.nextRow());
        runs.finish();
        PairsBySentence.write(tables, pairs, sentences, threads);
    }
}
