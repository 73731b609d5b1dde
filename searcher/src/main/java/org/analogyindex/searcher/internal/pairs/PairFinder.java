package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.jspecify.annotations.Nullable;

/** Finds all pairs of an exact edit, or of each edit that fits a pattern. Keep one for many edits. Not thread-safe. */
public final class PairFinder {

    /** One lookup in the index costs about as much as putting this many signatures in a table. */
    private static final int LOOKUP_COST = 64;

    private static final int FEW_SENTENCES = 5000;

    private final IdReader context;
    private final TokenTable tokens;
    private @Nullable SignatureTable table;
    private long lookups;

    public PairFinder(IdReader context) {
        this.context = context;
        tokens = context.tokenTable();
    }

    /**
     * The edits that a written edit or pattern matches, each with its pairs. The first reading that has any is taken.
     *
     * @throws org.analogyindex.core.BadInputException if it cannot be read
     */
    public List<EditPairs> matching(String written) {
        for (EditPattern reading : new EditSyntax(context).readings(written)) {
            List<EditPairs> found =
                    FalseInflections.removedFrom(matching(reading, edit -> true, Integer.MAX_VALUE), reading, context);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    /** The first edits of a pattern that pass a test and have pairs, up to so many. */
    private List<EditPairs> matching(EditPattern pattern, Predicate<TokenEdit> passes, int most) {
        List<EditPairs> found = new ArrayList<>();
        TokenPattern starred = pattern.narrowest();
        if (Stream.of(pattern.removed(), pattern.added()).allMatch(side -> tokens.hasAll(tokens.ids(side.tokens())))) {
            for (String stem : starred == null ? List.of("") : likelyStems(pattern, starred.stemsIn(tokens))) {
                TokenEdit edit = pattern.with(stem, tokens);
                EditPairs pairs = edit == null || !passes.test(edit) ? null : pairsOf(edit);
                if (pairs != null && pairs.size() > 0 && found.add(pairs) && found.size() == most) {
                    break;
                }
            }
        }
        return found;
    }

    /**
     * Narrows the stems of a pattern like {@code tea>*}, which has few sentences but fits every token. A partner has the
     * rarest token that such a sentence keeps, and its signature then tells the weight of what came instead.
     */
    private List<String> likelyStems(EditPattern pattern, List<String> stems) {
        EditSide named = pattern.removed().equals(EditSide.ANY_TOKEN) ? pattern.added() : pattern.removed();
        int[] ids = tokens.ids(named.tokens());
        if (pattern.size() != 2
                || ids.length != 1
                || !List.of(pattern.removed(), pattern.added()).contains(EditSide.ANY_TOKEN)
                || tokens.count(ids[0]) > FEW_SENTENCES) {
            return stems;
        }
        long[] weights = stems.stream()
                .mapToLong(stem -> context.signatureOf(List.of(stem)))
                .toArray();
        SignatureTable byWeight = new SignatureTable(weights);
        long[] signatures = context.index().signatures();
        boolean[] isLikely = new boolean[weights.length];
        for (int holder : tokens.holders(ids[0])) {
            int kept = tokens.rarest(Multisets.minus(context.tokenIds(holder), ids));
            long rest = signatures[holder] - context.signatureOf(named.tokens());
            for (int other : kept < 0 ? IntStream.range(0, signatures.length).toArray() : tokens.holders(kept)) {
                for (int stem = byWeight.first(signatures[other] - rest); stem >= 0; stem = byWeight.next(stem)) {
                    isLikely[stem] = true;
                }
            }
        }
        return IntStream.range(0, weights.length)
                .filter(stem -> isLikely[stem])
                .mapToObj(stems::get)
                .toList();
    }

    /** Whether a written edit or pattern has a pair that passes a filter. It stops at the first that is sure. */
    boolean matchesAnything(String written, EditFilter filter) {
        Predicate<TokenEdit> passes = edit -> filter.accepts(edit, tokens);
        return new EditSyntax(context)
                .readings(written).stream()
                        .anyMatch(reading -> !FalseInflections.removedFrom(
                                        matching(reading, passes, reading.changesAnEnding() ? Integer.MAX_VALUE : 1),
                                        reading,
                                        context)
                                .isEmpty());
    }

    /** Every pair of sentences with this edit. */
    public EditPairs pairsOf(TokenEdit edit) {
        // In every pair, A holds each removed token and B each added one. So the rarest of them leads to all pairs.
        boolean fromFirst = tokens.isRarestRemoved(edit);
        int size = context.index().size();
        int[] holders = edit.isZero() ? IntStream.range(0, size).toArray() : tokens.holders(tokens.rarest(edit));
        long change =
                context.signatureOf(tokens.texts(edit.added())) - context.signatureOf(tokens.texts(edit.removed()));
        lookups += holders.length;
        if (table == null && lookups * LOOKUP_COST > size) {
            table = context.index().signatureTable();
        }
        EditPairs pairs = new EditPairs(edit);
        for (int holder : holders) {
            for (int other : sentencesAt(holder, fromFirst ? change : -change)) {
                if (!edit.isZero() || holder < other) {
                    addIfEditHolds(pairs, fromFirst ? holder : other, fromFirst ? other : holder);
                }
            }
        }
        return pairs;
    }

    /** Signatures can match by chance, so the tokens are compared. */
    private void addIfEditHolds(EditPairs pairs, int first, int second) {
        int[] x = context.tokenIds(first);
        int[] y = context.tokenIds(second);
        if (context.scratch()
                .countCheck()
                .holds(pairs.edit().removed(), pairs.edit().added(), x, y)) {
            pairs.add(first, second, context.scratch().fromA().from(x).to(y));
        }
    }

    /** How many signatures it has looked up so far: a measure of its work that is the same on any machine. */
    long lookups() {
        return lookups;
    }

    /** The sentences whose signature differs from this one's by so much, in order. */
    private int[] sentencesAt(int sentence, long change) {
        if (table == null) {
            return context.withSignature(context.signature(sentence) + change);
        }
        return table.all(table.signature(sentence) + change);
    }
}
