package org.analogyindex.core.formal;

import java.util.List;

/** Names tokens in a message. */
public final class TokenNames {
    private static final int MOST = 8;

    private TokenNames() {}

    /** The first few tokens in quotes, and how many more there are. */
    public static String quoted(List<String> tokens) {
        int named = Math.min(tokens.size(), MOST);
        String more = named < tokens.size() ? " and " + (tokens.size() - named) + " more" : "";
        return "'" + String.join("', '", tokens.subList(0, named)) + "'" + more;
    }
}
