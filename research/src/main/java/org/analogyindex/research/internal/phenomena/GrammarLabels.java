package org.analogyindex.research.internal.phenomena;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analyser;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.searcher.pairs.Phenomenon;

/** Labels a pair of texts by what a language's lexicon knows, as {@code pairs --phenomenon} would list it. Thread-safe. */
record GrammarLabels(Language language, Lazy<Predicate<String>> functionWords) {
    private static final String NAMES_AND_PRONOUNS = "names and pronouns";
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);
    private static final Tokenizer WRITTEN = Tokenizer.of(Scheme.WORD, true);

    GrammarLabels(Language language) {
        this(
                language,
                new Lazy<>(() -> Objects.requireNonNullElse(language.grammar().functionWords(), lemma -> true)));
    }

    /** Every label that it may give. */
    static Stream<String> names() {
        return Stream.concat(Stream.of(Phenomenon.values()).map(Phenomenon::toString), Stream.of(NAMES_AND_PRONOUNS));
    }

    Optional<String> label(String a, String b) {
        List<String> first = WRITTEN.tokens(a);
        List<String> second = WRITTEN.tokens(b);
        if (losesContent(first, second) || losesContent(second, first)) {
            return Optional.empty();
        }
        Analysis x = language.analyser().analyse(a);
        Analysis y = language.analyser().analyse(b);
        if (x.size() == 1 && y.size() == 1) {
            return ofWords(x.words().get(0).written(), y.words().get(0).written());
        }
        return language.grammar().changes().stream()
                .filter(change -> change.unmarks() && (turns(change, x, b) || turns(change, y, a)))
                .map(Change::phenomenon)
                .findFirst()
                .or(() -> differInWhoIsMeant(x, y) ? Optional.of(NAMES_AND_PRONOUNS) : Optional.empty());
    }

    /** No label fits if a content word other than a name has no form in the other text. Most pairs are spared reading so. */
    private boolean losesContent(List<String> from, List<String> to) {
        Analyser analyser = language.analyser();
        for (String token : from) {
            if (!to.contains(token) && Character.isLowerCase(token.codePointAt(0)) && analyser.knows(token)) {
                Set<String> lemmas = analyser.possibleLemmas(token);
                Predicate<Reading> isAForm = reading -> lemmas.contains(WordTest.lower(reading.lemma()));
                if (lemmas.stream().noneMatch(functionWords.get())
                        && !analyser.mayBe(token, GrammarLabels::standsForSomeone)
                        && to.stream().noneMatch(other -> analyser.mayBe(other, isAForm))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean turns(Change change, Analysis from, String to) {
        return change.apply(from).stream()
                .flatMap(result -> language.spelling().texts(result).stream())
                .anyMatch(text -> wordsOf(text).equals(wordsOf(to)));
    }

    /** An exclamation mark is no point of grammar. */
    private static List<String> wordsOf(String text) {
        return WORDS.tokens(text.replace('!', '.'));
    }

    /** A word alone has no sentence to choose its reading, so any two readings of one lemma will do. */
    private Optional<String> ofWords(String a, String b) {
        for (Reading x : language.lexicon().readings(a)) {
            for (Reading y : language.lexicon().readings(b)) {
                if (x.sharesLemmaWith(y) && !x.form().equals(y.form())) {
                    if (x.pos().equals("NOUN") && differ(x, y, "Number")) {
                        return Optional.of(Phenomenon.NUMBER.toString());
                    } else if (differ(x, y, "Tense")) {
                        return Optional.of(Phenomenon.TENSE.toString());
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Whether some names or personal pronouns differ, and the other words only agree with them. */
    private static boolean differInWhoIsMeant(Analysis x, Analysis y) {
        boolean someDiffer = false;
        for (int i = 0; i < x.size() && x.size() == y.size(); i++) {
            Reading first = x.reading(i);
            Reading second = y.reading(i);
            if (standsForSomeone(first) && standsForSomeone(second)) {
                someDiffer |= !first.form().equalsIgnoreCase(second.form());
            } else if (!first.form().equalsIgnoreCase(second.form())
                    && (!first.sharesLemmaWith(second) || differ(first, second, "Tense"))) {
                return false;
            }
        }
        return someDiffer;
    }

    private static boolean standsForSomeone(Reading word) {
        return word.is("PROPN") || (word.is("PRON") && word.is("Person"));
    }

    private static boolean differ(Reading x, Reading y, String feature) {
        return x.is(feature)
                && y.is(feature)
                && !Objects.equals(x.features().tagNamed(feature), y.features().tagNamed(feature));
    }
}
