package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/** Two questions. The answer to each is the other's wrong choice. */
public record Group(Contrast contrast, Question first, Question second) {
    /** The three terms, the other value of one of them, and the two choices. */
    static final int SENTENCES = 6;

    /** A to B is the example, and C to D the answer. */
    public record Question(Step example, Step answer) {
        IntList asked() {
            return IntList.of(example.from(), example.to(), answer.from());
        }
    }

    public List<Question> questions() {
        return List.of(first, second);
    }

    List<Step> steps() {
        return List.of(first.example, second.example, first.answer, second.answer);
    }

    int[] wordPairs() {
        return new int[] {
            first.example.wordPair(), second.example.wordPair(), first.answer.wordPair(), second.answer.wordPair()
        };
    }

    IntSet sentences() {
        IntSet sentences = new IntArraySet(SENTENCES);
        for (Step step : steps()) {
            sentences.add(step.from());
            sentences.add(step.to());
        }
        return sentences;
    }

    List<Shortcut.Item<Shortcut.Question>> items(Steps steps) {
        return List.of(item(first, second, steps), item(second, first, steps));
    }

    /** Whether the two questions have one example, whose words pull towards one choice. That would only be noise. */
    boolean hasLeaningExample(Steps steps) {
        return contrast == Contrast.C && Shortcut.CHANGED_WORDS.outcome(item(first, second, steps)) != 0;
    }

    private static Shortcut.Item<Shortcut.Question> item(Question question, Question other, Steps steps) {
        Shortcut.Question asked = new Shortcut.Question(
                steps.surface(question.example.from()),
                steps.surface(question.example.to()),
                steps.surface(question.answer.from()));
        return new Shortcut.Item<>(asked, steps.surface(question.answer.to()), steps.surface(other.answer.to()));
    }
}
