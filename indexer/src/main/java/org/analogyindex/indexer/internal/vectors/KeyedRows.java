package org.analogyindex.indexer.internal.vectors;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/** Checks that the rows of a vector file are alike, and gives each its key: its own, or the one listed for its place. */
public abstract class KeyedRows implements RowSink {
    private final String name;
    private final Progress progress;
    private long declared = -1;
    private int dimension;
    private int rows;
    private boolean keyed;
    private @Nullable List<String> listed;

    /** Takes what error messages call the rows. */
    protected KeyedRows(String name, Progress progress) {
        this.name = name;
        this.progress = progress;
        progress.stage("Reading vectors", -1);
    }

    /** The key of each row by its place, or null if the rows' own keys serve. It is asked once, at the first row. */
    protected abstract @Nullable List<String> listedKeys(boolean rowsHaveKeys);

    /** Takes a row, with the key that counts and any that the file gives it. The array may be used again. */
    protected abstract void take(String key, @Nullable String own, double[] values, String place);

    /** The error for a list that is longer or shorter than the file. The problem so far ends in "but". */
    protected abstract BadInputException miscounted(String problem, int keys);

    /** That error, for a list that a user gave. */
    protected static BadInputException miscountedList(String problem, String list, int keys) {
        return new BadInputException(problem + " " + list + " lists " + keys
                + " keys: give one for each row, with no blank line among them");
    }

    @Override
    public final void expect(long count, long dimensions) {
        VectorSet.checkDimension(name, dimensions);
        declared = count;
        dimension = (int) dimensions;
        progress.stage("Reading vectors", count);
    }

    @Override
    public final void accept(@Nullable String own, double[] values, String place) {
        if (dimension == 0) {
            expect(-1, values.length);
        }
        if (rows == 0) {
            keyed = own != null;
            listed = listedKeys(keyed);
            checkCount(declared);
        }
        if (values.length != dimension) {
            throw fault(place, "has " + values.length + " numbers where the first row has " + dimension);
        }
        if (keyed != (own != null)) {
            throw fault(place, keyed ? "has no key, or a number too few" : "has a key, unlike the first row");
        }
        int row = rows++;
        progress.advance(1);
        if (listed != null && row >= listed.size()) {
            return; // Counted only, so that the refusal can say how many rows there are.
        }
        String key = listed == null ? own : listed.get(row);
        if (key == null) {
            throw new BadInputException(
                    "keys",
                    name + ": " + place + " does not say which text it is for",
                    Hint.of(
                            "name the file of texts that you encoded with %s; %s writes one",
                            Hint.option("keys"), Hint.option("list_texts")));
        }
        take(key, own, values, place);
    }

    /** After the last row, checks that there was one for each listed key. */
    protected final void finishRows() {
        checkCount(rows);
    }

    protected final BadInputException fault(String place, String problem) {
        return new BadInputException(name + ": " + place + " " + problem);
    }

    private void checkCount(long count) {
        if (listed != null && count >= 0 && count != listed.size()) {
            throw miscounted(name + " has " + count + " rows, but", listed.size());
        }
    }
}
