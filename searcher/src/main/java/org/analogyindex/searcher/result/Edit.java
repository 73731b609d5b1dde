package org.analogyindex.searcher.result;

import java.util.List;

/**
 * What a ratio does to a sentence.
 *
 * @param label a form for people, such as {@code in → through}, {@code ∅ → not} or {@code reordering}
 * @param removed the tokens that the first sentence has and the second lacks
 * @param added the tokens that the second sentence has and the first lacks
 * @param distance the insertions and deletions that it takes: more than those tokens if others move
 */
public record Edit(String label, List<String> removed, List<String> added, int distance) {}
