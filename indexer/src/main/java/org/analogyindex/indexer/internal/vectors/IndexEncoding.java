package org.analogyindex.indexer.internal.vectors;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.UnitVectors;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;
import org.analogyindex.store.internal.vectors.IdResolver;
import org.analogyindex.store.internal.vectors.TextIds;
import org.analogyindex.store.internal.vectors.VectorDraft;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorJournal;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/**
 * Encodes the texts that have no vector yet. Each batch goes to a journal at once, so a failure loses one batch at most.
 * The new set is then the old one's rows followed by the journal's. Only the texts' ids are held in memory.
 */
public final class IndexEncoding {
    private static final int REFUSALS_NAMED = 10;

    /** An encoder that refuses so many texts before it has encoded any is taken to refuse all. */
    private static final int HOPELESS_REFUSALS = 100;

    private static final int QUOTED_CHARACTERS = 60;

    private final TextEncoder encoder;
    private final Progress progress;

    /** The ids of the texts that have a vector, or are about to get one. */
    private final LongSet known = new LongOpenHashSet();

    private int dimension;
    private int saved;
    private int refused;

    private IndexEncoding(TextEncoder encoder, Progress progress) {
        this.encoder = encoder;
        this.progress = progress;
    }

    /** Brings a set up to date, and returns the number of texts that this took. */
    public static int run(Path index, String name, TextEncoder encoder, List<String> others, Progress progress) {
        if (others.stream().anyMatch(Limits::isTooLong)) {
            throw new BadInputException("a text to encode has more than " + Limits.SENTENCE_CHARACTERS + " characters");
        }
        try (IndexStore store = IndexStore.open(index)) {
            TextReader texts = store.fields().texts();
            IdResolver ids = new IdResolver(store);
            IntFunction<String> text = i -> i < store.size() ? texts.of(i) : ids.textOf(others.get(i - store.size()));
            return new IndexEncoding(encoder, progress)
                    .update(new VectorFolder(store), name, text, store.size() + others.size());
        } catch (IOException e) {
            throw IoErrors.cannot("store the vectors " + name, e);
        }
    }

    private int update(VectorFolder folder, String name, IntFunction<String> texts, int count) throws IOException {
        try (VectorDraft draft = folder.replace(name)) {
            BitSet wanted = new BitSet();
            Optional<String> replaced;
            try (VectorSet old = reusable(folder, name);
                    VectorJournal journal = draft.journal(encoder.identity())) {
                if (old != null) {
                    old.ids().forEach(known::add);
                    dimension = old.dimension();
                }
                resume(journal);
                for (int i = 0; i < count; i++) {
                    wanted.set(i, known.add(TextIds.ofKey(texts.apply(i))));
                }
                encode(wanted, texts, journal);
                if (refused > 0) {
                    progress.note("Left out " + NumberText.count(refused, "sentence") + " that the encoder refused.");
                }
                if (saved == 0) {
                    return 0;
                }
                progress.stage("Storing vectors", -1);
                copy(old, journal, draft);
                replaced = old == null ? folder.replacementNote(name) : Optional.empty();
            }
            draft.commit(encoder.identity());
            replaced.ifPresent(progress::note);
            return wanted.cardinality() - refused;
        }
    }

    /** The set of that name, if this encoder made it and it is sound. */
    private @Nullable VectorSet reusable(VectorFolder folder, String name) throws IOException {
        try {
            TextEncoder.Identity identity = encoder.identity();
            return identity.isKnown() && identity.equals(folder.madeBy(name)) ? folder.open(name) : null;
        } catch (DamagedIndexException e) {
            progress.note("The set " + name + " is damaged, so every sentence is encoded again.");
            return null;
        }
    }

    private void resume(VectorJournal journal) throws IOException {
        journal.read((key, unit) -> {
            saved += known.add(TextIds.ofKey(key)) ? 1 : 0;
            dimension = unit.length;
        });
        if (saved > 0) {
            progress.note("Going on after the " + NumberText.count(saved) + " vectors that an earlier run saved.");
        }
    }

    private void encode(BitSet wanted, IntFunction<String> texts, VectorJournal journal) throws IOException {
        int total = wanted.cardinality();
        progress.stage("Encoding", total);
        List<String> batch = new ArrayList<>();
        try {
            for (int i = wanted.nextSetBit(0); i >= 0; ) {
                batch.add(texts.apply(i));
                i = wanted.nextSetBit(i + 1);
                if (i < 0 || batch.size() >= encoder.batchSize()) {
                    saveAccepted(List.copyOf(batch), journal, Math.min(HOPELESS_REFUSALS, total));
                    batch.clear();
                }
            }
        } catch (RuntimeException e) {
            if (saved > 0 && encoder.identity().isKnown()) {
                progress.note(NumberText.count(saved) + " new vectors are saved. Run this again to go on from there.");
            }
            throw e;
        }
    }

    /** Halves a batch that is refused for its texts, until each text is either saved or refused alone. */
    private void saveAccepted(List<String> batch, VectorJournal journal, int hopeless) throws IOException {
        try {
            save(batch, journal);
        } catch (BadInputException e) {
            if (!TextEncoder.REFUSED_TEXTS.equals(e.parameter())) {
                throw e;
            }
            if (batch.size() > 1) {
                saveAccepted(batch.subList(0, batch.size() / 2), journal, hopeless);
                saveAccepted(batch.subList(batch.size() / 2, batch.size()), journal, hopeless);
            } else if (++refused == hopeless && dimension == 0) {
                throw new BadInputException("every sentence was refused, even alone: " + e.problem(), e);
            } else {
                leaveOut(batch.get(0), e.problem());
            }
        }
    }

    private void leaveOut(String text, String reason) {
        known.remove(TextIds.ofKey(text));
        progress.advance(1);
        if (refused <= REFUSALS_NAMED) {
            String start = text.replaceFirst("(?s)^(.{" + QUOTED_CHARACTERS + "}).+", "$1…");
            progress.note("No vector for '" + start + "': " + reason + ".");
        }
    }

    private void save(List<String> batch, VectorJournal journal) throws IOException {
        float[][] units = UnitVectors.encode(encoder, batch, dimension, progress);
        dimension = units[0].length;
        VectorSet.checkDimension("the encoder", dimension);
        journal.append(batch, units);
        saved += units.length;
    }

    /** After a crash just past a commit, the set and the journal both hold a row. It is copied once. */
    private void copy(@Nullable VectorSet old, VectorJournal journal, VectorDraft draft) throws IOException {
        VectorJournal.RowConsumer once = (key, unit) -> {
            if (known.remove(TextIds.ofKey(key))) {
                draft.add(key, unit);
            }
        };
        if (old != null) {
            old.read(once);
        }
        journal.read(once);
        if (!known.isEmpty()) {
            throw new IOException("the saved vectors were damaged or deleted while the others were encoded");
        }
    }
}
