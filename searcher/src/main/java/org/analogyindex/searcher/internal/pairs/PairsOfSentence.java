package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/** Finds the sentences that are at most four tokens away from one sentence. */
final class PairsOfSentence {
    private PairsOfSentence() {}

    /** Each {@linkplain IntPair pair} of that sentence and another whose edit a filter accepts. */
    static long[] find(IdReader context, int sentence, EditFilter filter) {
        TokenTable vocabulary = context.tokenTable();
        int most = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        int[] own = context.tokenIds(sentence);
        BitSet candidates = new BitSet();
        if (own.length <= most) {
            candidates.set(0, context.index().size());
        } else {
            // A partner lacks no more than so many tokens, so it has one of any that are one more.
            IntStream.of(own)
                    .boxed()
                    .sorted(Comparator.comparingInt(vocabulary::count))
                    .limit(most + 1L)
                    .forEach(token -> IntStream.of(vocabulary.holders(token)).forEach(candidates::set));
        }
        candidates.clear(sentence);
        BitSet isOwn = new BitSet();
        IntStream.of(own).forEach(isOwn::set);
        LongArrayList pairs = new LongArrayList();
        for (int other = candidates.nextSetBit(0); other >= 0; other = candidates.nextSetBit(other + 1)) {
            int[] tokens = context.tokenIds(other);
            int foreign = 0;
            for (int token : tokens) {
                foreign += isOwn.get(token) ? 0 : 1;
            }
            // The foreign tokens must come, and as many of its own must go as the rest falls short by.
            if (foreign + Math.abs(own.length - (tokens.length - foreign)) <= most) {
                TokenEdit edit = TokenEdit.between(own, tokens);
                if (edit.size() <= most && filter.accepts(edit, vocabulary)) {
                    pairs.add(IntPair.of(sentence, other));
                }
            }
        }
        return pairs.toLongArray();
    }
}
