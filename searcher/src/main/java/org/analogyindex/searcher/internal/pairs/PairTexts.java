package org.analogyindex.searcher.internal.pairs;

import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IntPair;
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

    private final IdIndex index;
    private final Differences differences;

    /** Each is immutable, so a race only reads one twice. */
    private final @Nullable Side[] kept;

    private record Side(int id, Source source, List<String> translations) {}

    /** Prepares for a listing of about so many pairs, or 0 if its sentences will seldom repeat. */
    PairTexts(IdIndex index, int pairs) {
        this.index = index;
        differences = new Differences(index.tokenizer());
        kept = new Side[Math.min(KEPT, pairs + 1)];
    }

    EditCount count(SortedPairs found, int edit) {
        FoundPairs.Row example = found.example(edit);
        return new EditCount(
                editOf(example),
                found.count(edit),
                side(example.first()).source().text(),
                side(example.second()).source().text());
    }

    /** A row's edit, as its example shows it. */
    Edit editOf(FoundPairs.Row row) {
        return differences.editOfCounts(
                unambiguousText(IntPair.first(row.example())), unambiguousText(IntPair.second(row.example())));
    }

    /** Takes a row and {@linkplain #editOf its edit}. */
    MinimalPair pair(FoundPairs.Row row, Edit ofExample) {
        Edit edit = new Edit(ofExample.label(), ofExample.removed(), ofExample.added(), row.distance());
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

    private String unambiguousText(int id) {
        return index.isTable()
                ? index.with(reader -> reader.unambiguousText(id))
                : side(id).source().text();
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
}
