package org.analogyindex.research.internal.grammar;

import org.analogyindex.searcher.pairs.Phenomenon;

/**
 * One change of grammar, from one sentence of the index to another.
 *
 * @param wordPair numbers the words that go and come, such as {@code is → was}; it is the same in both directions
 * @param isPure whether it leaves contractions as they are, which {@code I am → we're} does not
 */
public record Step(int from, int to, Kind kind, int wordPair, boolean isPure) {
    /**
     * What steps must share to be an analogy.
     *
     * @param change tells apart the changes of one phenomenon, such as past and future
     * @param marks whether the step leads to the marked sentence, such as the negative one
     */
    public record Kind(Phenomenon phenomenon, String change, boolean marks) {}

    Step reversed() {
        return new Step(to, from, new Kind(kind.phenomenon, kind.change, !kind.marks), wordPair, isPure);
    }

    public Phenomenon phenomenon() {
        return kind.phenomenon;
    }
}
