package org.analogyindex.research.internal.grammar;

import java.util.stream.IntStream;

/**
 * An anchor, its paraphrase and its opposite.
 *
 * @param step from the anchor to its opposite, the negative
 * @param positive the paraphrase
 */
public record Triplet(Step step, int positive) {
    static final int SENTENCES = 3;

    public int anchor() {
        return step.from();
    }

    public int negative() {
        return step.to();
    }

    public IntStream sentences() {
        return IntStream.of(anchor(), positive, negative());
    }

    Shortcut.Item<Surface> item(Steps steps) {
        return new Shortcut.Item<>(steps.surface(anchor()), steps.surface(positive), steps.surface(negative()));
    }
}
