package org.analogyindex.searcher.internal.phenomena;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLongArray;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.grammar.Effect;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;

/**
 * Tells from token ids alone, with no sentence tagged, where some changes cannot have been made. Each test that the
 * grammar gives for them has a bit, which a token has if it may pass that test in any sentence. Thread-safe.
 */
final class Traces {
    /** The bit of a token whose other bits are known. */
    private static final long KNOWN = 1;

    private final Language language;
    private final List<WordTest> tests = new ArrayList<>();
    private final long markers;
    private final List<Bits> effects = new ArrayList<>();
    private final AtomicLongArray bitsOfToken;

    /** The tests of an {@link Effect}. */
    private record Bits(long takes, long gives, long keeps) {}

    /**
     * Takes an index whose tokens are words.
     *
     * @param alwaysKept the tests for words that all the changes leave alone
     */
    Traces(IdIndex index, Language language, List<Change> changes, List<WordTest> alwaysKept) {
        this.language = language;
        bitsOfToken = new AtomicLongArray(index.manifest().tokenIds());
        markers = bitsFor(changes.stream().map(Change::marker).toList());
        for (Change change : changes) {
            Effect effect = change.effect();
            effects.add(new Bits(
                    bitsFor(effect.takes()), bitsFor(effect.gives()), bitsFor(effect.keeps()) | bitsFor(alwaysKept)));
        }
    }

    private long bitsFor(List<WordTest> some) {
        long bits = 0;
        for (WordTest test : some) {
            if (!tests.contains(test)) {
                tests.add(test);
            }
            bits |= bitOf(tests.indexOf(test));
        }
        return bits;
    }

    private static long bitOf(int test) {
        return KNOWN << (1 + Objects.checkIndex(test, Long.SIZE - 1));
    }

    /** Whether a sentence may have the {@linkplain Change#marker marker} of a change. */
    boolean mayBeMarked(int[] tokens, TokenTable table) {
        for (int token : tokens) {
            if ((bitsOf(token, table) & markers) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether a change may undo an edit. Where the edit only drops words, the change takes no token: "a sheep → sheep". */
    boolean mayUndo(TokenEdit edit, TokenTable table) {
        long added = bitsOf(edit.added(), table);
        long removed = bitsOf(edit.removed(), table);
        for (Bits effect : effects) {
            if ((edit.added().length == 0 || (effect.takes & ~added) == 0)
                    && (effect.gives & ~removed) == 0
                    && (effect.keeps & (added ^ removed)) == 0) {
                return true;
            }
        }
        return false;
    }

    private long bitsOf(int[] tokens, TokenTable table) {
        long bits = 0;
        for (int token : tokens) {
            bits |= bitsOf(token, table);
        }
        return bits;
    }

    private long bitsOf(int token, TokenTable table) {
        if (bitsOfToken.get(token) == 0) {
            bitsOfToken.set(token, bitsOf(table.text(token)));
        }
        return bitsOfToken.get(token);
    }

    private long bitsOf(String token) {
        long bits = KNOWN;
        for (String word : ContentWords.wordsOf(token)) {
            for (Reading reading : language.analyser().possibleReadings(word)) {
                for (int test = 0; test < tests.size(); test++) {
                    bits |= tests.get(test).holdsFor(reading) ? bitOf(test) : 0;
                }
            }
        }
        return bits;
    }
}
