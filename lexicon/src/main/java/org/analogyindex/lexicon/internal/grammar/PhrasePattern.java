package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * A regular expression over words, with spaces between its items. An item is a {@link WordTest}, the name of a defined
 * pattern, or alternatives in brackets: {@code ( a | b )}. It may end in {@code ?}, {@code *} or {@code +}, which take as much as
 * they can, and start with a label, as in {@code head:NOUN}. Where a label is met twice, the first stands. {@code (= a )} and
 * {@code (! a )} look ahead, and {@code ^} and {@code $} are the ends of the sentence. Thread-safe.
 */
public final class PhrasePattern {
    /** The words tested in one match. A sentence that needs more is taken not to match. */
    private static final int STEPS = 20_000;

    private final Node root;

    /** The words from one place up to another. */
    public record Range(int from, int to) {}

    /** Where a pattern matched, and where each of its labels did. */
    public record Match(Range whole, Map<String, Range> labels) {}

    /** A part of a pattern. It tries each way to match at a place, until what must follow it matches too. */
    private interface Node {
        boolean matches(Attempt attempt, int at, IntPredicate rest);
    }

    /** A node that can match only at the first word. It fails at once elsewhere, where most attempts are made. */
    private record AtStart(Node inner) implements Node {
        @Override
        public boolean matches(Attempt attempt, int at, IntPredicate rest) {
            return at == 0 && inner.matches(attempt, at, rest);
        }
    }

    private record OneWord(WordTest test) implements Node {
        boolean fits(Attempt attempt, int at) {
            return at < attempt.sentence.size() && attempt.steps-- > 0 && test.holdsFor(attempt.sentence.reading(at));
        }

        @Override
        public boolean matches(Attempt attempt, int at, IntPredicate rest) {
            return fits(attempt, at) && rest.test(at + 1);
        }
    }

    private static final class Attempt {
        final Analysis sentence;
        final Map<String, Range> labels = new HashMap<>();
        int steps = STEPS;
        int end;

        Attempt(Analysis sentence) {
            this.sentence = sentence;
        }
    }

    PhrasePattern(String text, Map<String, PhrasePattern> defined) {
        Deque<String> items = new ArrayDeque<>(LanguageData.wordsOf(text));
        root = alternatives(items, defined);
        if (!items.isEmpty()) {
            throw new IllegalArgumentException("unbalanced brackets in " + text);
        }
    }

    /** The first way to match at each word where there is one, from left to right. */
    public List<Match> matches(Analysis sentence) {
        List<Match> matches = new ArrayList<>(0);
        Attempt attempt = new Attempt(sentence);
        IntPredicate noteEnd = end -> {
            attempt.end = end;
            return true;
        };
        int starts = root instanceof AtStart ? Math.min(1, sentence.size()) : sentence.size();
        for (int start = 0; start < starts; start++) {
            attempt.steps = STEPS;
            if (root.matches(attempt, start, noteEnd)) {
                matches.add(new Match(new Range(start, attempt.end), Map.copyOf(attempt.labels)));
                attempt.labels.clear();
            }
        }
        return matches;
    }

    /** Where the first way to match at one word ends, or -1 if there is none. */
    public int endOfMatchAt(Analysis sentence, int start) {
        Attempt attempt = new Attempt(sentence);
        IntPredicate noteEnd = end -> {
            attempt.end = end;
            return true;
        };
        return root.matches(attempt, start, noteEnd) ? attempt.end : -1;
    }

    private static Node alternatives(Deque<String> items, Map<String, PhrasePattern> defined) {
        Node first = sequence(items, defined);
        if (!"|".equals(items.peek())) {
            return first;
        }
        items.remove();
        Node others = alternatives(items, defined);
        Node either = (attempt, at, rest) -> first.matches(attempt, at, rest) || others.matches(attempt, at, rest);
        return first instanceof AtStart && others instanceof AtStart ? new AtStart(either) : either;
    }

    private static Node sequence(Deque<String> items, Map<String, PhrasePattern> defined) {
        Node first = item(items, defined);
        String next = items.peek();
        if (next == null || next.equals("|") || next.startsWith(")")) {
            return first;
        }
        Node others = sequence(items, defined);
        if (first instanceof OneWord word) {
            return (attempt, at, rest) -> word.fits(attempt, at) && others.matches(attempt, at + 1, rest);
        }
        Node both = (attempt, at, rest) -> first.matches(attempt, at, after -> others.matches(attempt, after, rest));
        return first instanceof AtStart ? new AtStart(both) : both;
    }

    private static Node item(Deque<String> items, Map<String, PhrasePattern> defined) {
        String text = items.remove();
        int colon = text.indexOf(':');
        if (colon > 0 && Character.isLetter(text.charAt(colon - 1))) {
            items.push(text.substring(colon + 1));
            Node inner = item(items, defined);
            Node labelled = labelled(text.substring(0, colon), inner);
            return inner instanceof AtStart ? new AtStart(labelled) : labelled;
        }
        if (text.startsWith("(")) {
            Node inner = alternatives(items, defined);
            String closing = items.remove();
            return text.equals("(") ? repeated(inner, closing) : lookahead(inner, text.equals("(="));
        }
        boolean repeats = "?*+".indexOf(text.charAt(text.length() - 1)) >= 0;
        return repeated(single(repeats ? text.substring(0, text.length() - 1) : text, defined), text);
    }

    private static Node single(String text, Map<String, PhrasePattern> defined) {
        PhrasePattern named = defined.get(text);
        if (named != null) {
            return named.root;
        }
        return switch (text) {
            case "^" -> new AtStart((attempt, at, rest) -> rest.test(at));
            case "$" -> (attempt, at, rest) -> at == attempt.sentence.size() && rest.test(at);
            default -> new OneWord(new WordTest(text));
        };
    }

    /** A node as often as the last sign of its text allows. */
    private static Node repeated(Node node, String text) {
        return switch (text.charAt(text.length() - 1)) {
            case '?' -> (attempt, at, rest) -> node.matches(attempt, at, rest) || rest.test(at);
            case '*' -> (attempt, at, rest) -> anyNumber(node, attempt, at, rest);
            case '+' ->
                (attempt, at, rest) -> node.matches(attempt, at, after -> anyNumber(node, attempt, after, rest));
            default -> node;
        };
    }

    private static boolean anyNumber(Node node, Attempt attempt, int at, IntPredicate rest) {
        return node.matches(attempt, at, after -> after > at && anyNumber(node, attempt, after, rest)) || rest.test(at);
    }

    private static Node labelled(String label, Node node) {
        return (attempt, at, rest) -> node.matches(attempt, at, after -> {
            boolean isFirst = attempt.labels.putIfAbsent(label, new Range(at, after)) == null;
            boolean matched = rest.test(after);
            if (isFirst && !matched) {
                attempt.labels.remove(label);
            }
            return matched;
        });
    }

    private static Node lookahead(Node node, boolean wanted) {
        return (attempt, at, rest) -> {
            boolean[] found = {false};
            node.matches(attempt, at, after -> {
                found[0] = true;
                return false; // So that its labels are forgotten.
            });
            return found[0] == wanted && rest.test(at);
        };
    }
}
