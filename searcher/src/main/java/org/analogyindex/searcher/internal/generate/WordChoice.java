package org.analogyindex.searcher.internal.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.equation.Inflection;
import org.analogyindex.searcher.internal.generate.FormEvidence.Form;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which word of a sentence changes as one word of A did, and into what, by the {@link Clue}s.
 *
 * @param model A's word, where it stands in B
 * @param inA the words of A
 * @param farPair see {@link Clue#FAR_PAIR}
 * @param evidence null if there is no corpus
 */
record WordChoice(
        Inflection inflection,
        WordPlace model,
        Set<String> inA,
        boolean farPair,
        @Nullable FormEvidence evidence) {
    /**
     * One word in another form.
     *
     * @param isNew whether no corpus vouches for the form
     * @param chance that this is the change that was meant
     */
    record Option(int position, String form, boolean isNew, double chance) {}

    /** The options among those of the sentence's words that C has, the likeliest first. The rest is "none of them". */
    List<Option> options(TokenizedText sentence, Set<String> inC) {
        List<Option> options = new ArrayList<>();
        double total = 1;
        for (int position = 0; position < sentence.tokens().size(); position++) {
            Deadline.check();
            WordPlace place = new WordPlace(sentence, position);
            for (Form form : inC.contains(place.word()) ? formsOf(place.word()) : List.<Form>of()) {
                Clue.Values clues = new Clue.Values();
                weighChange(clues, place.word(), form);
                weighPlace(clues, place);
                if (evidence != null) {
                    evidence.weigh(clues, place, form, model);
                }
                double odds = clues.odds(evidence != null);
                options.add(new Option(position, form.text(), form.isNew(), odds));
                total += odds;
            }
        }
        double allOdds = total;
        options.replaceAll(x -> new Option(x.position, x.form, x.isNew, x.chance / allOdds));
        options.sort(Comparator.comparingDouble(Option::chance).reversed());
        return options;
    }

    private List<Form> formsOf(String word) {
        if (!Inflection.isWord(word)) {
            return List.of();
        }
        return evidence != null
                ? evidence.formsOf(word)
                : inflection.formsOf(word).stream()
                        .limit(1)
                        .map(form -> new Form(form, true, true, null))
                        .toList();
    }

    private void weighChange(Clue.Values clues, String word, Form form) {
        String from = inflection.from();
        int kept = inflection.keptLetters();
        clues.set(Clue.ANY, true);
        clues.set(Clue.OTHER_ENDINGS, !form.exact());
        clues.set(Clue.PREFIX, inflection.isPrefix());
        clues.set(Clue.STEM_CHANGE, !inflection.isPrefix() && !inflection.isEnding());
        clues.set(Clue.SHORT_MODEL, kept <= 2);
        clues.set(Clue.FAR_PAIR, farPair);
        clues.set(Clue.CLASH, form.exact() && clashes(word, form.text()) && !clashes(from, inflection.to()));
        clues.set(Clue.TWO_LETTERS, word.length() == 2 && from.length() > 2);
        clues.set(Clue.THREE_LETTERS, word.length() == 3 && from.length() > 3);
        clues.set(Clue.OTHER_LENGTH, Math.abs(StrictMath.log((double) word.length() / from.length())));
        clues.set(Clue.SAME_END, Math.min(3, RegularEndings.sharedEnd(word, from)));
        clues.set(Clue.HOLDS_MODEL, word.contains(from));
        clues.set(Clue.STAYS_IN_B, inA.contains(word));
    }

    private static boolean clashes(String word, String form) {
        return form.startsWith(word) && form.regionMatches(word.length(), word, word.length() - 1, 1);
    }

    private void weighPlace(Clue.Values clues, WordPlace place) {
        boolean isOuterPart = (inflection.changesStart() ? place.fromStart() : place.fromEnd()) == 0;
        boolean inside = place.fromStart() > 0 && model.fromStart() > 0;
        clues.set(Clue.OTHER_CAPITAL, inside && place.isCapitalised() != model.isCapitalised());
        clues.set(Clue.ONLY_WORD, model.isOnlyWord() && !place.text().hasSpace() && isOuterPart);
        clues.set(Clue.SAME_BEFORE, place.fromStart() > 0 && place.before().equals(model.before()));
        clues.set(Clue.SAME_AFTER, place.fromEnd() > 0 && place.after().equals(model.after()));
        clues.set(Clue.SAME_FROM_START, place.fromStart() == model.fromStart());
        clues.set(Clue.SAME_FROM_END, place.fromEnd() == model.fromEnd());
        clues.set(Clue.OTHER_PLACE, Math.abs(place.share() - model.share()));
        clues.set(Clue.OTHER_AS_FIRST, (place.fromStart() == 0) != (model.fromStart() == 0));
    }
}
