package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.jspecify.annotations.Nullable;

/** A token with a star in it: fixed text before the star, and fixed text after. */
public record TokenPattern(String prefix, String suffix) {
    /** What the star stands for in a token, which may be no text, or null if the token does not fit. */
    public @Nullable String stemOf(String token) {
        if (fixedLength() == 0) {
            return token;
        }
        boolean fits = token.length() >= fixedLength()
                && token.startsWith(prefix)
                && token.endsWith(suffix)
                && !token.equals(Mask.LABEL);
        return fits ? token.substring(prefix.length(), token.length() - suffix.length()) : null;
    }

    /** The token in which the star stands for this text. */
    public String with(String stem) {
        return fixedLength() == 0 ? stem : prefix + stem + suffix;
    }

    /** Each text, other than the empty one, that the star stands for in a token of an index. */
    List<String> stemsIn(TokenTable tokens) {
        List<String> stems = new ArrayList<>();
        for (String token : tokens.startingWith(prefix, Integer.MAX_VALUE)) {
            String stem = stemOf(token);
            if (stem != null && !stem.isEmpty()) {
                stems.add(stem);
            }
        }
        return stems;
    }

    /** The ids of the tokens of an index that fit. */
    BitSet fittingIn(TokenTable tokens) {
        BitSet fitting = new BitSet();
        for (int id = 0; id < tokens.unknown(); id++) {
            if (fixedLength() == 0 || stemOf(tokens.text(id)) != null) {
                fitting.set(id);
            }
        }
        return fitting;
    }

    int fixedLength() {
        return prefix.length() + suffix.length();
    }
}
