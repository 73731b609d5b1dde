package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * Says whether a filter accepts the edit of two sentences, mostly without reading their text. To a filter, nearly all
 * tokens are alike: it tells apart only a few <em>kinds</em>. So it is asked once for each mix of kinds that go and come.
 * Not thread-safe.
 */
final class SmallEditJudge {
    /** A change is a kind and a direction, in a quarter of a long. */
    private static final int CHANGE_BITS = Long.SIZE / EditQuery.SMALL_EDIT;

    private static final int MOST_KINDS = (1 << (CHANGE_BITS - 1)) - 1;

    private final TokenTable tokens;
    private final EditFilter filter;
    private final int maxTokens;
    private final int[] kinds;

    /** What {@link #acceptedSize} gives for each mix of changes that it has met. */
    private final Long2IntMap verdicts = new Long2IntOpenHashMap();

    /** For each token id. They are zero between two calls. */
    private final int[] counts;

    /** Takes the {@link #kindsOfTokens}, which threads may share, and the most tokens of an edit, up to four. */
    SmallEditJudge(TokenTable tokens, EditFilter filter, int[] kinds, int maxTokens) {
        this.tokens = tokens;
        this.filter = filter;
        this.kinds = kinds;
        this.maxTokens = maxTokens;
        counts = new int[kinds.length];
    }

    /** The number of each token id's kind. It is 0 for a token in which the filter sees nothing. */
    static int[] kindsOfTokens(TokenTable tokens, EditFilter filter) {
        int[] kinds = new int[tokens.unknown() + 1];
        Map<List<Object>, Integer> numbers = new HashMap<>();
        Function<String, List<Object>> traitsOf = filter.traits();
        for (int id = 0; id < tokens.unknown(); id++) {
            List<Object> traits = traitsOf.apply(tokens.text(id));
            if (!traits.isEmpty()) {
                kinds[id] = numbers.computeIfAbsent(traits, unused -> numbers.size() + 1);
            }
        }
        if (numbers.size() >= MOST_KINDS) {
            throw new BadInputException("the query names too many tokens: ask for them in several queries");
        }
        return kinds;
    }

    /** The number of tokens that go or come, or 0 if the edit is not small or the filter refuses it. */
    int acceptedSize(int[] from, int[] to) {
        long changes = 0;
        int size = 0;
        for (int token : to) {
            counts[token]++;
        }
        // No processor can guess whether a token changes, so that is a factor of 0 or 1, and not a branch.
        for (int token : from) {
            int goes = (counts[token] - 1) >>> 31;
            counts[token] -= 1 - goes;
            changes = (changes << (goes * CHANGE_BITS)) | (goes * (2L * kinds[token] + 1));
            size += goes;
        }
        for (int token : to) {
            int comes = -counts[token] >>> 31;
            counts[token] -= comes;
            changes = (changes << (comes * CHANGE_BITS)) | (comes * (2L * kinds[token] + 2));
            size += comes;
        }
        if (size > maxTokens) {
            return 0;
        }
        int verdict = verdicts.getOrDefault(changes, -1);
        if (verdict < 0) {
            verdict = filter.accepts(TokenEdit.between(from, to), tokens) ? size : 0;
            verdicts.put(changes, verdict);
        }
        return verdict;
    }
}
