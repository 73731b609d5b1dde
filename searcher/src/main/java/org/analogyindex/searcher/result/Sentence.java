package org.analogyindex.searcher.result;

import java.util.List;
import org.analogyindex.core.Source;

/**
 * A sentence of an index.
 *
 * @param id its number, from 0, in the order in which the input first gave it
 * @param text the first text that gave it
 * @param analogies the number of analogies that involve it
 * @param sources each distinct text that gave it, and where that first stood
 * @param translations the distinct translations of all those texts
 */
public record Sentence(int id, String text, long analogies, List<Source> sources, List<String> translations) {}
