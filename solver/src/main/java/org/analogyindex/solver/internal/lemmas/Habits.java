package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.lookup.Spelling;
import org.analogyindex.lexicon.internal.words.Word;

/** Gives an answer the contractions, capitals and spacing of C, changed as they change from A to B. */
record Habits(Spelling spelling, Analysis a, Analysis b, Analysis c) {
    /** D with B's contractions where they are new, and without those that B has undone. */
    Analysis followed(Analysis d, WordAlignment alignment) {
        List<Word> words = new ArrayList<>(d.words());
        for (Word word : c.words()) {
            if (word.contracted() && word.reading().is("Polarity=Neg")) {
                words.replaceAll(
                        each -> each.token() == word.token() && each.reading().equals(word.reading())
                                ? each.withContracted(true)
                                : each);
            }
        }
        boolean hostChanged = false;
        for (WordAlignment.Link link : alignment.links()) {
            boolean isPair = link.kind() == WordAlignment.Kind.KEPT || link.kind() == WordAlignment.Kind.INFLECTED;
            for (int at = link.newFrom(); at < link.newTo(); at++) {
                Word inB = b.words().get(at);
                boolean wasContracted = isPair && a.words().get(link.from()).contracted();
                if (inB.contracted() ? !wasContracted || hostChanged : wasContracted) {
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
            List<Word> pair = new ArrayList<>(words.subList(at - 1, at + 1));
            boolean leansOnNoun = model.contracted()
                    && pair.get(0).reading().is("NOUN")
                    && b.reading(b.words().indexOf(model) - 1).is("PRON");
            if (!leansOnNoun
                    && pair.get(1).contracted() != model.contracted()
                    && spelling.texts(new Analysis(pair, c.style())).size() > 1) {
                words.set(at, pair.get(1).withContracted(model.contracted()));
                return;
            }
        }
    }
}
