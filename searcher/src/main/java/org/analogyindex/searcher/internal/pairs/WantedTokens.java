package org.analogyindex.searcher.internal.pairs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Multisets;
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

    /** If it is one token, the tokens that it can be. */
    IntStream singleTokens() {
        return size() > 1 ? IntStream.empty() : fitting == null ? IntStream.of(fixed) : fitting.stream();
    }

    /** Gives what is left of a sentence's tokens, for each way to take the wanted ones out. */
    void forEachRest(int sentence, int[] tokens, Consumer<int[]> visitor) {
        int[] rest = candidates.get(sentence) ? Multisets.minus(tokens, fixed) : null;
        if (rest == null || rest.length != tokens.length - fixed.length) {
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
