package org.analogyindex.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.analogyindex.searcher.internal.StoredIndex;

/** Prints an index's sentences as tokens between spaces, so that another extractor can be timed on the same pieces. */
public final class PrintTokens {
    private PrintTokens() {}

    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(System.out, false, UTF_8);
        try (StoredIndex index = StoredIndex.open(Path.of(args[0]))) {
            index.sentences()
                    .forEach(sentence ->
                            out.println(String.join(" ", index.tokenizer().tokens(sentence.text()))));
        }
        out.flush();
    }
}
