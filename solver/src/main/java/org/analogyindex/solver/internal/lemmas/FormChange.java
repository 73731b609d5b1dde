package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;

/** The features in which two forms of a word differ, to be changed in another word. */
record FormChange(Reading from, Reading to) {
    /** Whether two readings are forms of one word. A verb may be an auxiliary in one of them. */
    static boolean links(Reading x, Reading y) {
        return x.lemma().equals(y.lemma()) && wordClass(x).equals(wordClass(y));
    }

    /** The part of speech, with auxiliaries among the verbs. */
    static String wordClass(Reading reading) {
        return reading.pos().equals("AUX") ? "VERB" : reading.pos();
    }

    /** What each form has after the start that they share. */
    List<String> letters() {
        int shared = Arrays.mismatch(from.form().toCharArray(), to.form().toCharArray());
        return shared < 0
                ? List.of()
                : List.of(from.form().substring(shared), to.form().substring(shared));
    }

    Features gained() {
        return to.features().minus(from.features());
    }

    /**
     * The forms of a word with this change made. There is none if the word lacks a value that is to be replaced, so
     * {@code cat → cats} makes nothing of {@code dogs}.
     */
    List<Reading> applyTo(Reading word, Lexicon lexicon) {
        Features gained = gained();
        List<String> kept = new ArrayList<>(word.features().tags());
        List<String> required = new ArrayList<>();
        for (String lost : from.features().minus(to.features()).tags()) {
            String replacement = gained.tagNamed(Features.nameOf(lost));
            if (replacement != null && !kept.contains(lost)) {
                return List.of();
            } else if (replacement != null) {
                required.add(replacement);
            }
            kept.remove(word.features().tagNamed(Features.nameOf(lost)));
        }
        Reading bare = new Reading(word.form(), word.lemma(), word.pos(), new Features(kept), word.facts());
        List<Reading> forms = new ArrayList<>();
        for (Reading form : lexicon.nearest(bare, gained)) {
            Features features = form.features();
            boolean gains = gained.tags().isEmpty() || features.sharedWith(gained) > 0;
            if (gains && features.tags().containsAll(required) && !features.equals(word.features())) {
                forms.add(form);
            }
        }
        return forms;
    }

    /** As {@link #applyTo}, less what a dictionary has but sentences seldom do, such as "waters" and "carefuller". */
    List<Reading> usualFormsOf(Reading word, Lexicon lexicon) {

        boolean isUncounted = word.is("Mass") && gained().has("Number=Plur") && !from.is("Mass");
        List<Reading> forms = isUncounted || isUnusualFor(word) ? List.of() : applyTo(word, lexicon);
        // German has a short and a long command, "geh" and "gehe". D takes the kind that B has.
        return !forms.isEmpty()
                        && to.is("Mood=Imp")
                        && shortestLike(to, lexicon).form().equals(to.form())
                ? List.of(shortestLike(forms.get(0), lexicon))
                : forms;
    }

    /** Whether the word seldom changes so, though the model does: "information" has no plural, and "careful" takes "more". */
    boolean isUnusualFor(Reading word) {
        return (word.is("NoPlural") && gained().has("Number=Plur") && !from.is("NoPlural"))
                || (word.is("Long") && word.is("Degree=Pos") && gained().tagNamed("Degree") != null);
    }

    private static Reading shortestLike(Reading word, Lexicon lexicon) {
        return lexicon.paradigm(word).stream()
                .filter(form -> form.features().equals(word.features()))
                .min(Comparator.comparingInt(form -> form.form().length()))
                .orElse(word);
    }

    @Override
    public String toString() {
        return from.form() + " → " + to.form();
    }
}
