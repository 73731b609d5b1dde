package org.analogyindex.core.internal.formal;

import java.util.List;

/** Names tokens in a message. */
public final class TokenNames {
    private static final int MOST = 8;
    private static final int LONGEST = 40;

    private TokenNames() {}

    /** The first few tokens in quotes, and how many more there are. */
    public static String quoted(List<String> tokens) {
        int named = Math.min(tokens.size(), MOST);
        String more = named < tokens.size() ? " and " + (tokens.size() - named) + " more" : "";
        List<String> names =
                tokens.stream().limit(named).map(TokenNames::shortened).toList();
        return "'" + String.join("', '", names) + "'" + more;
    }

    private static String shortened(String token) {
        return token.codePointCount(0, token.length()) <= LONGEST
                ? token
                : token.substring(0, token.offsetByCodePoints(0, LONGEST)) + "…";
    }
}
