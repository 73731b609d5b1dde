package org.analogyindex.research.internal.phenomena;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.Multisets;

/**
 * The words that only one text of a pair has, in lower case.
 *
 * @param names the words of either text that have a capital inside their sentence
 * @param reordered whether the texts have the same words in another order, punctuation aside
 */
record WordEdit(List<String> removed, List<String> added, Set<String> names, boolean reordered) {
    private static final Pattern PUNCTUATION = Pattern.compile("\\p{P}+");

    static WordEdit of(List<String> from, List<String> to, Set<String> names) {
        List<String> removed = Multisets.minus(from, to).stream().sorted().toList();
        List<String> added = Multisets.minus(to, from).stream().sorted().toList();
        boolean sameWords =
                withoutMarks(removed).isEmpty() && withoutMarks(added).isEmpty();
        return new WordEdit(
                removed, added, names, sameWords && !withoutMarks(from).equals(withoutMarks(to)));
    }

    static boolean isPunctuation(String word) {
        return !Character.isLetterOrDigit(word.charAt(0))
                && PUNCTUATION.matcher(word).matches();
    }

    int size() {
        return removed.size() + added.size();
    }

    /** A copy whose words may be struck out. */
    WordEdit copy() {
        return new WordEdit(new ArrayList<>(removed), new ArrayList<>(added), names, reordered);
    }

    private static List<String> withoutMarks(List<String> words) {
        return words.stream().filter(word -> !isPunctuation(word)).toList();
    }
}
