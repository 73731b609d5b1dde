package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.internal.equation.Endings;
import org.analogyindex.core.internal.equation.Inflection;
import org.analogyindex.core.internal.equation.NgramModel;
import org.analogyindex.searcher.internal.generate.RegularEndings.Spelling;
import org.jspecify.annotations.Nullable;

/** Finds the forms that one inflection gives other words, and what a corpus says of each. It serves one question. */
final class FormEvidence {
    private static final int MOST_WORDS_OF_A_STEM = 200;

    /** A form that the corpus lacks is not considered if the word's count times the corpus's size is above this. */
    private static final long TELLING_LACK = 100_000;

    private static final int MOST_NATS = 12;

    private final CorpusWords corpus;
    private final WordCounts counts;
    private final NgramModel ngrams;
    private final Inflection inflection;
    private final Map<String, List<Form>> forms = new HashMap<>();
    private @Nullable List<Endings> alike;

    /**
     * A form of a word.
     *
     * @param exact whether it has the very letters that the model gains
     * @param isNew whether no corpus vouches for it
     * @param spelling the vote for it among similar words, if one was held and it won
     */
    record Form(
            String text,
            boolean exact,
            boolean isNew,
            @Nullable Spelling spelling) {}

    FormEvidence(CorpusWords corpus, WordCounts counts, Inflection inflection) {
        this.corpus = corpus;
        this.counts = counts;
        this.inflection = inflection;
        ngrams = new NgramModel(counts.ngrams());
    }

    /** The word's exact forms that the corpus has; or else those with like endings; or else one that it lacks. */
    List<Form> formsOf(String word) {
        return forms.computeIfAbsent(word, this::find);
    }

    private List<Form> find(String word) {
        List<String> exact = inflection.formsOf(word);
        List<Form> found = new ArrayList<>();
        for (String form : exact) {
            if (counts.count(form) > 0) {
                found.add(new Form(form, true, false, null));
            }
        }
        for (String form : found.isEmpty() ? withLikeEndings(word) : List.<String>of()) {
            found.add(new Form(
                    form,
                    false,
                    false,
                    regular(word).filter(x -> x.form().equals(form)).orElse(null)));
        }
        if (found.isEmpty() && (long) counts.count(word) * counts.sentences() <= TELLING_LACK) {
            Spelling spelling = regular(word).orElse(null);
            String form = spelling != null ? spelling.form() : exact.isEmpty() ? null : exact.get(0);
            if (form != null) {
                found.add(new Form(form, exact.contains(form), true, spelling));
            }
        }
        return found;
    }

    private List<String> withLikeEndings(String word) {
        String stem = inflection.stemOf(word);
        if (stem.isEmpty()) {
            return List.of();
        }
        Set<String> relatives = new LinkedHashSet<>(counts.startingWith(stem, MOST_WORDS_OF_A_STEM));
        for (String form : inflection.accentedFormsOf(word)) {
            if (counts.count(form) > 0) {
                relatives.add(form);
            }
        }
        return relatives.stream().filter(form -> inflection.turns(word, form)).toList();
    }

    private Optional<Spelling> regular(String word) {
        if (!inflection.isEnding() || inflection.stemOf(word).isEmpty()) {
            return Optional.empty();
        }
        RegularEndings endings = corpus.endings(counts);
        if (alike == null) {
            alike = endings.like(inflection);
        }
        return endings.spell(word, inflection, alike);
    }

    /** Sets the clues that come from the corpus, for that form of the word at that place. */
    void weigh(Clue.Values clues, WordPlace place, Form form, WordPlace model) {
        String word = place.word();
        int count = counts.count(word);
        clues.set(Clue.VERY_COMMON, Math.max(0, StrictMath.log(100.0 * count / (counts.sentences() + 1000))));
        clues.set(Clue.OTHER_FREQUENCY, unevenness(count, counts.count(inflection.from())));
        clues.set(Clue.SEEN_IN_MODELS_PLACE, sidesSeen(model, word) + sidesSeen(model, form.text));
        if (!form.isNew) {
            clues.set(Clue.UNUSUAL_ENDINGS, !form.exact && form.spelling == null);
            double nats = ngrams.costAround(place.sentence(), place.position(), form.text)
                    - ngrams.costAround(place.sentence(), place.position(), word);
            clues.set(Clue.LESS_FLUENT, Math.max(-MOST_NATS, Math.min(MOST_NATS, nats)));
            clues.set(Clue.SEEN_HERE, sidesSeen(place, form.text));
            clues.set(Clue.SEEN_TO_CHANGE, StrictMath.log1p(counts.swaps(word, form.text)));
            clues.set(Clue.UNEVEN_COUNTS, unevenness(count, counts.count(form.text)));
        } else {
            clues.set(Clue.NEW, true);
            clues.set(Clue.NEW_THOUGH_COMMON, StrictMath.log1p(familyCount(word)));
            clues.set(Clue.NEW_BUT_REGULAR, form.spelling == null ? 0 : StrictMath.log1p(form.spelling.models()));
            clues.set(Clue.NEW_AND_DISPUTED, form.spelling == null ? 0 : 1 - form.spelling.agreement());
        }
    }

    /** The count of a word and of the longer words that start with it. */
    private int familyCount(String word) {
        return counts.startingWith(word, 8).stream().mapToInt(counts::count).sum();
    }

    private int sidesSeen(WordPlace place, String word) {
        return Math.min(1, ngrams.pairCount(place.before(), word)) + Math.min(1, ngrams.pairCount(word, place.after()));
    }

    private static double unevenness(int count, int other) {
        return Math.abs(StrictMath.log((count + 1.0) / (other + 1.0)));
    }
}
