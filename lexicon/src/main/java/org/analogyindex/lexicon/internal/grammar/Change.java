package org.analogyindex.lexicon.internal.grammar;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** One change of grammar, such as into the past tense. Thread-safe. */
public final class Change {
    private static final WordTest ANY = new WordTest("_");

    private final String name;
    private final String phenomenon;
    private final boolean unmarks;
    private final Agreement agreement;
    private final List<PhrasePattern> obstacles = new ArrayList<>();
    private final List<Rewrite> rules = new ArrayList<>();
    private @Nullable Change plainer;
    private WordTest marker = ANY;
    private Effect effect = Effect.UNKNOWN;

    Change(String name, String phenomenon, boolean unmarks, Agreement agreement) {
        this.name = name;
        this.phenomenon = phenomenon;
        this.unmarks = unmarks;
        this.agreement = agreement;
    }

    /** The same change with rules and obstacles yet to be added. This one stands in where none of those rules fits. */
    Change refined() {
        Change refined = new Change(name, phenomenon, unmarks, agreement);
        refined.plainer = this;
        refined.effect = effect;
        return refined;
    }

    void setMarker(WordTest test) {
        marker = test;
    }

    /** What some word of a sentence must be for any rule to be tried. It tells which sentences need not be read at all. */
    public WordTest marker() {
        return marker;
    }

    void setEffect(Effect value) {
        effect = value;
    }

    public Effect effect() {
        return effect;
    }

    void addObstacle(PhrasePattern pattern) {
        obstacles.add(pattern);
    }

    void addRule(Rewrite rule) {
        rules.add(rule);
    }

    /** What the sentence becomes, such as {@code past} or {@code plural subject}. */
    public String name() {
        return name;
    }

    /** What it is a change of, such as {@code tense}. */
    public String phenomenon() {
        return phenomenon;
    }

    /** Whether it leads to the plainer sentence: the affirmative, the present, the singular, a lower person, the statement. */
    public boolean unmarks() {
        return unmarks;
    }

    /**
     * What the first rule that fits makes of a sentence, with its words in agreement. There are several results if the
     * rule fits at several places or the language offers a choice. There is none if the change cannot safely be made.
     */
    public List<Analysis> apply(Analysis sentence) {
        if (!marker.equals(ANY) && sentence.words().stream().noneMatch(word -> marker.holdsFor(word.reading()))) {
            return List.of();
        }
        for (Rewrite rule : rules) {
            List<PhrasePattern.Match> matches = rule.matches(sentence);
            if (!matches.isEmpty()) {
                return isBlocked(sentence)
                        ? List.of()
                        : matches.stream()
                                .flatMap(match -> rule.results(sentence, match).stream())
                                .flatMap(result -> agreement.mended(result).stream())
                                .distinct()
                                .toList();
            }
        }
        List<Analysis> results = plainer == null ? List.of() : plainer.apply(sentence);
        return results.isEmpty() || isBlocked(sentence) ? List.of() : results;
    }

    private boolean isBlocked(Analysis sentence) {
        return obstacles.stream()
                .anyMatch(obstacle -> !obstacle.matches(sentence).isEmpty());
    }

    @Override
    public String toString() {
        return name;
    }
}
