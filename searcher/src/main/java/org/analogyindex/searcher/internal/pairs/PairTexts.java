package org.analogyindex.searcher.internal.pairs;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.IntStream;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.EditCount;
import org.analogyindex.searcher.result.MinimalPair;
import org.jspecify.annotations.Nullable;

/** Turns the pairs of one listing from ids into text. Thread-safe. */
final class PairTexts {
    /** A wide query has millions of pairs among few short sentences, so up to this many of those are kept. */
    private static final int KEPT = 1 << 18;

    /** The rows that one thread reads at a time. */
    private static final int PART = 2048;

    private static final int BYTES_OF_A_PAIR = 400;

    private final IdIndex index;
    private final Differences differences;

    /** Each is immutable, so a race only reads one twice. */
    private final @Nullable Side[] kept;

    private record Side(int id, Source source, List<String> translations) {}

    private record NumberedEdit(SortedPairs among, int number, Edit edit) {}

    /** Prepares for a listing of about so many pairs, or 0 if its sentences will seldom repeat. */
    PairTexts(IdIndex index, int pairs) {
        this.index = index;
        differences = new Differences(index.tokenizer());
        kept = new Side[Math.min(KEPT, pairs + 1)];
    }

    /** A list that reads the text of a pair when it is asked for. */
    List<MinimalPair> pairs(FoundPairs found) {
        return new Rows(found);
    }

    EditCount count(SortedPairs found, int edit) {
        SortedPairs.Row example = found.example(edit);
        String a = side(example.first()).source().text();
        String b = side(example.second()).source().text();
        return new EditCount(differences.editOfCounts(a, b), found.count(edit), a, b);
    }

    private Side side(int id) {
        Side side = kept[id % kept.length];
        if (side == null || side.id() != id) {
            side = index.with(
                    context -> new Side(id, context.originals(id).get(0).source(), context.translations(id)));
            kept[id % kept.length] = side;
        }
        return side;
    }

    private final class Rows extends AbstractList<MinimalPair> implements RandomAccess {
        private final FoundPairs found;

        /** The edit of the row that was read last, which the next row mostly shares. */
        private @Nullable NumberedEdit last;

        Rows(FoundPairs found) {
            this.found = found;
        }

        @Override
        public int size() {
            return found.size();
        }

        @Override
        public Spliterator<MinimalPair> spliterator() {
            // Each part is read through a list of its own, so that it remembers its own last edit.
            return OrderedParts.overRange(
                            size(),
                            PART,
                            (from, to) -> IntStream.range(from, to).mapToObj(new Rows(found)::get),
                            (MinimalPair pair) -> BYTES_OF_A_PAIR)
                    .stream(part -> size() <= 2 * PART)
                    .spliterator();
        }

        @Override
        public Iterator<MinimalPair> iterator() {
            return Spliterators.iterator(spliterator());
        }

        @Override
        public MinimalPair get(int pair) {
            SortedPairs sorted = found.holding(pair);
            SortedPairs.Row row = sorted.get(pair);
            NumberedEdit known = last;
            if (known == null || known.among() != sorted || known.number() != row.edit()) {
                known = new NumberedEdit(
                        sorted, row.edit(), count(sorted, row.edit()).edit());
                last = known;
            }
            Edit example = known.edit();
            Edit edit = new Edit(example.label(), example.removed(), example.added(), row.distance());
            Side a = side(row.first());
            Side b = side(row.second());
            return new MinimalPair(
                    edit,
                    a.source().text(),
                    b.source().text(),
                    edit.distance(),
                    a.id(),
                    b.id(),
                    a.source(),
                    b.source(),
                    a.translations(),
                    b.translations());
        }
    }
}
