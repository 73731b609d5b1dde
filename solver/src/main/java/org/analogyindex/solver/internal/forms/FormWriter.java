package org.analogyindex.solver.internal.forms;

import org.analogyindex.solver.internal.text.TokenizedText;

/** Writes a word's new form with the capitals of the old one. */
final class FormWriter {
    private FormWriter() {}

    /** The normalised form, written as the word at that position is. What the two share is copied. */
    static String inPlaceOf(TokenizedText sentence, int position, String form) {
        String word = sentence.tokens().get(position);
        String written = sentence.text(position);
        if (sentence.isInCapitals()) {
            return sentence.cased(form, form.toUpperCase(sentence.locale()));
        }
        int shared = 0;
        while (word.regionMatches(shared, form, shared, 1)) {
            shared++;
        }
        int dropped = word.length() - shared;
        if (shared > 0 && written.regionMatches(written.length() - dropped, word, shared, dropped)) {
            return written.substring(0, written.length() - dropped) + form.substring(shared);
        }
        return sentence.isCapitalised(position) ? sentence.cased(form, sentence.capitalised(form)) : form;
    }

    /** The same, but with a capital gained or lost where the model does so, as in {@code machen → Macher}. */
    static String following(WordChoice chooser, WordPlace place, String form) {
        String written = inPlaceOf(place.text(), place.position(), form);
        WordPlace before = chooser.inA();
        WordPlace after = chooser.model();
        boolean comparable = before.isOnlyWord() || (before.fromStart() > 0 && after.fromStart() > 0);
        boolean startsSentence = place.fromStart() == 0 && !place.isOnlyWord();
        if (!comparable || startsSentence || before.isCapitalised() == after.isCapitalised()) {
            return written;
        }
        return after.isCapitalised() ? place.text().cased(form, place.text().capitalised(written)) : form;
    }
}
