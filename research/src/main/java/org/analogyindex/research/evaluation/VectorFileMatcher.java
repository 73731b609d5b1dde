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
import org.analogyindex.indexer.internal.vectors.RowSink;
import org.analogyindex.indexer.internal.vectors.VectorFile;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.store.internal.vectors.TextIds;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/** Picks the vectors of some texts out of a file, in one pass. */
final class VectorFileMatcher implements RowSink {
    private final VectorImport file;
    private final @Nullable List<String> keys;
    private final HeldVectors vectors;
    private final Progress progress;

    /** The texts that still lack the row with their very text, by their ids. */
    private final Map<Long, IntList> exact = new HashMap<>();

    /** The texts that each key in lower case could serve, until its first row has come. */
    private final Map<String, IntList> caseless = new HashMap<>();

    private int rows;

    private VectorFileMatcher(VectorImport file, HeldVectors vectors, Progress progress) {
        this.file = file;
        this.vectors = vectors;
        this.progress = progress;
        keys = file.keys() == null ? null : KeyFile.read(file.keys(), file.encoding(), progress);
    }

    static void read(VectorImport file, TextNumbering texts, BitSet wanted, HeldVectors into, Progress progress) {
        VectorFileMatcher matcher = new VectorFileMatcher(file, into, progress);
        wanted.stream().forEach(id -> matcher.want(id, texts.text(id)));
        progress.stage("Reading " + file.file(), -1);
        VectorFile.read(file.file(), file.encoding(), matcher);
        matcher.requireRows(matcher.rows);
        if (into.held().isEmpty()) {
            throw new BadInputException(
                    file.file() + " has a vector for none of the texts that the questions need",
                    Hint.of("%s lists them", Hint.option("list_texts")));
        }
    }

    @Override
    public void expect(long count, long dimension) {
        VectorSet.checkDimension(file.file(), dimension);
        requireRows(count);
        progress.stage("Reading " + file.file(), count);
    }

    @Override
    public void accept(@Nullable String own, double[] values, String place) {
        progress.advance(1);
        int row = rows++;
        if (keys != null && row >= keys.size()) {
            return; // Counted only, so that the refusal can say how many rows there are.
        }
        String key = own != null || keys == null ? own : keys.get(row);
        if (key == null) {
            throw new BadInputException(
                    "keys",
                    file.file() + ": " + place + " does not say which text it is for",
                    Hint.of(
                            "name the file of texts that you encoded with %s; %s writes one",
                            Hint.option("keys"), Hint.option("list_texts")));
        }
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

    private void requireRows(long count) {
        if (keys != null && count >= 0 && count != keys.size()) {
            throw new BadInputException(file.file() + " has " + count + " rows, but " + file.keys() + " lists "
                    + keys.size() + " keys: give one for each row, with no blank line among them");
        }
    }
}
