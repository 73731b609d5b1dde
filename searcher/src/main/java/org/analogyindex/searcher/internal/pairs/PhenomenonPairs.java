package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.phenomena.GrammarPair;
import org.analogyindex.searcher.internal.phenomena.GrammarPairs;
import org.jspecify.annotations.Nullable;

/** The pairs of a phenomenon that pass a filter. The corpus is read only as far as the listing is. Thread-safe. */
final class PhenomenonPairs implements FoundPairs {
    /** A corpus of at most so many sentences is read whole, so that its pairs can be counted. */
    private static final int SMALL_CORPUS = 2000;

    /** After so many parts with too few pairs, the next are read on all cores, and as many at a time. */
    private static final int PARTS_ALONE = 32;

    /** A word is rare if no more than one sentence in so many has it. */
    private static final int RARE = 20;

    private final IdIndex index;
    private final GrammarPairs source;
    private final EditFilter filter;

    /** The sentences that may be the second of a pair, or null if any may. */
    private final @Nullable BitSet candidates;

    private final List<Row> rows = new ArrayList<>();
    private int partsRead;

    PhenomenonPairs(IdIndex index, GrammarPairs source, EditFilter filter) {
        this.index = index;
        this.source = source;
        this.filter = filter;
        BitSet seconds = holdersOf(filter.adds(), "adds");
        BitSet firsts = holdersOf(filter.removes(), "removes");
        // Sorting out the partners of a common word would delay its first pairs, which are soon found anyway.
        candidates = seconds == null && firsts != null && firsts.cardinality() < index.size() / RARE
                ? source.possiblePartners(firsts)
                : seconds;
    }

    private @Nullable BitSet holdersOf(List<EditSide> parts, String parameter) {
        return parts.isEmpty() ? null : WantedTokens.candidatesOf(WantedTokens.of(parts, parameter, index.newReader()));
    }

    @Override
    public synchronized @Nullable Row get(int row) {
        while (row >= rows.size() && partsRead < source.parts()) {
            read(partsRead < PARTS_ALONE ? 1 : PARTS_ALONE);
        }
        return row < rows.size() ? rows.get(row) : null;
    }

    @Override
    public synchronized int size() {
        read(source.parts());
        return rows.size();
    }

    @Override
    public boolean isCounted() {
        return index.size() <= SMALL_CORPUS;
    }

    @Override
    public synchronized SortedPairs byEdit() {
        source.prepareToReadAll();
        read(source.parts());
        return PairGrouper.sort(
                index,
                rows.stream()
                        .mapToLong(row -> IntPair.of(row.first(), row.second()))
                        .toArray());
    }

    /** Reads so many more parts. If that fails, as when its time is up, nothing has changed. */
    private void read(int most) {
        int first = partsRead;
        Row[][] found = new Row[Math.min(most, source.parts() - first)][];
        Parallel.run(
                Parallel.allCores(),
                found.length,
                () -> part -> found[part] = rowsOf(source.part(first + part, candidates, filter::accepts)));
        Arrays.stream(found).forEach(part -> Collections.addAll(rows, part));
        partsRead += found.length;
    }

    private Row[] rowsOf(List<GrammarPair> pairs) {
        return index.with(reader -> {
            Row[] made = new Row[pairs.size()];
            Arrays.setAll(made, i -> {
                int first = pairs.get(i).unmarked();
                int second = pairs.get(i).marked();
                int distance =
                        reader.scratch().fromA().from(reader.tokenIds(first)).to(reader.tokenIds(second));
                return new Row(first, second, distance, IntPair.of(first, second), 0);
            });
            return made;
        });
    }
}
