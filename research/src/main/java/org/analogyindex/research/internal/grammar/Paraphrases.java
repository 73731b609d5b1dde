package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;

/** Finds the triplets that an index's translations vouch for. Two sentences with a translation in common can mean the same. */
final class Paraphrases {
    /** A translation of more sentences than this is too vague to trust. */
    private static final int MOST_SENTENCES = 10;

    private final Steps steps;
    private final IdReader reader;
    private final Map<String, IntList> sentencesOfTranslation = new HashMap<>();
    private final Int2ObjectMap<Set<String>> pronouns = new Int2ObjectOpenHashMap<>();

    Paraphrases(IdIndex index, Steps steps) {
        this.steps = steps;
        reader = index.newReader();
        for (int id = 0; id < index.size(); id++) {
            for (String translation : reader.translations(id)) {
                sentencesOfTranslation
                        .computeIfAbsent(translation, unused -> new IntArrayList(1))
                        .add(id);
            }
        }
    }

    List<Triplet> triplets() {
        return steps.all()
                .filter(steps::isAttested)
                .flatMap(step -> of(step.from()).mapToObj(positive -> new Triplet(step, positive)))
                .filter(this::isSound)
                .toList();
    }

    private IntStream of(int sentence) {
        return reader.translations(sentence).stream()
                .map(sentencesOfTranslation::get)
                .filter(sentences -> sentences.size() <= MOST_SENTENCES)
                .flatMapToInt(IntList::intStream)
                .filter(other -> other != sentence)
                .distinct();
    }

    /**
     * A translation may hide a difference: French {@code il} is both "he" and "it". So the paraphrase must be no step from
     * the anchor, bring in no other pronoun, and drop none but "it". The opposite must share a translation with neither.
     */
    private boolean isSound(Triplet triplet) {
        List<String> ofNegative = reader.translations(triplet.negative());
        return !ofNegative.isEmpty()
                && Collections.disjoint(ofNegative, reader.translations(triplet.anchor()))
                && Collections.disjoint(ofNegative, reader.translations(triplet.positive()))
                && steps.from(triplet.anchor()).stream().noneMatch(step -> step.to() == triplet.positive())
                && pronouns(triplet.anchor()).containsAll(pronouns(triplet.positive()))
                && pronouns(triplet.anchor()).stream()
                        .allMatch(pronoun -> pronoun.contains("Gender=Neut")
                                || pronouns(triplet.positive()).contains(pronoun))
                && saysAsMuch(triplet.anchor(), triplet.positive());
    }

    /**
     * A loose translation joins sentences of which one says more, as with "a student" and "a college student", or that
     * differ in tense. And where their words differ, one shared translation among many is too little.
     */
    private boolean saysAsMuch(int anchor, int positive) {
        List<String> lemmas = readings(anchor).map(Reading::lemma).toList();
        List<String> others = readings(positive).map(Reading::lemma).toList();
        boolean drops = !Multisets.minus(lemmas, others).isEmpty();
        boolean adds = !Multisets.minus(others, lemmas).isEmpty();
        return drops == adds
                && tenses(anchor).equals(tenses(positive))
                && (!adds || shareAThird(reader.translations(anchor), reader.translations(positive)));
    }

    private static boolean shareAThird(List<String> first, List<String> second) {
        long shared = first.stream().filter(second::contains).count();
        return 3 * shared >= first.size() + second.size() - shared;
    }

    private Set<String> tenses(int sentence) {
        return readings(sentence)
                .filter(reading -> reading.is("VerbForm=Fin"))
                .flatMap(reading -> Stream.ofNullable(reading.features().tagNamed("Tense")))
                .collect(Collectors.toSet());
    }

    private Stream<Reading> readings(int sentence) {
        return steps.analysis(sentence).words().stream().map(Word::reading);
    }

    /** The person, number and gender of each personal pronoun. */
    private Set<String> pronouns(int sentence) {
        return pronouns.computeIfAbsent(
                sentence,
                (int id) -> readings(id)
                        .filter(reading -> reading.is("PRON") && reading.is("Person"))
                        .map(reading -> Stream.of("Person", "Number", "Gender")
                                .map(reading.features()::tagNamed)
                                .collect(Collectors.joining(" ")))
                        .collect(Collectors.toSet()));
    }
}
