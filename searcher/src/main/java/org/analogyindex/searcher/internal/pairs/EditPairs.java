package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.analogyindex.searcher.internal.ids.TokenEdit;

/** All pairs of one edit, as sentence ids, in the order in which they were found. A reordering has each pair one way. */
public final class EditPairs {
    private final TokenEdit edit;
    private final IntArrayList values = new IntArrayList();

    EditPairs(TokenEdit edit) {
        this.edit = edit;
    }

    void add(int first, int second, int distance) {
        values.add(first);
        values.add(second);
        values.add(distance);
    }

    public TokenEdit edit() {
        return edit;
    }

    public int size() {
        return values.size() / 3;
    }

    public int first(int pair) {
        return values.getInt(3 * pair);
    }

    public int second(int pair) {
        return values.getInt(3 * pair + 1);
    }

    public int distance(int pair) {
        return values.getInt(3 * pair + 2);
    }
}
