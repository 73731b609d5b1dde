package org.analogyindex.searcher.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of the analogies that involve a sentence. Each has that sentence as A.
 *
 * @param sentence the sentence as the corpus has it, or as it was asked if the corpus does not
 * @param indexed whether the corpus has the sentence
 * @param total the number of analogies on all pages
 * @param complete whether the search ran to its end; if not, {@code total} is a lower bound
 * @param offset how many analogies come before this page
 * @param groups this page's analogies, grouped by the edit from A to B, the smallest edit first
 * @param nearest indexed sentences like one that is not indexed and forms no analogy
 * @param mask the mask under which sentences were matched, if the index has one
 * @param translations those of the sentence itself
 */
public record Found(
        String sentence,
        boolean indexed,
        long total,
        boolean complete,
        long offset,
        List<Group> groups,
        List<String> nearest,
        @Nullable String mask,
        List<String> translations) {
    /**
     * Analogies with the same A and B.
     *
     * @param more how many further ones the page passes over, if it was asked for only a few of each edit
     */
    public record Group(Edit edit, List<Analogy> analogies, long more) {}

    /** This page's analogies, in order. */
    public List<Analogy> analogies() {
        return groups.stream().flatMap(group -> group.analogies().stream()).toList();
    }
}
