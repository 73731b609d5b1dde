package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Spelling;
import org.analogyindex.lexicon.internal.words.Word;

/** Gives an answer the contractions, capitals and spacing of C, changed as they change from A to B. */
record Habits(Spelling spelling, Analysis a, Analysis b, Analysis c) {
    /**
     * D with B's contractions where they are new, and without those that B has undone.
     *
     * @param askedA A as it was asked, before any change of grammar was made in it
     */
    Analysis followed(Analysis d, WordAlignment alignment, Analysis askedA) {
        List<Word> words = new ArrayList<>(d.words());
        for (Word word : c.words()) {
            if (word.contracted() && word.reading().is("Polarity=Neg")) {
                words.replaceAll(
                        each -> each.token() == word.token() && each.reading().equals(word.reading())
                                ? each.withContracted(true)
                                : each);
            }
        }
        // If a change of grammar brings a new auxiliary, and A and B write theirs alike, D writes it as C did.
        boolean keepsHabit = !askedA.equals(a) && shortensAuxiliary(askedA) == shortensAuxiliary(b);
        if (keepsHabit && shortensAuxiliary(c) && !shortensAuxiliary(d)) {
            shortenAuxiliary(words);
        }
        boolean hostChanged = false;
        for (WordAlignment.Link link : alignment.links()) {
            boolean isPair = link.kind() == WordAlignment.Kind.KEPT || link.kind() == WordAlignment.Kind.INFLECTED;
            for (int at = link.newFrom(); at < link.newTo(); at++) {
                Word inB = b.words().get(at);
                boolean wasContracted = isPair && a.words().get(link.from()).contracted();
                boolean differs = inB.contracted() ? !wasContracted || hostChanged : wasContracted;
                if (differs && !(keepsHabit && isAuxiliary(inB))) {
                    follow(
                            words,
                            inB,
                            alignment.cost() == 0 && a.words().stream().noneMatch(x -> x.token() == Word.NEW));
                }
            }
            hostChanged = link.kind() != WordAlignment.Kind.KEPT;
        }
        Analysis.Style inA = a.style();
        Analysis.Style inB = b.style();
        Analysis.Style inC = c.style();
        return new Analysis(
                words,
                new Analysis.Style(
                        inA.startsWithCapital() == inB.startsWithCapital()
                                ? inC.startsWithCapital()
                                : inB.startsWithCapital(),
                        inC.lowerCase() && (inB.lowerCase() || !inA.lowerCase()),
                        inC.spacedMarks() || (inB.spacedMarks() && !inA.spacedMarks()),
                        inC.curlyApostrophes() || inB.curlyApostrophes()));
    }

    private static boolean shortensAuxiliary(Analysis sentence) {
        return sentence.words().stream().anyMatch(word -> word.contracted() && isAuxiliary(word));
    }

    private static boolean isAuxiliary(Word word) {
        return word.reading().is("AUX");
    }

    /** Joins the first auxiliary to its negation, as in "won't", or else to a pronoun before it. */
    private void shortenAuxiliary(List<Word> words) {
        int at = 0;
        while (at < words.size() && !isAuxiliary(words.get(at))) {
            at++;
        }
        boolean isNegated = at + 1 < words.size() && words.get(at + 1).reading().is("Polarity=Neg");
        if (isNegated && canContract(words, at + 1)) {
            words.set(at + 1, words.get(at + 1).withContracted(true));
        } else if (at > 0
                && at + 2 < words.size()
                && words.get(at - 1).reading().is("Case=Nom")
                && canContract(words, at)) {
            words.set(at, words.get(at).withContracted(true));
        }
    }

    /** Whether a word may be written as one with the word before it, or not. */
    private boolean canContract(List<Word> words, int at) {
        return spelling.texts(new Analysis(words.subList(at - 1, at + 1), c.style()))
                        .size()
                > 1;
    }

    /** Contracts or spells out the first word of the model's lemma, a new one before others; or any, if that is all there is to do. */
    private void follow(List<Word> words, Word model, boolean anyWord) {
        List<Integer> places = new ArrayList<>();
        for (int at = 1; at < words.size(); at++) {
            if (anyWord
                    || words.get(at).reading().lemma().equals(model.reading().lemma())) {
                places.add(at);
            }
        }
        places.sort(Comparator.comparing((Integer at) ->
                        !words.get(at).reading().lemma().equals(model.reading().lemma()))
                .thenComparing(at -> words.get(at).token() != Word.NEW));
        for (int at : places) {

            boolean leansOnNoun = model.contracted()
                    && words.get(at - 1).reading().is("NOUN")
                    && b.reading(b.words().indexOf(model) - 1).is("PRON");
            if (!leansOnNoun && words.get(at).contracted() != model.contracted() && canContract(words, at)) {
                words.set(at, words.get(at).withContracted(model.contracted()));
                return;
            }
        }
    }
}
