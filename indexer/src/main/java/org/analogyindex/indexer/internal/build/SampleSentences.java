package org.analogyindex.indexer.internal.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.sentences.TextReader;

/** Shows the first, middle and last sentence of a new index, so that a misread file is plain at once. */
public final class SampleSentences {
    private static final int LONGEST = 100;

    private SampleSentences() {}

    /** Lines for people: each sentence with its place, then its tokens, then any first translation. */
    public static List<String> of(Path folder) {
        try (IndexStore store = IndexStore.open(folder)) {
            TextReader texts = store.fields().texts();
            List<String> lines = new ArrayList<>();
            for (int id : new TreeSet<>(List.of(0, store.size() / 2, store.size() - 1))) {
                describe(texts.originals(id).get(0).source(), store.manifest(), lines);
            }
            return lines;
        } catch (IOException e) {
            throw IoErrors.cannot("open the index " + folder, e);
        }
    }

    private static void describe(Source source, Manifest index, List<String> lines) {
        String file = index.files().size() > 1 ? " of " + source.file() : "";
        lines.add("Line " + source.line() + file + ": " + excerpt(source.text()));
        List<String> tokens = new ArrayList<>(
                index.tokenizer().masked(index.tokenizer().unmaskedTokens(source.text(), source.analysis())));
        tokens.replaceAll(token -> token.replace(' ', '␣'));
        lines.add("  tokens: " + excerpt(String.join(" | ", tokens)));
        if (!source.translations().isEmpty()) {
            lines.add("  translation: " + excerpt(source.translations().get(0)));
        }
    }

    private static String excerpt(String text) {
        String line = Normalization.singleSpaced(text);
        return line.codePointCount(0, line.length()) <= LONGEST
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST)) + "…";
    }
}
