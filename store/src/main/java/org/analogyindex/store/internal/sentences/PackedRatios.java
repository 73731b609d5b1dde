package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.Signature;
import org.apache.lucene.index.LeafReader;
import org.jspecify.annotations.Nullable;

/**
 * The ratios of format 2: a segment of their own, with one document for each sentence. A {@link PairArray} holds each
 * short side once, class by class. The first document's {@code runs} is the {@link RunTable} that cuts it into classes,
 * and {@link PairLists} lead from a sentence to its pairs. The columns {@code analogies} and {@code rank} hold numbers.
 */
final class PackedRatios implements RatioReader {
    private static final String RUNS = "runs";
    private static final String ANALOGIES = "analogies";
    private static final String RANK = "rank";

    /** Each range of sentences reads all pairs, so more than these would gain little. */
    private static final int MOST_RANGES = 8;

    private final LeafReader reader;
    private final SignatureReader signatures;
    private final ColumnReader.Numbers analogies;
    private final ColumnReader.Numbers ranks;
    private @Nullable Tables tables;

    private record Tables(RunTable runs, PairArray pairs, PairLists lists) {}

    PackedRatios(LeafReader reader, SignatureReader signatures) {
        this.reader = reader;
        this.signatures = signatures;
        analogies = new ColumnReader.Numbers(reader, ANALOGIES);
        ranks = new ColumnReader.Numbers(reader, RANK);
    }

    @Override
    public long analogiesOf(int sentence) {
        return analogies.get(sentence);
    }

    @Override
    public int rankOf(int sentence) {
        return (int) ranks.get(sentence);
    }

    // Only the side that the ranks choose is sure to be stored. With a repeated sentence, both ratios are that side.
    @Override
    public boolean isListedFromA(int within, int across, int a, int b, int c, int d) {
        return (within != across || a == d || b == c)
                ? ListedForm.fromA(within, across, b, c)
                : ListedForm.inIndex(within, across, a, b, c, d, this::rankOf);
    }

    @Override
    public void forEachSide(int sentence, Predicate<ShortSide> visitor) {
        SideCollector sides = new SideCollector(sentence, visitor);
        if (tables().lists.forEach(sentence, sides)) {
            sides.visitRun();
        }
    }

    /** Gathers a sentence's pairs run by run, and visits those of each run in the order of their partners. */
    private final class SideCollector implements IntPredicate {
        private final RunTable runs = tables().runs;
        private final int sentence;
        private final long signature;
        private final Predicate<ShortSide> visitor;
        /** Each partner in the high half, and the pair's number in the low. */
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
            long pair = tables().pairs.get(number);
            int partner = PairArray.first(pair) == sentence ? PairArray.second(pair) : PairArray.first(pair);
            gathered.add((long) partner << 32 | number);
            return true;
        }

        boolean visitRun() {
            Arrays.sort(gathered.elements(), 0, gathered.size());
            for (int i = 0; i < gathered.size(); i++) {
                int partner = (int) (gathered.getLong(i) >>> 32);
                int number = (int) gathered.getLong(i);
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

    @Override
    public int[] sentencesWithWrongSides() {
        long[] unmatched = new long[reader.maxDoc()];
        for (int number = 0; number < tables().runs.pairs(); number++) {
            long pair = tables().pairs.get(number);
            unmatched[PairArray.first(pair)] += Signature.mix(number + 1L);
            unmatched[PairArray.second(pair)] += Signature.mix(number + 1L);
        }
        return IntStream.range(0, unmatched.length)
                .filter(sentence -> {
                    tables().lists.forEach(sentence, number -> {
                        unmatched[sentence] -= Signature.mix(number + 1L);
                        return true;
                    });
                    return unmatched[sentence] != 0;
                })
                .toArray();
    }

    @Override
    public @Nullable RatioKey largest(int maxSize) {
        return firstOf(tables().runs.firstListedFrom(maxSize, 0));
    }

    @Override
    public @Nullable RatioKey after(RatioKey key) {
        RunTable runs = tables().runs;
        int next = key.start() + key.size();
        return next < runs.start(runs.runOf(key.start()) + 1)
                ? keyAt(next, key.size(), key.distance())
                : firstOf(runs.firstListedFrom(key.size(), key.distance() + 1));
    }

    @Override
    public void forEachPair(RatioKey key, PairVisitor visitor) {
        PairArray pairs = tables().pairs;
        long[] both = key.isSymmetric() ? bothWays(key) : null;
        for (int i = 0; i < (both == null ? key.size() : both.length); i++) {
            long pair = both == null ? pairs.get(key.start() + i) : both[i];
            if (!visitor.visit(PairArray.first(pair), PairArray.second(pair))) {
                return;
            }
        }
    }

    private long[] bothWays(RatioKey key) {
        long[] both = new long[2 * key.size()];
        for (int i = 0; i < key.size(); i++) {
            both[2 * i] = tables().pairs.get(key.start() + i);
            both[2 * i + 1] = Long.rotateLeft(both[2 * i], Integer.SIZE);
        }
        Arrays.sort(both);
        return both;
    }

    private @Nullable RatioKey firstOf(int run) {
        RunTable runs = tables().runs;
        return run < 0 ? null : keyAt(runs.start(run), runs.classSize(run), runs.distance(run));
    }

    private RatioKey keyAt(int start, int size, int distance) {
        long pair = tables().pairs.get(start);
        long ratio = signatures.of(PairArray.first(pair)) - signatures.of(PairArray.second(pair));
        return new RatioKey(size, distance, Math.abs(ratio), start);
    }

    private Tables tables() {
        if (tables == null) {
            RunTable runs = new RunTable(new ColumnReader.Bytes(reader, RUNS).open(0));
            tables = new Tables(runs, new PairArray(reader, runs.pairs()), new PairLists(reader, runs.pairs()));
        }
        return tables;
    }

    /** The segment that holds these records. */
    static SegmentBuffer write(RatioRecords records, int threads) throws IOException {
        SegmentBuffer segment = new SegmentBuffer();
        int sentences = records.ranks().length;
        ColumnBuffer[] ranges = new ColumnBuffer[Math.min(MOST_RANGES, Math.max(2, threads))];
        Parallel.run(threads, ranges.length + 1, () -> part -> {
            try {
                if (part == ranges.length) {
                    writeAllButLists(segment, records);
                } else {
                    int from = (int) ((long) sentences * part / ranges.length);
                    ranges[part] =
                            PairLists.encode(records.pairs(), from, (int) (sentences * (part + 1L) / ranges.length));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        PairLists.write(segment, ranges);
        return segment;
    }

    private static void writeAllButLists(SegmentBuffer segment, RatioRecords records) throws IOException {
        PairArray.write(segment, records.ranks().length, records.pairs());
        ColumnBuffer runs = segment.binaryColumn(RUNS);
        ColumnBuffer analogies = segment.numericColumn(ANALOGIES);
        ColumnBuffer ranks = segment.numericColumn(RANK);
        RunTable.write(records.runs(), runs.next());
        for (int sentence = 0; sentence < records.ranks().length; sentence++) {
            if (sentence > 0) {
                runs.next();
            }
            analogies.add(records.analogies()[sentence]);
            ranks.add(records.ranks()[sentence]);
            segment.finishDocument();
        }
    }
}
