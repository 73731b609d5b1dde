package org.analogyindex.searcher.internal.ids;

/**
 * Visits the analogies of one indexed sentence, each once. Every analogy has a form with that sentence as A and with A:B
 * as a short side, so its stored short sides lead to all of them. The smallest edit is first.
 */
public final class SentenceAnalogies {
    /** Takes {@code A : B :: C : D}, and returns whether to go on. Those with one B come together. */
    public interface Visitor {
        boolean visit(int b, int c, int d);
    }

    private SentenceAnalogies() {}

    /** Visits the analogies of A. The visitor must not use the reader's scratch space. */
    public static void forEach(IdReader context, int a, Visitor visitor) {
        IdReader.Scratch scratch = context.scratch();
        int[] tokensOfA = context.tokenIds(a);
        scratch.fromA().from(tokensOfA);
        context.forEachSide(a, side -> {
            int b = side.partner();
            int[] tokensOfB = context.tokenIds(b);
            scratch.fromB().from(tokensOfB);
            return context.forEachPairLike(side, (c, d) -> {
                int[] tokensOfC = context.tokenIds(c);
                int across = scratch.fromA().to(tokensOfC);
                if (!context.ratios().isListedFromA(side.distance(), across, a, b, c, d) || (c == b && d == a)) {
                    return true;
                }
                int[] tokensOfD = context.tokenIds(d);
                return across != scratch.fromB().to(tokensOfD)
                        || !scratch.countCheck().holds(tokensOfA, tokensOfB, tokensOfC, tokensOfD)
                        || visitor.visit(b, c, d);
            });
        });
    }
}
