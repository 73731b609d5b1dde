package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;

/**
 * The cheapest way to turn one sentence into another, word by word.
 *
 * @param links from left to right
 */
record WordAlignment(int cost, List<Link> links) {
    private static final int OTHER_FORM = 2;
    private static final int ADDED = 3;
    private static final int OTHER_WORD = 5;
    private static final int NEVER = 1000;

    /** The words from one place up to another, and those that they become. Either stretch may be empty. */
    record Link(Kind kind, int from, int to, int newFrom, int newTo) {}

    enum Kind {
        KEPT,
        INFLECTED,
        /** One word becomes another of its class. */
        SUBSTITUTED,
        REPLACED
    }

    static int cost(Analysis before, Analysis after) {
        return costs(before, after)[0][0];
    }

    static WordAlignment of(Analysis before, Analysis after) {
        int[][] costs = costs(before, after);
        List<Link> links = new ArrayList<>();
        for (int i = 0, j = 0; i < before.size() || j < after.size(); ) {
            int pair = i < before.size() && j < after.size() ? cost(before.reading(i), after.reading(j)) : NEVER;
            // On a tie, words go or come as early as they can: "I think" is put before "I know", and not "think I"
            // inside.
            if (i < before.size() && costs[i][j] == ADDED + costs[i + 1][j]) {
                add(links, new Link(Kind.REPLACED, i, ++i, j, j));
            } else if (j < after.size() && costs[i][j] == ADDED + costs[i][j + 1]) {
                add(links, new Link(Kind.REPLACED, i, i, j, ++j));
            } else {
                Kind kind = pair == 0 ? Kind.KEPT : pair == OTHER_FORM ? Kind.INFLECTED : Kind.SUBSTITUTED;
                add(links, new Link(kind, i, ++i, j, ++j));
            }
        }
        return new WordAlignment(costs[0][0], links);
    }

    /** A replacement takes in the new words next to it, so that {@code Tom → the teacher} is one. */
    private static void add(List<Link> links, Link link) {
        Link last = links.isEmpty() ? null : links.get(links.size() - 1);
        if (last != null
                && last.kind.compareTo(Kind.SUBSTITUTED) >= 0
                && link.kind.compareTo(Kind.SUBSTITUTED) >= 0
                && (last.kind == Kind.REPLACED || link.kind == Kind.REPLACED)) {
            links.remove(links.size() - 1);
            add(links, new Link(Kind.REPLACED, last.from, link.to, last.newFrom, link.newTo));
        } else {
            links.add(link);
        }
    }

    /** For each two places, what it costs to turn the rest of one sentence into the rest of the other. */
    private static int[][] costs(Analysis before, Analysis after) {
        int[][] costs = new int[before.size() + 1][after.size() + 1];
        for (int i = before.size(); i >= 0; i--) {
            for (int j = after.size(); j >= 0; j--) {
                costs[i][j] = i == before.size() || j == after.size()
                        ? ADDED * (before.size() - i + after.size() - j)
                        : Math.min(
                                cost(before.reading(i), after.reading(j)) + costs[i + 1][j + 1],
                                ADDED + Math.min(costs[i + 1][j], costs[i][j + 1]));
            }
        }
        return costs;
    }

    private static int cost(Reading x, Reading y) {
        if (isSameForm(x, y)) {
            return 0;
        } else if (FormChange.links(x, y)) {
            return OTHER_FORM;
        }
        return x.pos().equals(y.pos()) ? OTHER_WORD : NEVER;
    }

    static boolean isSameForm(Reading x, Reading y) {
        return x.form().equalsIgnoreCase(y.form());
    }
}
