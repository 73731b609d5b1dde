package org.analogyindex.research.internal.phenomena;

import java.util.List;
import java.util.function.Predicate;

/** One item of a rule: a word, a pattern, a swap or a class of words. */
interface RuleItem {
    /** Strikes what this item matches out of an edit, and returns whether it matched. */
    boolean strike(WordEdit edit);

    /**
     * Reads an item that is in lower case.
     *
     * @throws IllegalArgumentException with the reason, if it is malformed
     */
    static RuleItem parse(String written) {
        return switch (written) {
            case "<reordering>" -> WordEdit::reordered;
            case "<name>" -> edit -> strikeWords(edit, edit.names()::contains);
            case "<punctuation>" -> edit -> strikeWords(edit, WordEdit::isPunctuation);
            case "<digits>" -> edit -> strikeWords(edit, word -> Character.isDigit(word.charAt(0)));
            default -> wordOrSwap(written);
        };
    }

    private static RuleItem wordOrSwap(String written) {
        String[] sides = written.split(">", -1);
        RuleWord first = RuleWord.of(sides[0]);
        if (sides.length == 1) {
            return edit -> strikeWords(edit, word -> first.stem(word) != null);
        }
        RuleWord second = RuleWord.of(sides[1]);
        if (sides.length > 2 || sides[0].isEmpty() || sides[1].isEmpty() || first.star() != second.star()) {
            throw new IllegalArgumentException("has '" + written + "', which is no swap such as go>went or *>*ed,"
                    + " nor one of <name>, <digits>, <punctuation> and <reordering>");
        }
        return edit -> {
            boolean forwards = strikeSwaps(first, edit.removed(), second, edit.added());
            return strikeSwaps(first, edit.added(), second, edit.removed()) || forwards;
        };
    }

    private static boolean strikeWords(WordEdit edit, Predicate<String> matches) {
        boolean removed = edit.removed().removeIf(matches);
        return edit.added().removeIf(matches) || removed;
    }

    private static boolean strikeSwaps(RuleWord first, List<String> firsts, RuleWord second, List<String> seconds) {
        return firsts.removeIf(word -> {
            String stem = first.stem(word);
            return stem != null && seconds.remove(second.with(stem));
        });
    }
}
