package org.analogyindex.research.internal.grammar;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.searcher.internal.phenomena.GrammarPair;
import org.analogyindex.searcher.pairs.Phenomenon;

/** What a language's grammar says about the difference between two sentences. */
record Changes(Language language) {
    /** The kind of the step to a pair's marked sentence. The pair's own change names only the other side, as "present" does. */
    Optional<Step.Kind> kindOf(GrammarPair pair) {
        Analysis unmarked = pair.ofUnmarked().get();
        Analysis marked = pair.ofMarked();
        Optional<String> change = switch (pair.phenomenon()) {
            case TENSE ->
                between(unmarked, marked, pair.change().phenomenon(), false)
                        .filter(unused -> speakers(unmarked).equals(speakers(marked)))
                        .map(Change::name);
            case PERSON ->
                personOfNewWord(unmarked, marked)
                        .flatMap(from -> personOfNewWord(marked, unmarked).map(to -> from + " " + to));
            default -> Optional.of(pair.change().name());
        };
        return change.map(name -> new Step.Kind(pair.phenomenon(), name, true));
    }

    /** The first change of a phenomenon and a direction that turns one sentence into the other, however they are contracted. */
    Optional<Change> between(Analysis from, Analysis to, String phenomenon, boolean unmarks) {
        List<String> wanted = forms(to);
        return of(phenomenon, unmarks)
                .filter(change -> change.apply(from).stream()
                        .anyMatch(result -> forms(result).equals(wanted)))
                .findFirst();
    }

    static boolean keepsContractions(GrammarPair pair) {
        List<Word> others = pair.ofMarked().words();
        return pair.ofUnmarked().get().words().stream().allMatch(word -> {
            List<Word> same = others.stream()
                    .filter(other ->
                            other.reading().lemma().equals(word.reading().lemma()))
                    .toList();
            return same.isEmpty() || same.stream().anyMatch(other -> other.contracted() == word.contracted());
        });
    }

    boolean isNegative(Analysis sentence) {
        return sentence.words().stream().anyMatch(word -> word.reading().is("Polarity=Neg"))
                || of(Phenomenon.NEGATION.toString(), true)
                        .anyMatch(change -> !change.apply(sentence).isEmpty());
    }

    private Stream<Change> of(String phenomenon, boolean unmarks) {
        return language.grammar().changes().stream()
                .filter(change ->
                        change.unmarks() == unmarks && change.phenomenon().equals(phenomenon));
    }

    /**
     * Whether a sentence shows the first person, and the second. A change of tense must keep that. A treebank may give a
     * past form no person, as Polish ones do, so that "I am" would become "she was".
     */
    private static List<Boolean> speakers(Analysis sentence) {
        return Stream.of("Person=1", "Person=2")
                .map(person -> sentence.words().stream()
                        .anyMatch(word -> word.reading().is(person)))
                .toList();
    }

    /** The person of the first word that has one, and that the other sentence lacks. */
    private static Optional<String> personOfNewWord(Analysis sentence, Analysis other) {
        List<String> before = forms(other);
        return sentence.words().stream()
                .map(Word::reading)
                .filter(reading -> !before.contains(WordTest.lower(reading.form())))
                .flatMap(reading -> Stream.ofNullable(reading.features().tagNamed("Person")))
                .findFirst();
    }

    /** The words with their contractions undone. */
    private static List<String> forms(Analysis sentence) {
        return sentence.words().stream()
                .map(word -> WordTest.lower(word.reading().form()))
                .toList();
    }
}
