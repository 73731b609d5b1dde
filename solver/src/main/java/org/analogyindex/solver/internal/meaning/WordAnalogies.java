package org.analogyindex.solver.internal.meaning;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.internal.WordVectors;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.solver.internal.meaning.Affixes.Formed;
import org.analogyindex.solver.internal.meaning.PairLists.Way;

/** Answers {@code a : b :: c : ?} for single words of one language that no lemma links. Thread-safe. */
public final class WordAnalogies {
    /** The least confidence of an answer that is given. Below it, an answer is only accepted by {@link #check}. */
    private static final double SURE = 0.7;

    private static final double EXPLAINED_AFFIX = 0.97;
    private static final double UNEXPLAINED_AFFIX = 0.8;

    /** The least cosine of two words with one stem that shows them to be related. */
    private static final double RELATED_COSINE = 0.45;

    private static final Map<Language, WordAnalogies> OF_LANGUAGE = Collections.synchronizedMap(new WeakHashMap<>());

    private final Lexicon lexicon;
    private final PairLists lists;
    private final Affixes affixes;
    private final boolean english;

    /** Made on first use, and shared. Without the encoder on the class path there are no vectors. */
    private static final class English {
        static final WordNetLinks WORDNET = new WordNetLinks(new WordNet());
        static final Optional<Parallelogram> VECTORS = ServiceLoader.load(
                        WordVectors.class, WordVectors.class.getClassLoader())
                .findFirst()
                .map(Parallelogram::new);
    }

    /** The languages that list each pair, in either order. Read on first use, and without their dictionaries. */
    private static final class Listed {
        static final Map<String, List<String>> LANGUAGES = new HashMap<>();

        static {
            for (String code : BuiltInLanguages.CODES) {
                Set<String> pairs = new HashSet<>();
                for (String pair : LanguageData.wordsOf(dataOf(code).replace('\n', ' '))) {
                    int slash = pair.indexOf('/');
                    if (slash > 0) {
                        pairs.add(pair);
                        pairs.add(pair.substring(slash + 1) + "/" + pair.substring(0, slash));
                    }
                }
                pairs.forEach(pair -> LANGUAGES
                        .computeIfAbsent(pair, key -> new ArrayList<>())
                        .add(code));
            }
        }
    }

    private WordAnalogies(Language language) {
        LanguageData data =
                LanguageData.parse(BuiltInLanguages.CODES.contains(language.name()) ? dataOf(language.name()) : "");
        lexicon = language.lexicon();
        lists = new PairLists(data, lexicon);
        affixes = new Affixes(data, lexicon);
        english = language.name().equals("en");
    }

    private static String dataOf(String code) {
        return new String(LanguageData.resource("org/analogyindex/solver/internal/meaning/" + code + ".txt"), UTF_8);
    }

    /** The one language whose lists pair two words, if just one does. English knows {@code Mann} and {@code Frau} as names. */
    public static Optional<Language> languagePairing(String a, String b) {
        List<String> codes = Listed.LANGUAGES.getOrDefault(a + "/" + b, List.of());
        return codes.size() == 1 ? Optional.of(BuiltInLanguages.of(codes.get(0))) : Optional.empty();
    }

    public static WordAnalogies of(Language language) {
        return OF_LANGUAGE.computeIfAbsent(language, WordAnalogies::new);
    }

    /** The answer, if it is sure. It has the capital that a dictionary or B gives it, unless the question has none. */
    public Optional<RelatedWord> solve(String a, String b, String c) {
        return first(a, b, c, true, answer -> answer.confidence() >= SURE);
    }

    /** As {@link #solve}, but only if a list or WordNet vouches for the answer, and with at least that confidence. */
    public Optional<RelatedWord> lookUp(String a, String b, String c, double confidence) {
        return first(a, b, c, false, answer -> answer.confidence() >= SURE)
                .filter(answer -> answer.confidence() >= confidence);
    }

    /** Why D is an answer, if it is the one that {@link #solve} gives or a fair second. */
    public Optional<RelatedWord> check(String a, String b, String c, String d) {
        return first(a, b, c, true, answer -> answer.word().equalsIgnoreCase(d));
    }

    private Optional<RelatedWord> first(
            String typedA, String typedB, String typedC, boolean mayGuess, Predicate<RelatedWord> wanted) {
        String a = WordTest.lower(typedA);
        String b = WordTest.lower(typedB);
        String c = WordTest.lower(typedC);
        if (a.isEmpty() || b.isEmpty() || c.isEmpty() || a.equals(b)) {
            return Optional.empty();
        }
        boolean noCapitals = a.equals(typedA) && b.equals(typedB) && c.equals(typedC);
        return firstOf(
                        wanted,
                        List.of(
                                () -> listed(a, b, c),
                                () -> throughLemmas(a, b, c, this::listed),
                                () -> lookedUp(a, b, c, wanted),
                                () -> throughLemmas(a, b, c, (x, y, z) -> lookedUp(x, y, z, any -> false)),
                                () -> mayGuess ? guessed(a, b, c) : List.of()))
                .map(answer -> answer.writtenAs(cased(answer.word(), typedB, noCapitals)));
    }

    private static String cased(String word, String b, boolean noCapitals) {
        if (noCapitals) {
            return WordTest.lower(word);
        }
        return Character.isUpperCase(b.charAt(0)) ? Character.toTitleCase(word.charAt(0)) + word.substring(1) : word;
    }

    /** Asks no later source than it must, since some take a moment to load. */
    private static Optional<RelatedWord> firstOf(
            Predicate<RelatedWord> wanted, List<Supplier<List<RelatedWord>>> sources) {
        return sources.stream()
                .flatMap(source -> source.get().stream())
                .filter(wanted)
                .findFirst();
    }

