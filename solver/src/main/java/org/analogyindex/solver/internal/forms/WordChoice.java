package org.analogyindex.solver.internal.forms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.solver.internal.forms.FormEvidence.Form;
import org.analogyindex.solver.internal.inflection.Endings;
import org.analogyindex.solver.internal.inflection.Inflection;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which word of a sentence changes as one word of A did, and into what, by the {@link Clue}s.
 *
 * @param inA that word of A
 * @param model its new form in B
 * @param exchanged whether the user gave that form in C, so that B and C have changed places here
 * @param evidence null if there is no corpus
 */
record WordChoice(
        Inflection inflection,
        WordPlace inA,
        WordPlace model,
        boolean exchanged,
        @Nullable FormEvidence evidence) {
    /** A term such as {@code big dog} is inflected as a single word is. */
    private static final int LONGEST_PHRASE = 3;

    private static final int LONGEST_REGULAR_ENDING = 3;

    /**
     * One word in another form.
     *
     * @param isNew whether no corpus vouches for the form
     * @param chance that this is the change that was meant
     */
    record Option(int position, String form, boolean isNew, double chance) {}

    /** The options among those of the sentence's words that C has, the likeliest first. The rest is "none of them". */
    List<Option> options(TokenizedText sentence, TokenizedText c) {
        List<Option> options = new ArrayList<>();
        double total = 1;
        for (FormCandidate each : candidates(sentence, c)) {
            double odds = each.clues().odds();
            if (!each.isNew() || mayInvent(sentence.tokens().get(each.position()))) {
                double real = each.isNew() ? each.clues().chanceOfBeingReal() : 1;
                options.add(new Option(each.position(), each.form(), each.isNew(), odds * real));
            }
            total += odds;
        }
        double allOdds = total;
        options.replaceAll(x -> new Option(x.position, x.form, x.isNew, x.chance / allOdds));
        options.sort(Comparator.comparingDouble(Option::chance).reversed());
        return options;
    }

    /** Each form of those words, whether or not it may be given. */
    List<FormCandidate> candidates(TokenizedText sentence, TokenizedText c) {
        List<FormCandidate> candidates = new ArrayList<>();
        double trust = evidence == null ? 0 : evidence.trust();
        for (int position = 0; position < sentence.tokens().size(); position++) {
            Deadline.check();
            WordPlace place = new WordPlace(sentence, position);
            int inC =
                    place.word().equals(at(c, position)) ? position : c.tokens().indexOf(place.word());
            for (Form form : inC < 0 ? List.<Form>of() : formsOf(place.word())) {
                Clue.Values clues = new Clue.Values(trust);
                weighChange(clues, place, form);
                weighPlace(clues, place, new WordPlace(c, inC));
                if (evidence != null) {
                    evidence.weigh(clues, place, form, inA, model);
                }
                candidates.add(new FormCandidate(position, form.text(), form.isNew(), clues));
            }
        }
        return candidates;
    }

    /**
     * Whether a form that no corpus vouches for may be given. From A to C only a short, regular ending counts as an
     * inflection, or {@code tea : coffee :: teacher} would give {@code coffeecher}.
     */
    private boolean mayInvent(String word) {
        if (evidence != null && evidence.isTooCommonToLack(word)) {
            return false;
        }
        if (!exchanged) {
            return true;
        }
        boolean isRegular = evidence == null || evidence.trust() == 0 || evidence.isRegular();
        return isRegular
                && inflection.isEnding()
                && inflection.wholeEndings().to().length() <= LONGEST_REGULAR_ENDING;
    }

    private static String at(TokenizedText sentence, int position) {
        return position < sentence.tokens().size() ? sentence.tokens().get(position) : "";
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

    private void weighChange(Clue.Values clues, WordPlace place, Form form) {
        String word = place.word();
        String from = inflection.from();
        int kept = inflection.keptLetters();
        clues.set(Clue.ANY, true);
        clues.set(Clue.OTHER_ENDINGS, !form.exact());
        clues.set(Clue.PREFIX, inflection.isPrefix());
        clues.set(Clue.STEM_CHANGE, !inflection.isPrefix() && !inflection.isEnding());
        clues.set(Clue.SHORT_MODEL, kept <= 2);
        boolean isPrefixAlone = inflection.isPrefix() && form.text().contains(word);
        clues.set(Clue.NEW_BY_PREFIX, form.isNew() && isPrefixAlone && !place.isOnlyWord());
        boolean clash = form.exact() && clashes(word, form.text()) && !clashes(from, inflection.to());
        clues.set(Clue.REAL, true);
        clues.set(Clue.REAL_THOUGH_CLASH, clash);
        clues.set(Clue.TWO_LETTERS, word.length() == 2 && from.length() > 2);
        clues.set(Clue.OTHER_LENGTH, Math.abs(StrictMath.log((double) word.length() / from.length())));
        clues.set(Clue.SAME_END, Math.min(3, RegularEndings.sharedEnd(word, from)));
        clues.set(Clue.HOLDS_MODEL, word.contains(from) && !place.isOnlyWord());
        clues.set(Clue.STAYS_IN_B, inA.sentence().contains(word));
    }

    private static boolean clashes(String word, String form) {
        int last = word.length() - 1;
        boolean mayDouble = !Endings.isVowel(word.charAt(last)) && word.charAt(last) != word.charAt(last - 1);
        return !mayDouble && form.startsWith(word) && form.regionMatches(last + 1, word, last, 1);
    }

    private void weighPlace(Clue.Values clues, WordPlace place, WordPlace inC) {
        boolean inside = place.fromStart() > 0 && model.fromStart() > 0;
        clues.set(Clue.OTHER_CAPITAL, inside && place.isCapitalised() != model.isCapitalised());
        clues.set(Clue.ONLY_WORD, inC.isOnlyWord() || (inA.isOnlyWord() && isHeadOfPhrase(inC)));
        clues.set(Clue.SAME_BEFORE, place.fromStart() > 0 && place.before().equals(model.before()));
        clues.set(Clue.SAME_BEFORE_IN_C, inC.fromStart() > 0 && inC.before().equals(inA.before()));
        clues.set(Clue.SAME_AFTER, place.fromEnd() > 0 && place.after().equals(model.after()));
        clues.set(Clue.SAME_FROM_START, place.fromStart() == model.fromStart());
        clues.set(Clue.SAME_FROM_END, place.fromEnd() == model.fromEnd());
        clues.set(Clue.OTHER_PLACE, Math.abs(place.share() - model.share()));
        clues.set(Clue.OTHER_AS_FIRST, (place.fromStart() == 0) != (model.fromStart() == 0));
    }

    /** Whether a word is at the changing end of a short phrase or compound, with no final mark. */
    private boolean isHeadOfPhrase(WordPlace place) {
        return place.sentence().size() <= LONGEST_PHRASE
                && place.text().lastWord() == place.sentence().size() - 1
                && (inflection.changesStart() ? place.fromStart() : place.fromEnd()) == 0;
    }
}
