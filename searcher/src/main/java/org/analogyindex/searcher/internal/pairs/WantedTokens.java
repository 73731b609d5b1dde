package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an edit must add or remove, in terms of ids: some fixed tokens, and perhaps one more that fits a pattern.
 * A <em>holder</em> is a sentence that has them. Immutable.
 */
final class WantedTokens {
    private final int[] fixed;

    /** The tokens that fit the pattern, or null if there is none. */
    private final @Nullable BitSet fitting;

    /** Every holder, and perhaps other sentences. */
    private final BitSet candidates = new BitSet();

    private WantedTokens(EditSide part, IdReader context) {
        TokenTable vocabulary = context.tokenTable();
        fixed = vocabulary.ids(part.tokens());
        fitting = part.patterns().isEmpty() ? null : part.patterns().get(0).fittingIn(vocabulary);
        if (fitting == null || fixed.length > 0) {
            addCandidates(vocabulary.holders(vocabulary.rarest(fixed)));
        } else if (part.namesAKind()) {
            fitting.stream().forEach(token -> addCandidates(vocabulary.firstHolders(token, Integer.MAX_VALUE)));
        } else {
            candidates.set(0, context.index().size());
        }
    }

    /** Takes what a query's parameter, {@code adds} or {@code removes}, asks for. */
    static List<WantedTokens> of(List<EditSide> parts, String parameter, IdReader context) {
        for (EditSide part : parts) {
            if (part.size() > EditQuery.SMALL_EDIT) {
                throw new BadInputException(
                        parameter,
                        part.size() + " tokens are too many to look for in edits of up to " + EditQuery.SMALL_EDIT,
                        Hint.of("give the whole edit with %s", Hint.option("edit")));
            }
        }
        return parts.stream().map(part -> new WantedTokens(part, context)).toList();
    }

    /** The sentences that may hold any of these. */
    static BitSet candidatesOf(List<WantedTokens> any) {
        BitSet union = new BitSet();
        any.forEach(wanted -> union.or(wanted.candidates));
        return union;
    }

    int size() {
        return fixed.length + (fitting == null ? 0 : 1);
    }

    /** The tokens of the smallest of these, or 0 if there is none. */
    static int leastSize(List<WantedTokens> any) {
        return any.stream().mapToInt(WantedTokens::size).min().orElse(0);
    }

    /** Whether both name one token, which no edit can both add and remove. */
    boolean overlaps(WantedTokens other) {
        return Multisets.minus(fixed, other.fixed).length < fixed.length;
    }

    /** The number of tokens that are named, and not given by a pattern. */
    int fixedSize() {
        return fixed.length;
    }

    /** A sentence's tokens without the named ones, or null if it lacks any. */
    int @Nullable [] withoutFixed(int sentence, int[] tokens) {
        if (!candidates.get(sentence)) {
            return null;
        }
        int[] rest = fixed.length == 0 ? tokens : Multisets.minus(tokens, fixed);
        return rest.length == tokens.length - fixed.length ? rest : null;
    }

    /** Adds the {@link #signatureOf} the wanted tokens, for each way to take them out of a sentence. */
    void addSignaturesTo(LongList signatures, int sentence, int[] tokens) {
        int[] rest = withoutFixed(sentence, tokens);
        long ofFixed = signatureOf(fixed);
        if (rest != null && fitting == null) {
            signatures.add(ofFixed);
        } else if (rest != null && fitting != null) {
            for (int token : rest) {
                if (fitting.get(token)) {
                    signatures.add(ofFixed + Signature.mix(token + 1L));
                }
            }
        }
    }

    /** A signature that is made from ids, with no need of the tokens' text. */
    static long signatureOf(int[] tokens) {
        long sum = 0;
        for (int token : tokens) {
            sum += Signature.mix(token + 1L);
        }
        return sum;
    }

    /** Gives what is left of a sentence's tokens, for each way to take the wanted ones out. */
    void forEachRest(int sentence, int[] tokens, Consumer<int[]> visitor) {
        int[] rest = withoutFixed(sentence, tokens);
        if (rest == null) {
            return;
        } else if (fitting == null) {
            visitor.accept(rest);
            return;
        }
        for (int i = 0; i < rest.length; i++) {
            if (fitting.get(rest[i])) {
                int[] others = Arrays.copyOf(rest, rest.length - 1);
                System.arraycopy(rest, i + 1, others, i, others.length - i);
                visitor.accept(others);
            }
        }
    }

    private void addCandidates(int[] sentences) {
        for (int sentence : sentences) {
            candidates.set(sentence);
        }
    }
}
