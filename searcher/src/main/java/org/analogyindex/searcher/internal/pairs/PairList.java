package org.analogyindex.searcher.internal.pairs;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.MinimalPair;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of a query. It reads the text of a pair when it is asked for, and a wide query searches only as far as it is
 * read, so {@link #has} and the iterator can cost far less than {@link #size}. Thread-safe.
 */
public final class PairList extends AbstractList<MinimalPair> implements RandomAccess {
    /** The rows that one thread reads at a time. */
    private static final int PART = 2048;

    private static final int BYTES_OF_A_PAIR = 400;

    private final FoundPairs found;
    private final PairTexts texts;
    private final boolean isCounted;

    /** The edit of the row that was read last, which the next row mostly shares. */
    private @Nullable KnownEdit last;

    private record KnownEdit(long example, Edit edit) {}

    /** The first pairs of one edit, and how many it has in all. */
    public record Sample(List<MinimalPair> first, int pairs) {}

    PairList(FoundPairs found, PairTexts texts, boolean isCounted) {
        this.isCounted = isCounted;
        this.found = found;
        this.texts = texts;
    }

    /** Whether the listing reaches that row. */
    public boolean has(long row) {
        return row < Integer.MAX_VALUE && found.get((int) row) != null;
    }

    /** The size, unless it would take more searching than so many rows do. */
    public @Nullable Integer sizeIfKnownBy(long rows) {
        return isCounted || rows >= Integer.MAX_VALUE || !has(rows) ? size() : null;
    }

    /**
     * The same pairs, after searching for so many rows and one more. From {@link Integer#MAX_VALUE} on that is the whole
     * search, so that a complete listing is refused before its first row, and is then read on all cores.
     */
    public PairList readUpTo(long rows) {
        return new PairList(found, texts, sizeIfKnownBy(rows) != null);
    }

    /** Some rows from each of the first edits of a listing that is sorted by edit. */
    public List<Sample> samples(int edits, int rowsOfEach) {
        Map<String, Sample> byLabel = new LinkedHashMap<>();
        FoundPairs.Row row;
        for (int at = 0; (row = found.get(at)) != null; at++) {
            String label = editOf(row).label();
            if (!byLabel.containsKey(label)) {
                byLabel.put(label, new Sample(new ArrayList<>(), row.ofEdit()));
            }
            Sample sample = Objects.requireNonNull(byLabel.get(label));
            if (sample.first.size() < rowsOfEach) {
                sample.first.add(get(at));
            }
            if (byLabel.size() > edits || (byLabel.size() == edits && sample.first.size() == rowsOfEach)) {
                break;
            }
        }
        return byLabel.values().stream().limit(edits).toList();
    }

    @Override
    public int size() {
        return found.size();
    }

    @Override
    public boolean isEmpty() {
        return !has(0);
    }

    @Override
    public MinimalPair get(int pair) {
        FoundPairs.Row row = pair < 0 ? null : found.get(pair);
        if (row == null) {
            throw new IndexOutOfBoundsException(pair);
        }
        return texts.pair(row, editOf(row));
    }

    @Override
    public Spliterator<MinimalPair> spliterator() {
        if (!isCounted) {
            return rows(0, Integer.MAX_VALUE).spliterator();
        }
        // Each part is read through a list of its own, so that it remembers its own last edit.
        return OrderedParts.overRange(
                        size(),
                        PART,
                        (from, to) -> new PairList(found, texts, true).rows(from, to - from),
                        pair -> BYTES_OF_A_PAIR)
                .stream(part -> size() <= 2 * PART)
                .spliterator();
    }

    @Override
    public Iterator<MinimalPair> iterator() {
        return Spliterators.iterator(spliterator());
    }

    /** At most so many rows from one on, each read when it is asked for. */
    public Stream<MinimalPair> rows(int from, int most) {
        return IntStream.iterate(from, row -> row - from < most && has(row), row -> row + 1)
                .mapToObj(this::get);
    }

    private Edit editOf(FoundPairs.Row row) {
        KnownEdit known = last;
        if (known == null || known.example != row.example()) {
            known = new KnownEdit(row.example(), texts.editOf(row));
            last = known;
        }
        return known.edit;
    }
}
