package org.analogyindex.searcher.internal.embedding;

import org.analogyindex.core.Hint;
import org.analogyindex.core.TextEncoder;

/** What to do about a sentence that a set has no vector for. */
public final class MissingVectors {
    private MissingVectors() {}

    /** The advice for a set that this encoder made. */
    public static Hint hint(TextEncoder.Identity maker) {
        return maker.endpoint().isEmpty()
                ? Hint.of(
                        "its encoder cannot be run here, so ask about sentences that it holds, or make a set by %s with %s",
                        Hint.operation("vectors add NAME"), Hint.option("model"))
                : Hint.of(
                        "%s made it, and is called only by a program that is started with that as %s",
                        maker.endpoint(), Hint.option("endpoint"));
    }
}
