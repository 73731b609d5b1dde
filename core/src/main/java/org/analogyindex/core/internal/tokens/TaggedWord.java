package org.analogyindex.core.internal.tokens;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A word with its lemma and tags, from which the morph scheme makes its tokens. A sentence's <em>morphology</em> is the
 * {@link #line}s of its words, each ended by a line feed. That of a table's row is one line with no line feed.
 *
 * @param lemma empty for a contraction, such as French {@code du}, which only says how the next words are written
 * @param tags as written, parted by semicolons or bars; for a contraction, the number of its words
 */
public record TaggedWord(String form, String lemma, String tags) {
    /** The words of a morphology, contractions included. */
    public static List<TaggedWord> allOf(String morphology) {
        List<TaggedWord> words = new ArrayList<>();
        for (String line : morphology.split("\n", 0)) {
            String[] cells = line.split("\t", -1);
            if (cells.length == 3) {
                words.add(new TaggedWord(cells[0], cells[1], cells[2]));
            } else if (!line.isEmpty()) {
                throw new BadInputException(
                        "a line of a morphology is not a form, a lemma and tags, between tabs: " + line);
            }
        }
        return words;
    }

    /** Whether a morphology is that of a table's row. */
    public static boolean isRow(@Nullable String morphology) {
        return morphology != null && !morphology.isEmpty() && !morphology.endsWith("\n");
    }

    public String line() {
        return form + '\t' + lemma + '\t' + tags;
    }

    public boolean isContraction() {
        return lemma.isEmpty();
    }

    /** Each tag on its own. */
    public List<String> eachTag() {
        List<String> each = new ArrayList<>();
        for (int start = 0, end = 0; end <= tags.length(); end++) {
            if (end == tags.length() || tags.charAt(end) == ';' || tags.charAt(end) == '|' || tags.charAt(end) == ' ') {
                if (end > start) {
                    each.add(tags.substring(start, end));
                }
                start = end + 1;
            }
        }
        return each;
    }
}
