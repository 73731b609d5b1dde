package org.analogyindex.cli.internal;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.encoder.RememberedEncoders;
import org.analogyindex.encoder.internal.BuiltInMiniLm;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.vectors.VectorFolder;

/**
 * Keeps vector sets whole when sentences are appended. That is done for each set that covered the index before, and
 * whose model runs on this machine. A set that cannot be kept whole is left as it was, and the append stands.
 */
public final class VectorUpkeep {
    private static final int JUDGED_SENTENCES = 100;

    private final Terminal terminal;
    private final IndexOption index;
    private final Map<String, TextEncoder.Identity> whole = new LinkedHashMap<>();

    public VectorUpkeep(Terminal terminal, IndexOption index) {
        this.terminal = terminal;
        this.index = index;
    }

    /** Finds the sets that cover the whole index, and remember their encoder. */
    public void beforeAppend() throws IOException {
        for (String set : new VectorFolder(index.folder()).names()) {
            try (StoredIndex opened = StoredIndex.open(index.folder())) {
                TextEncoder.Identity maker = opened.embeddings().madeBy(set);
                if (maker.isKnown() && isWhole(opened.embeddings().summary(set))) {
                    whole.put(set, maker);
                }
            } catch (AnalogyException ignored) {
                // The append reports a damaged index, and the first use of a damaged set reports that.
            }
        }
    }

    /** Encodes the new sentences for those sets, or says how to. */
    public void afterAppend() {
        whole.forEach((set, maker) -> {
            try (RememberedEncoders encoders = new RememberedEncoders();
                    ProgressLine progress = new ProgressLine(terminal)) {
                progress.note(encoders.of(maker)
                        .map(encoder -> new EncodedVectors(encoder).addTo(index.folder(), set, progress))
                        .map(count -> "Encoded " + NumberText.count(count, "new sentence") + " for " + set + ".")
                        .orElse("The set " + set + " lacks the new sentences." + advice(set, maker, index)));
            } catch (AnalogyException e) {
                terminal.note("The set " + set + " is left as it was: " + ErrorText.ANALOGY.of(e) + ".");
            }
        });
    }

    /** Says so if a lookup will pass over sentences that have no vector, or if the set's model cannot read them. */
    public static void noteFlaws(Terminal terminal, StoredIndex opened, String name, IndexOption index) {
        Embeddings sets = opened.embeddings();
        VectorSummary set = sets.summary(name);
        noteLanguage(terminal, opened, name);
        if (!isWhole(set)) {
            terminal.note("The set " + name + " has no vector for " + NumberText.count(set.sentences() - set.covered())
                    + " of the index's " + NumberText.count(set.sentences(), "sentence") + "."
                    + advice(name, sets.madeBy(name), index));
        }
    }

    /** Repeats the built-in model's note on other languages. ASCII is spared the wait for the model's vocabulary. */
    static void noteLanguage(Terminal terminal, StoredIndex opened, String set) {
        BuiltInMiniLm minilm = new BuiltInMiniLm();
        if (!opened.embeddings().madeBy(set).withPrompt(null).equals(minilm.identity())) {
            return;
        }
        List<String> texts = opened.sentences()
                .limit(JUDGED_SENTENCES)
                .map(each -> each.text())
                .toList();
        if (String.join("", texts).codePoints().anyMatch(c -> c > 127 && Character.isLetter(c))) {
            try (ProgressLine progress = new ProgressLine(terminal)) {
                minilm.advise(texts, null, progress);
            }
        }
    }

    private static boolean isWhole(VectorSummary set) {
        return set.covered() == set.sentences();
    }

    /** A sentence that gives the command that completes a set, with a space before it, or nothing if there is none. */
    private static String advice(String set, TextEncoder.Identity maker, IndexOption index) {
        String endpoint = maker.endpoint().isEmpty() ? "" : " --endpoint " + ResultText.shellWord(maker.endpoint());
        return maker.isKnown()
                ? " To encode just those, run: analogy vectors add " + set + endpoint + index.asArguments()
                : "";
    }
}
