package org.analogyindex.indexer.internal.vectors;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.IdResolver;
import org.analogyindex.store.internal.vectors.TextIds;
import org.analogyindex.store.internal.vectors.VectorDraft;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.jspecify.annotations.Nullable;

/** Checks each row, scales it to unit length and stores it. */
public final class RowStorer extends KeyedRows {
    /**
     * What is known of the rows before the first is read.
     *
     * @param name what error messages call the rows
     * @param keysName what they call the keys
     * @param keys the sentence or id of each row, if they are listed apart from the rows
     */
    public record Input(
            String name, String keysName, @Nullable List<String> keys, boolean skipZero) {}

    private static final Hint.Name KEYS = Hint.option("keys");

    private final Input source;
    private final @Nullable List<String> listed;
    private final IndexStore store;
    private final IndexStore.Fields fields;
    private final VectorDraft draft;
    private final Progress progress;
    private final LongSet listedIds = new LongOpenHashSet();
    private final LongSet stored = new LongOpenHashSet();
    private final IdResolver ids;
    private int repeats;
    private int zeros;
    private int blankKeys;
    private boolean anyIndexed;
    private String firstKey = "";

    /** Replaces a vector set of the index in a folder with the rows that {@code rows} gives to its sink. */
    public static void store(Path index, String name, Input input, Progress progress, Consumer<RowSink> rows) {
        try (IndexStore store = IndexStore.open(index)) {
            VectorFolder folder = new VectorFolder(store);
            try (VectorDraft draft = folder.replace(name)) {
                RowStorer storer = new RowStorer(input, store, draft, progress);
                rows.accept(storer);
                storer.finish();
                progress.stage("Storing vectors", -1);
                Optional<String> replaced = folder.replacementNote(name);
                draft.commit();
                replaced.ifPresent(progress::note);
            }
        } catch (IOException e) {
            throw IoErrors.cannot("store the vectors " + name, e);
        }
    }

    private RowStorer(Input source, IndexStore store, VectorDraft draft, Progress progress) {
        super(source.name(), progress);
        this.source = source;
        listed = source.keys();
        this.store = store;
        this.draft = draft;
        this.progress = progress;
        fields = store.fields();
        ids = new IdResolver(store);
        if (listed != null) {
            listed.forEach(key -> listedIds.add(TextIds.ofKey(key)));
        }
    }

    /** With no list, rows that have no keys follow the sentences of the index. */
    @Override
    protected @Nullable List<String> listedKeys(boolean rowsHaveKeys) {
        if (listed != null || rowsHaveKeys) {
            return listed;
        }
        return new AbstractList<>() {
            @Override
            public String get(int sentence) {
                return fields.texts().of(sentence);
            }

            @Override
            public int size() {
                return store.size();
            }
        };
    }

    @Override
    protected BadInputException miscounted(String problem, int keys) {
        return listed != null
                ? miscountedList(problem, source.keysName(), keys)
                : new BadInputException(
                        problem + " the index has " + keys + " sentences",
                        Hint.of(
                                "encode each line of %s as TSV, or list each row's sentence with %s",
                                Hint.operation("export sentences"), KEYS));
    }

    @Override
    protected void take(String given, @Nullable String own, double[] values, String place) {
        String key = checkedKey(given, own, place);
        if (Normalization.singleSpaced(key).isEmpty()) {
            blankKeys++; // Word vectors are often trained with a kind of white space as a word.
            return;
        }
        float[] unit = unit(values, key, place + " (" + key + ")");
        if (unit != null && stored.add(TextIds.ofKey(key))) {
            anyIndexed = anyIndexed || isIndexed(key);
            firstKey = firstKey.isEmpty() ? key : firstKey;
            try {
                draft.add(key, unit);
            } catch (IOException e) {
                throw IoErrors.cannot("store the vectors", e);
            }
        } else if (unit != null) {
            repeats++;
        }
    }

    /** Checks the file as a whole, after its last row. */
    private void finish() {
        if (stored.isEmpty()) {
            throw new BadInputException(source.name() + " holds no vectors");
        }
        finishRows();
        if (!anyIndexed) {
            throw new BadInputException(
                    "no key of " + source.name() + " is a sentence of this index; the first is '" + firstKey + "'",
                    Hint.of("name the right index, or list each row's sentence with %s", KEYS));
        }
        if (zeros > 0) {
            progress.note("Rows left out as all zero: " + zeros + ".");
        }
        if (blankKeys > 0) {
            progress.note("Rows left out for a key that is only white space: " + blankKeys + ".");
        }
        if (repeats > 0) {
            progress.note("Rows left out as repeats of an earlier key: " + repeats + ".");
        }
    }

    private String checkedKey(String key, @Nullable String own, String place) {
        if (Limits.isTooLong(key)) {
            throw fault(place, "has a key of more than " + Limits.SENTENCE_CHARACTERS + " characters");
        }
        if (own != null && TextIds.ofKey(own) != TextIds.ofKey(key) && listedIds.contains(TextIds.ofKey(own))) {
            throw new BadInputException(
                    source.name() + ": " + place + " has the key '" + own + "', which " + source.keysName()
                            + " gives to another row",
                    Hint.of("leave out %s", KEYS));
        }
        return ids.textOf(key);
    }

    private boolean isIndexed(String key) {
        Tokenizer tokenizer = store.manifest().tokenizer();
        if (tokenizer.scheme() == Scheme.MORPH) {
            return tokenizer.analysisOf(key) != null;
        }
        return fields.signatures().sentencesWith(store.manifest().signature().of(tokenizer.tokens(key))).length > 0;
    }

    /** The row at unit length, or null if it is zero and may be left out, as one that no sentence uses always may. */
    private float @Nullable [] unit(double[] values, String key, String place) {
        double largest = 0;
        for (double value : values) {
            largest = Math.max(largest, Math.abs(value));
        }
        if (!Double.isFinite(largest)) {
            throw fault(place, "holds NaN or an infinity; encode that sentence again, or leave it out");
        }
        if (largest == 0) {
            if (!source.skipZero() && isIndexed(key)) {
                throw new BadInputException(
                        source.name() + ": " + place + " is all zero, and so has no cosine",
                        Hint.of("%s leaves such rows out", Hint.option("skip_zero")));
            }
            zeros++;
            return null;
        }
        // Scaled by the largest value first, the squares can neither overflow nor all vanish.
        double squares = 0;
        for (double value : values) {
            squares += (value / largest) * (value / largest);
        }
        double length = Math.sqrt(squares);
        float[] unit = new float[values.length];
        for (int i = 0; i < unit.length; i++) {
            unit[i] = (float) (values[i] / largest / length);
        }
        return unit;
    }
}
