package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.lookup.Analyser;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;

/** Reads the three sentences of a question in each other's light, which settles some words that the tagger cannot. */
record JointReading(Language language) {
    List<Analysis> of(String a, String b, String c) {
        Analyser analyser = language.analyser();
        List<Analysis> read = new ArrayList<>(List.of(analyser.analyse(a), analyser.analyse(b), analyser.analyse(c)));
        read.stream()
                .filter(JointReading::isNounPhrase)
                .findFirst()
                .ifPresent(phrase -> read.replaceAll(each -> asPhrase(phrase, each)));
        Analysis readA = linkedTo(read.get(1), read.get(0));
        return List.of(readA, linkedTo(readA, read.get(1)), builtLike(readA, read.get(2)));
    }

    private static boolean isNounPhrase(Analysis sentence) {
        return sentence.size() > 1
                && sentence.reading(0).is("DET")
                && sentence.words().stream()
                        .allMatch(word -> Set.of("DET", "ADJ", "NOUN")
                                .contains(word.reading().pos()));
    }

    /** The tagger expects a verb, and finds one in "la reina". Beside "el rey" it is a phrase, if each word can be read so. */
    private Analysis asPhrase(Analysis phrase, Analysis sentence) {
        if (sentence.size() != phrase.size() || isNounPhrase(sentence)) {
            return sentence;
        }
        Analysis read = sentence;
        for (int at = 0; at < read.size(); at++) {
            String pos = phrase.reading(at).pos();
            read = read.reading(at).is(pos) ? read : reread(read, at, reading -> reading.is(pos));
        }
        return isNounPhrase(read) ? read : sentence;
    }

    /** The sentence with "leaves" read as a form of "leaf", and not of "leave", if the other has "leaf" in its place. */
    private Analysis linkedTo(Analysis other, Analysis sentence) {
        Analysis read = sentence;
        for (WordAlignment.Link link : WordAlignment.of(sentence, other).links()) {
            if (link.to() == link.from() + 1 && link.newTo() == link.newFrom() + 1) {
                Reading model = other.reading(link.newFrom());
                boolean isOpen = link.kind() == WordAlignment.Kind.SUBSTITUTED
                        || (link.kind() == WordAlignment.Kind.REPLACED && model.is("VerbForm=Fin"));
                read = isOpen ? reread(read, link.from(), reading -> FormChange.links(reading, model)) : read;
            }
        }
        return read;
    }

    /** If C differs from A in one word's class, that word may be a verb as A's is, or a noun with a gender. */
    private Analysis builtLike(Analysis a, Analysis c) {
        int[] odd = IntStream.range(0, a.size() == c.size() ? c.size() : 0)
                .filter(at -> !FormChange.wordClass(a.reading(at)).equals(FormChange.wordClass(c.reading(at))))
                .toArray();
        if (odd.length != 1 || c.size() < 3) {
            return c;
        }
        Reading model = a.reading(odd[0]);
        boolean isOpen = model.is("VerbForm=Fin")
                ? odd[0] > 1 && a.reading(odd[0] - 1).is("CCONJ")
                : model.is("Gender") && Roles.hasContent(model);
        return isOpen
                ? reread(
                        c,
                        odd[0],
                        reading -> reading.pos().equals(model.pos())
                                && reading.features().equals(model.features()))
                : c;
    }

    /** The sentence with that reading of a word which passes a test and is most like the tagger's, if there is one. */
    private Analysis reread(Analysis sentence, int at, Predicate<Reading> test) {
        Reading tagged = sentence.reading(at);
        return language.lexicon().readings(tagged.form()).stream()
                .filter(test)
                .max(Comparator.comparingInt(reading -> reading.features().sharedWith(tagged.features())))
                .map(reading -> sentence.with(at, reading))
                .orElse(sentence);
    }
}
