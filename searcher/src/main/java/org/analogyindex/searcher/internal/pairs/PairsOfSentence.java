package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/** Finds the sentences that are at most four tokens away from one sentence. It works on all cores. */
final class PairsOfSentence {
    private static final int SENTENCES_IN_A_PART = 1 << 14;
    /** Asking for more would read the long postings of common tokens, to rule out few. */
    private static final int MOST_NEEDED = 3;

    private final int sentence;
    private final EditFilter filter;
    private final int most;
    private final int[] own;
    private final BitSet isOwn = new BitSet();

    /** For each sentence, how many it holds of this one's rarest tokens. */
    private final byte[] held;
    /** How many a partner must hold, since it lacks no more than {@link #most}. */
    private final int needed;

    private PairsOfSentence(IdReader context, int sentence, EditFilter filter) {
        this.sentence = sentence;
        this.filter = filter;
        most = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        own = context.tokenIds(sentence);
        IntStream.of(own).forEach(isOwn::set);
        held = new byte[context.index().size()];
        needed = Math.min(MOST_NEEDED, own.length - most);
        if (needed > 0) {
            TokenTable vocabulary = context.tokenTable();
            IntStream.of(own)
                    .boxed()
                    .sorted(Comparator.comparingInt(vocabulary::count))
                    .limit((long) most + needed)
                    .forEach(token -> IntStream.of(vocabulary.holders(token)).forEach(holder -> held[holder]++));
        }
    }

    /** Each {@linkplain IntPair pair} of that sentence and another whose edit a filter accepts. */
    static long[] find(IdReader context, int sentence, EditFilter filter) {
        PairsOfSentence search = new PairsOfSentence(context, sentence, filter);
        long[][] found = new long[(context.index().size() - 1) / SENTENCES_IN_A_PART + 1][];
        Parallel.run(Parallel.allCores(), found.length, () -> {
            IdReader reader = context.index().newReader();
            TokenTable vocabulary = reader.tokenTable();
            return part -> found[part] = search.pairsIn(part, reader, vocabulary);
        });
        return Arrays.stream(found).flatMapToLong(Arrays::stream).toArray();
    }

    private long[] pairsIn(int part, IdReader reader, TokenTable vocabulary) {
        Deadline.check();
        LongArrayList pairs = new LongArrayList();
        int end = Math.min(held.length, (part + 1) * SENTENCES_IN_A_PART);
        for (int other = part * SENTENCES_IN_A_PART; other < end; other++) {
            if (held[other] >= needed && other != sentence && isPartner(reader.tokenIds(other), vocabulary)) {
                pairs.add(IntPair.of(sentence, other));
            }
        }
        return pairs.toLongArray();
    }

    private boolean isPartner(int[] tokens, TokenTable vocabulary) {
        if (Math.abs(tokens.length - own.length) > most) {
            return false;
        }
        int foreign = 0;
        for (int token : tokens) {
            foreign += isOwn.get(token) ? 0 : 1;
        }
        // The foreign tokens must come, and as many of its own must go as the rest falls short by.
        if (foreign + Math.abs(own.length - (tokens.length - foreign)) > most) {
            return false;
        }
        TokenEdit edit = TokenEdit.between(own, tokens);
        return edit.size() <= most && filter.accepts(edit, vocabulary);
    }
}
