package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.grammar.PhrasePattern.Range;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** Seeks a path through {@link PatternStep}s that fits the words of one sentence, by backtracking. Not thread-safe. */
final class PathSearch {
    /** The words tested in one search. A sentence that needs more is taken not to match. */
    private static final int MOST_TESTS = 20_000;

    private final List<Word> words;
    private final int size;
    private int testsLeft;
    private int end;
    private @Nullable Passed lastLabel;

    /** A label's start or end that the path has passed, with those before it. */
    private record Passed(
            PatternStep step, int at, @Nullable Passed before) {}

    PathSearch(Analysis sentence) {
        words = sentence.words();
        size = words.size();
    }

    /** Where the first path from a word ends, or -1 if there is none. */
    int endOfPath(PatternStep first, int start) {
        testsLeft = MOST_TESTS;
        return follow(first, start, null) ? end : -1;
    }

    /** The labels on the path that was found last. */
    Map<String, Range> labels() {
        Map<String, Range> labels = new HashMap<>();
        Deque<Integer> ends = new ArrayDeque<>();
        for (Passed passed = lastLabel; passed != null; passed = passed.before) {
            if (passed.step.kind == PatternStep.Kind.LABEL_END) {
                ends.push(passed.at);
            } else {
                labels.put(passed.step.label, new Range(passed.at, ends.pop())); // An earlier one replaces a later.
            }
        }
        return labels;
    }

    private boolean follow(PatternStep first, int start, @Nullable Passed labels) {
        int at = start;
        Passed passed = labels;
        for (PatternStep step = first; step != PatternStep.MATCHED; step = step.next) {
            WordTest test = step.test;
            if (test != null) {
                if (at == size
                        || testsLeft-- <= 0
                        || !test.holdsFor(words.get(at++).reading())) {
                    return false;
                }
            } else if (step.kind == PatternStep.Kind.EITHER) {
                if (follow(step.inner, at, passed)) {
                    return true;
                }
            } else if (!step.label.isEmpty()) {
                passed = new Passed(step, at, passed);
            } else if (!allows(step, at)) {
                return false;
            }
        }
        end = at;
        lastLabel = passed;
        return true;
    }

    private boolean allows(PatternStep step, int at) {
        return switch (step.kind) {
            case AT_START -> at == 0;
            case AT_END -> at == size;
            default -> follow(step.inner, at, null) == (step.kind == PatternStep.Kind.BEFORE);
        };
    }
}
