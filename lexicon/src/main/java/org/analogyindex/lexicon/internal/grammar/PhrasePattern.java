package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.grammar.PatternStep.Kind;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/**
 * A regular expression over words, with spaces between its items. An item is a {@link WordTest}, the name of a defined
 * pattern, or alternatives in brackets: {@code ( a | b )}. It may end in {@code ?}, {@code *} or {@code +}, which take as much as
 * they can, and start with a label, as in {@code head:NOUN}. Where a label is met twice, the first stands. {@code (= a )} and
 * {@code (! a )} look ahead, and {@code ^} and {@code $} are the ends of the sentence. What is repeated must take a word each
 * time. Thread-safe.
 */
public final class PhrasePattern {
    private final Part whole;
    /** It is made on first use, since a question needs few of a grammar's patterns. */
    private volatile @Nullable Graph graph;

    /** The words from one place up to another. */
    public record Range(int from, int to) {}

    /** Where a pattern matched, and where each of its labels did. */
    public record Match(Range whole, Map<String, Range> labels) {}

    /** A part of a pattern. It makes its steps anew for each use, so that they lead straight to what follows. */
    private interface Part {
        PatternStep before(PatternStep next);
    }

    private record Graph(PatternStep first, boolean isAtStart) {}

    PhrasePattern(String text, Map<String, PhrasePattern> defined) {
        Deque<String> items = new ArrayDeque<>(LanguageData.wordsOf(text));
        whole = alternatives(items, defined);
        if (!items.isEmpty()) {
            throw new IllegalArgumentException("unbalanced brackets in " + text);
        }
    }

    /** The first way to match at each word where there is one, from left to right. */
    public List<Match> matches(Analysis sentence) {
        List<Match> matches = List.of();
        Graph steps = graph();
        PathSearch search = new PathSearch(sentence);
        int starts = steps.isAtStart ? Math.min(1, sentence.size()) : sentence.size();
        for (int start = 0; start < starts; start++) {
            int end = search.endOfPath(steps.first, start);
            if (end >= 0) {
                matches = matches.isEmpty() ? new ArrayList<>() : matches;
                matches.add(new Match(new Range(start, end), search.labels()));
            }
        }
        return matches;
    }

    /** Where the first way to match at one word ends, or -1 if there is none. */
    public int endOfMatchAt(Analysis sentence, int start) {
        return new PathSearch(sentence).endOfPath(graph().first, start);
    }

    private Graph graph() {
        Graph made = graph;
        if (made == null) {
            PatternStep first = whole.before(PatternStep.MATCHED);
            made = new Graph(first, first.isAtStart());
            graph = made;
        }
        return made;
    }

    private static Part alternatives(Deque<String> items, Map<String, PhrasePattern> defined) {
        Part first = sequence(items, defined);
        if (!"|".equals(items.peek())) {
            return first;
        }
        items.remove();
        Part others = alternatives(items, defined);
        return next -> PatternStep.of(Kind.EITHER, first.before(next), others.before(next));
    }

    private static Part sequence(Deque<String> items, Map<String, PhrasePattern> defined) {
        Part first = item(items, defined);
        String following = items.peek();
        if (following == null || following.equals("|") || following.startsWith(")")) {
            return first;
        }
        Part others = sequence(items, defined);
        return next -> first.before(others.before(next));
    }

    private static Part item(Deque<String> items, Map<String, PhrasePattern> defined) {
        String text = items.remove();
        int colon = text.indexOf(':');
        if (colon > 0 && Character.isLetter(text.charAt(colon - 1))) {
            items.push(text.substring(colon + 1));
            Part inner = item(items, defined);
            String label = text.substring(0, colon);
            return next -> PatternStep.label(
                    Kind.LABEL_START, label, inner.before(PatternStep.label(Kind.LABEL_END, label, next)));
        }
        if (text.startsWith("(")) {
            Part inner = alternatives(items, defined);
            String closing = items.remove();
            Kind lookahead = text.equals("(=") ? Kind.BEFORE : Kind.NOT_BEFORE;
            return text.equals("(")
                    ? repeated(inner, closing)
                    : next -> PatternStep.of(lookahead, inner.before(PatternStep.MATCHED), next);
        }
        boolean repeats = "?*+".indexOf(text.charAt(text.length() - 1)) >= 0;
        return repeated(single(repeats ? text.substring(0, text.length() - 1) : text, defined), text);
    }

    private static Part single(String text, Map<String, PhrasePattern> defined) {
        PhrasePattern named = defined.get(text);
        if (named != null) {
            return named.whole;
        } else if (text.equals("^") || text.equals("$")) {
            return next -> PatternStep.of(text.equals("^") ? Kind.AT_START : Kind.AT_END, next);
        }
        WordTest test = new WordTest(text);
        return next -> PatternStep.word(test, next);
    }

    /** A part as often as the last sign of its text allows. */
    private static Part repeated(Part part, String text) {
        return switch (text.charAt(text.length() - 1)) {
            case '?' -> next -> PatternStep.of(Kind.EITHER, part.before(next), next);
            case '*' -> next -> loop(part, next);
            case '+' -> next -> loop(part, next).inner;
            default -> part;
        };
    }

    private static PatternStep loop(Part part, PatternStep next) {
        PatternStep again = PatternStep.of(Kind.EITHER, next);
        again.inner = part.before(again);
        return again;
    }
}
