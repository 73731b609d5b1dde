package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.tables.HashBuckets;
import org.analogyindex.store.internal.tables.StoredTables;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.jspecify.annotations.Nullable;

/**
 * Finds the analysis of a text, in an index whose tokens are lemmas or tags. Thread-safe.
 *
 * <p>The table {@code analysed} leads from a hash of each text, which ignores case and the amount of white space, to
 * its sentence. Other indexes lack the table.
 */
record StoredAnalyses(StoredTables tables, List<String> files, boolean ofTable) implements Tokenizer.Analyses {
    private static final String TABLE = "analysed";

    /** The analyses of an index, or null if it has none. */
    static @Nullable StoredAnalyses of(StoredTables tables, Manifest manifest) {
        return tables.has(TABLE) ? new StoredAnalyses(tables, manifest.files(), manifest.isTable()) : null;
    }

    /** A table's form may be followed by its tags, which picks one of the rows that have that form. */
    @Override
    public @Nullable String of(String text) {
        int space = ofTable ? text.lastIndexOf(' ') : -1;
        String row = space < 0 ? null : find(text.substring(0, space), "\t" + text.substring(space + 1));
        return row != null ? row : find(text, "");
    }

    /** Of the analyses that end so, that of the very text, or else of the first that differs only in spacing, or else in case. */
    private @Nullable String find(String text, String ending) {
        String folded = Normalization.normalize(text, false);
        String spaced = Normalization.singleSpaced(text);
        TextReader texts = new TextReader(tables, files);
        String butForSpacing = null;
        String butForCase = null;
        for (int sentence : HashBuckets.candidates(tables.read(TABLE), Signature.FULL.weight(folded))) {
            for (DistinctText original : texts.originals(sentence)) {
                Source source = original.source();
                if (source.analysis() == null || !source.analysis().endsWith(ending)) {
                    continue;
                }
                if (source.text().equals(text)) {
                    return source.analysis();
                } else if (butForSpacing == null
                        && Normalization.singleSpaced(source.text()).equals(spaced)) {
                    butForSpacing = source.analysis();
                } else if (butForCase == null
                        && Normalization.normalize(source.text(), false).equals(folded)) {
                    butForCase = source.analysis();
                }
            }
        }
        return butForSpacing == null ? butForCase : butForSpacing;
    }

    static final class Writer {
        private final LongArrayList hashes = new LongArrayList();
        private final IntArrayList sentences = new IntArrayList();

        void add(int sentence, List<DistinctText> originals) {
            for (DistinctText original : originals) {
                Source source = original.source();
                if (source.analysis() != null) {
                    hashes.add(Signature.FULL.weight(Normalization.normalize(source.text(), false)));
                    sentences.add(sentence);
                }
            }
        }

        void finish(TablesDraft tables) throws IOException {
            if (!hashes.isEmpty()) {
                HashBuckets.write(tables.rows(TABLE), hashes.toLongArray(), sentences::getInt);
            }
        }
    }
}
