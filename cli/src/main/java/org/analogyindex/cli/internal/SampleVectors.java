package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.searcher.internal.StoredIndex;

/** Gives the index of the sample corpus the built-in model's vectors, so that a first look at the page shows them. */
public final class SampleVectors {
    private SampleVectors() {}

    /** Leaves any other index alone. Where the model cannot run, it says so and goes on. */
    public static void addIfMissing(Terminal terminal, Path index) throws IOException {
        if (!isBareSample(index)) {
            return;
        }
        terminal.note("Encoding the sample with the built-in MiniLM. This happens once.");
        try (OnnxEncoder minilm = OnnxEncoder.open(OnnxEncoder.MINILM);
                ProgressLine progress = new ProgressLine(terminal)) {
            new EncodedVectors(minilm).addTo(index, OnnxEncoder.MINILM, progress);
        } catch (AnalogyException e) {
            terminal.note("The page will show no encoder: " + ErrorText.ANALOGY.of(e) + ".");
        }
    }

    private static boolean isBareSample(Path index) throws IOException {
        try (StoredIndex opened = StoredIndex.open(index)) {
            return opened.embeddings().names().isEmpty()
                    && opened.sentences()
                            .allMatch(sentence -> sentence.sources()
                                    .get(0)
                                    .file()
                                    .replace('\\', '/')
                                    .endsWith("index-data/sample/en.txt"));
        }
    }
}
