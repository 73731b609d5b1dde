package org.analogyindex.searcher.internal.phenomena;

import java.util.Locale;
import java.util.function.Supplier;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.searcher.pairs.Phenomenon;

/**
 * Two sentences of an index that differ in one phenomenon.
 *
 * @param unmarked the id of the plainer sentence, such as the affirmative one
 * @param marked the id of the other
 * @param change what turns the marked sentence into the unmarked one
 * @param ofUnmarked gives the reading of the text that the index shows for {@code unmarked}
 * @param ofMarked the reading for {@code marked}
 */
public record GrammarPair(int unmarked, int marked, Change change, Supplier<Analysis> ofUnmarked, Analysis ofMarked) {
    public Phenomenon phenomenon() {
        return Phenomenon.valueOf(change.phenomenon().toUpperCase(Locale.ROOT));
    }
}