    /** What the lists alone say. */
    private List<RelatedWord> listed(String a, String b, String c) {
        Way way = lists.between(a, b);
        return way == null ? List.of() : lists.follow(way, c);
    }

    /** What an affix gives, and then WordNet unless an affix gave what is wanted. */
    private List<RelatedWord> lookedUp(String a, String b, String c, Predicate<RelatedWord> wanted) {
        List<RelatedWord> answers = new ArrayList<>();
        for (Formed formed : affixes.apply(a, b, c)) {
            String d = WordTest.lower(formed.word());
            if (!english || English.WORDNET.explains(c, d) || English.WORDNET.explains(d, c)) {
                double confidence = english ? EXPLAINED_AFFIX : UNEXPLAINED_AFFIX;
                answers.add(new RelatedWord(formed.word(), confidence, Evidence.AFFIX, formed.change()));
            }
        }
        if (english) { // The lexicon has both "useable" and "usable".
            answers.sort(Comparator.comparingDouble(answer -> -uses(answer)));
        }
        Way way = lists.between(a, b);
        // WordNet calls "man" and "woman" opposites, but they are no model for "hot" and "cold".
        if (english
                && (b.endsWith(a) || answers.stream().noneMatch(wanted))
                && (way == null || way.relation().equals(PairLists.OPPOSITE))) {
            List<RelatedWord> found = new WordNetAnalogy(English.WORDNET).answers(a, b, c, way != null);
            boolean addsPrefix =
                    b.endsWith(a) && !found.isEmpty() && found.get(0).word().endsWith(c);
            if (!addsPrefix && !English.WORDNET.opposing(a, b).isEmpty()) {
                answers.addAll(lists.follow(new Way(PairLists.OPPOSITE, false), c));
            }
            // The lexicon has "unlogical" too, but "illogical" is far commoner.
            boolean leads = addsPrefix && !answers.isEmpty() && uses(found.get(0)) > 2 * uses(answers.get(0));
            answers.addAll(leads ? 0 : answers.size(), found);
        }
        return answers;
    }

    private static double uses(RelatedWord answer) {
        return English.WORDNET.uses(answer.word());
    }

    /** What only word vectors, or the lack of any other meaning, speak for. */
    private List<RelatedWord> guessed(String a, String b, String c) {
        List<RelatedWord> answers = new ArrayList<>();
        // Vectors would pair "doctor" with "nurse" by gender.
        if (!english || lists.between(a, b) != null) {
            return answers;
        }
        for (Formed formed : affixes.apply(a, b, c)) {
            String d = WordTest.lower(formed.word());
            // A word that has drifted from its parts, as "corner" has, is nearly always common enough to have a vector.
            boolean related = English.VECTORS
                    .map(vectors -> vectors.knows(d) ? vectors.cosine(c, d) >= RELATED_COSINE : isDerivation(a, b))
                    .orElseGet(() -> !English.WORDNET.knows(d) && isDerivation(a, b));
            if (related) {
                answers.add(new RelatedWord(formed.word(), UNEXPLAINED_AFFIX, Evidence.AFFIX, formed.change()));
            }
        }
        // Vectors are wrong a quarter of the time for names, and where WordNet knows the relation but cannot follow it.
        if (answers.isEmpty()
                && English.VECTORS.isPresent()
                && !isName(a)
                && !isName(c)
                && English.WORDNET.between(a, b).isEmpty()) {
            for (RelatedWord answer : English.VECTORS.get().answers(a, b, c)) {
                lexicon.readings(answer.word()).stream()
                        .limit(1)
                        .forEach(real -> answers.add(answer.writtenAs(real.form())));
            }
        }
        return answers;
    }

    private boolean isName(String word) {
        return lexicon.readings(word).stream().allMatch(reading -> reading.is("PROPN"));
    }

    private static boolean isDerivation(String base, String derived) {
        return derived.length() > base.length()
                && (English.WORDNET.explains(base, derived) || !English.WORDNET.knows(derived));
    }

    private interface Source {
        List<RelatedWord> answers(String a, String b, String c);
    }

    /** Solves {@code men : women :: kings} as {@code man : woman :: king}, and inflects the answer. */
    private List<RelatedWord> throughLemmas(String a, String b, String c, Source source) {
        Set<RelatedWord> answers = new LinkedHashSet<>();
        Map<List<String>, List<RelatedWord>> solved = new HashMap<>();
        for (Reading inA : lexicon.readings(a)) {
            for (Reading inB : lexicon.readings(b)) {
                for (Reading inC : lexicon.readings(c)) {
                    List<String> lemmas = Stream.of(inA, inB, inC)
                            .map(each -> WordTest.lower(each.lemma()))
                            .toList();
                    if (!lemmas.equals(List.of(a, b, c))
                            && !inA.lemma().equals(inB.lemma())
                            && Affixes.isLemma(inA) == Affixes.isLemma(inB)
                            && inA.pos().equals(inC.pos())) {
                        Features features = inB.features().with(inC.features().minus(inA.features()));
                        solved.computeIfAbsent(lemmas, key -> source.answers(key.get(0), key.get(1), key.get(2)))
                                .forEach(answer -> answers.addAll(inflected(answer, inB.pos(), features)));
                    }
                }
            }
        }
        return List.copyOf(answers);
    }

    private List<RelatedWord> inflected(RelatedWord lemma, String pos, Features features) {
        return lexicon.readings(lemma.word()).stream()
                .filter(reading -> reading.pos().equals(pos))
                .flatMap(reading -> lexicon.inflect(reading, features).stream())
                .map(form -> lemma.writtenAs(form.form()))
                .toList();
    }
}
