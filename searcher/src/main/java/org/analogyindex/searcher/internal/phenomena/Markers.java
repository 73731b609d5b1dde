package org.analogyindex.searcher.internal.phenomena;

import java.util.List;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.TokenTable;

/** Tells which tokens may be the {@linkplain Change#marker marker} of some changes, with no sentence tagged. Thread-safe. */
final class Markers {
    private final Language language;
    private final List<Change> changes;

    /** For each token id: 1 if it may be a marker, -1 if not, and 0 until asked. Threads write the same value. */
    private final byte[] known;

    /** Takes an index whose tokens are words. */
    Markers(IdIndex index, Language language, List<Change> changes) {
        this.language = language;
        this.changes = changes;
        known = new byte[index.manifest().tokenIds()];
    }

    boolean areAmong(int[] tokens, TokenTable table) {
        for (int token : tokens) {
            if (known[token] == 0) {
                boolean may = ContentWords.WORDS.tokens(table.text(token)).stream()
                        .anyMatch(word -> language.analyser().mayBe(word, this::isMarker));
                known[token] = (byte) (may ? 1 : -1);
            }
            if (known[token] > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean isMarker(Reading reading) {
        return changes.stream().anyMatch(change -> change.marker().holdsFor(reading));
    }
}
