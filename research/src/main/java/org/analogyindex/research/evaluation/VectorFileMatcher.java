package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.internal.vectors.KeyFile;
import org.analogyindex.indexer.internal.vectors.KeyedRows;
import org.analogyindex.indexer.internal.vectors.VectorFile;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.store.internal.vectors.TextIds;
import org.jspecify.annotations.Nullable;

/** Picks the vectors of some texts out of a file, in one pass. */
final class VectorFileMatcher extends KeyedRows {
    private final VectorImport file;
    private final @Nullable List<String> keys;
    private final HeldVectors vectors;

    /** The texts that still lack the row with their very text, by their ids. */
    private final Map<Long, IntList> exact = new HashMap<>();

    /** The texts that each key in lower case could serve, until its first row has come. */
    private final Map<String, IntList> caseless = new HashMap<>();

    private VectorFileMatcher(VectorImport file, HeldVectors vectors, Progress progress) {
        super(file.file(), progress);
        this.file = file;
        this.vectors = vectors;
        keys = file.keys() == null ? null : KeyFile.read(file.keys(), file.encoding(), progress);
    }

    static void read(VectorImport file, TextNumbering texts, BitSet wanted, HeldVectors into, Progress progress) {
        VectorFileMatcher matcher = new VectorFileMatcher(file, into, progress);
        wanted.stream().forEach(id -> matcher.want(id, texts.text(id)));
        VectorFile.read(file.file(), file.encoding(), matcher);
        matcher.finishRows();
        if (into.held().isEmpty()) {
            throw new BadInputException(
                    file.file() + " has a vector for none of the texts that the questions need",
                    Hint.of("%s lists them", Hint.option("list_texts")));
        }
    }

    /** One list serves all the files of an evaluation, so it is only for those whose rows have no keys. */
    @Override
    protected @Nullable List<String> listedKeys(boolean rowsHaveKeys) {
        return rowsHaveKeys ? null : keys;
    }

    @Override
    protected BadInputException miscounted(String problem, int count) {
        return miscountedList(problem, String.valueOf(file.keys()), count);
    }

    @Override
    protected void take(String key, @Nullable String own, double[] values, String place) {
        IntList same = exact.remove(TextIds.ofKey(key));
        if (same != null) {
            same.intStream().forEach(id -> vectors.put(id, values));
        }
        IntList alike = caseless.remove(Normalization.normalize(key, false));
        if (alike != null) {
            alike.intStream().filter(id -> !vectors.held().get(id)).forEach(id -> vectors.put(id, values));
        }
    }

    private void want(int id, String text) {
        exact.computeIfAbsent(TextIds.of(text), unused -> new IntArrayList(1)).add(id);
        caseless.computeIfAbsent(Normalization.normalize(text, false), unused -> new IntArrayList(1))
                .add(id);
    }
}
