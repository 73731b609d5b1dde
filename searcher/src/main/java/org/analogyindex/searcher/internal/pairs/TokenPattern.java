package org.analogyindex.searcher.internal.pairs;

import java.util.function.Consumer;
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

    /** Gives what the star stands for in each token of an index that fits. */
    void forEachStem(TokenTable tokens, Consumer<String> visitor) {
        tokens.startingWith(prefix, Integer.MAX_VALUE).forEach(token -> {
            String stem = stemOf(token);
            if (stem != null) {
                visitor.accept(stem);
            }
        });
    }

    int fixedLength() {
        return prefix.length() + suffix.length();
    }
}
