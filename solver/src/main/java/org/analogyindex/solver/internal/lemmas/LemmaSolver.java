package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.lexicon.internal.grammar.Grammar;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.solver.internal.inflection.InflectedAnalogy;
import org.analogyindex.solver.internal.meaning.Evidence;
import org.analogyindex.solver.internal.meaning.RelatedWord;
import org.analogyindex.solver.internal.meaning.WordAnalogies;
import org.analogyindex.solver.internal.text.Question;
import org.jspecify.annotations.Nullable;

/** What the lexicon says of one question: its answers, and whether an answer from elsewhere can be right. Not thread-safe. */
public final class LemmaSolver {
    /** A question with a longer sentence, in words, gets no answer here. It bounds the work. */
    private static final int LONGEST_SENTENCE = 50;

    private static final int LONGEST_PLAIN_CLAUSE = 7;

    static final int SHORTEST_STEM = 3;

    private final Language language;
    private final List<String> texts;
    private final boolean isAboutWords;
    private final List<Analysis> sentences = new ArrayList<>();
    private @Nullable SentenceSolver sentenceSolver;
    private @Nullable List<Derivation> inflectedWords;
    private @Nullable List<Derivation> byForm;
    private @Nullable List<Derivation> byMeaning;

    private LemmaSolver(Language language, List<String> texts) {
        this.language = language;
        this.texts = texts;
        isAboutWords = String.join("", texts).codePoints().allMatch(Character::isLetter);
    }

    /**
     * The solver for a question, or null if no lexicon knows its language.
     *
     * @param preferred the language of the index, if it has one
     */
    public static @Nullable LemmaSolver of(Question question, @Nullable Language preferred) {
        List<String> texts = List.of(
                Normalization.singleSpaced(question.a()),
                Normalization.singleSpaced(question.b()),
                Normalization.singleSpaced(question.c()));
        Optional<Language> listing =
                question.hasSingleWord() ? WordAnalogies.languagePairing(texts.get(0), texts.get(1)) : Optional.empty();
        Language language = LanguageChoice.ofFew(texts, listing.orElse(preferred));
        LemmaSolver chosen = language == null ? null : new LemmaSolver(language, texts);
        if (chosen != null && chosen.isChanceOfWords(preferred)) {
            return null;
        }
        return chosen == null || !chosen.mayBeInAnotherLanguage()
                ? chosen
                : BuiltInLanguages.CODES.stream()
                        .map(code -> new LemmaSolver(BuiltInLanguages.of(code), texts))
                        .filter(other -> other.texts.stream().allMatch(other::knows)
                                && !other.inflectedWords().isEmpty())
                        .findFirst()
                        .orElse(chosen);
    }

    /** Spanish has two of the Finnish "talo", "talossa" and "auto". Of single words, a language that is not expected needs all. */
    private boolean isChanceOfWords(@Nullable Language preferred) {
        Language expected = preferred == null ? BuiltInLanguages.of("en") : preferred;
        return isAboutWords
                && !language.name().equals(expected.name())
                && !(knows(texts.get(0)) && knows(texts.get(1)));
    }

    /** English has "petit", "petite" and "beau", but they look like forms of one word only in French. */
    private boolean mayBeInAnotherLanguage() {
        return isAboutWords
                && texts.get(0).regionMatches(true, 0, texts.get(1), 0, SHORTEST_STEM - 1)
                && inflectedWords().isEmpty();
    }

    private List<Derivation> inflectedWords() {
        if (inflectedWords == null) {
            inflectedWords =
                    isAboutWords ? new WordSolver(language).solve(texts.get(0), texts.get(1), texts.get(2)) : List.of();
        }
        return inflectedWords;
    }

    private List<Analysis> sentences() {
        if (sentences.isEmpty()) {
            sentences.addAll(new JointReading(language).of(texts.get(0), texts.get(1), texts.get(2)));
        }
        return sentences;
    }

    /** No change of grammar leads from one word to a wholly different one. */
    private boolean isAboutUnlinkedWords() {
        WordSolver words = new WordSolver(language);
        return isAboutWords && !words.links(texts.get(0), texts.get(1)) && !words.links(texts.get(0), texts.get(2));
    }

    private boolean isAboutCompounds() {
        return texts.stream().noneMatch(text -> text.contains(" "))
                && texts.stream().anyMatch(text -> text.contains("-"));
    }

    /** The answers that need no knowledge of meaning, best first. */
    public List<Derivation> byForm() {
        if (byForm == null) {
            byForm = inflectedWords();
            if (byForm.isEmpty()
                    && !isAboutCompounds()
                    && !isAboutUnlinkedWords()
                    && sentences().stream().allMatch(each -> each.size() <= LONGEST_SENTENCE)) {
                sentenceSolver = new SentenceSolver(language, sentences.get(0), sentences.get(1), sentences.get(2));
                byForm = inCapitalsLikeC(sentenceSolver.byForm());
            }
        }
        return byForm;
    }

    /** The answer in which a word is replaced by a related one, if that is sure. This may load WordNet and an encoder. */
    public List<Derivation> byMeaning() {
        if (byMeaning == null) {
            byMeaning = findByMeaning();
        }
        return byMeaning;
    }

    private List<Derivation> findByMeaning() {
        if (!byForm().isEmpty()) {
            return List.of();
        } else if (!isAboutWords) {
            return sentenceSolver == null ? List.of() : inCapitalsLikeC(sentenceSolver.byMeaning());
        }
        return new WordSolver(language).differOnlyInGrammar(texts.get(0), texts.get(1))
                ? List.of()
                : WordAnalogies.of(language)
                        .solve(texts.get(0), texts.get(1), texts.get(2))
                        .map(this::derivation)
                        .stream()
                        .toList();
    }

    /** How a given D is reached by meaning, if it is. For single words, it may be a fair second to {@link #byMeaning}. */
    public List<Derivation> byMeaning(String d) {
        if (!isAboutWords) {
            return byMeaning();
        } else if (!knows(d) || new WordSolver(language).differOnlyInGrammar(texts.get(0), texts.get(1))) {
            return List.of();
        } else if (byMeaning != null
                && byMeaning.stream().anyMatch(found -> found.text().equals(d))) {
            return byMeaning;
        }
        return WordAnalogies.of(language)
                .check(texts.get(0), texts.get(1), texts.get(2), d)
                .map(this::derivation)
                .stream()
                .toList();
    }

    private Derivation derivation(RelatedWord related) {
        String word = related.evidence() == Evidence.AFFIX
                ? WordSolver.cased(related.word(), texts.get(1), texts.get(2))
                : related.word();
        return new Derivation(
                List.of(word),
                methodOf(related),
                "both pairs are related alike: " + related.relation(),
                related.confidence());
    }

    static Derivation.Method methodOf(RelatedWord related) {
        return related.evidence() == Evidence.AFFIX ? Derivation.Method.AFFIX : Derivation.Method.MEANING;
    }

    private List<Derivation> inCapitalsLikeC(List<Derivation> answers) {
        String c = texts.get(2);
        if (c.length() < 2 || c.codePoints().anyMatch(Character::isLowerCase) || c.equals(WordTest.lower(c))) {
            return answers;
        }
        return answers.stream()
                .map(each -> new Derivation(
                        each.spellings().stream()
                                .map(text -> text.toUpperCase(Locale.ROOT))
                                .toList(),
                        each.method(),
                        each.how(),
                        each.share()))
                .toList();
    }

    /** Whether C is one short clause, and the grammar names the change or C is built just like A. No corpus then overrules it. */
    public boolean isDecisive() {
        if (texts.get(2).split(" ", -1).length > LONGEST_PLAIN_CLAUSE
                || sentences().get(2).words().stream()
                                .filter(word -> word.reading().is("VerbForm=Fin"))
                                .count()
                        > 1
                || WordAlignment.cost(sentences.get(0), sentences.get(1))
                        > WordAlignment.cost(sentences.get(0), sentences.get(2)) + SentenceSolver.FAR_DEARER) {
            return false;
        }
        byForm();
        return sentenceSolver == null || sentenceSolver.isDecisive();
    }

    /** What would help a question that has no answer. */
    public String advice() {
        if (!isAboutWords) {
            return "try a C that has what changes in A, or a word of the same kind in its place";
        }
        String unknown = texts.stream().filter(text -> !knows(text)).findFirst().orElse(null);
        return unknown != null
                ? "the lexicon lacks '" + unknown + "', so check its spelling"
                : "no form, affix or sure relation of meaning fits both pairs, so try a C of the same kind as A";
    }

    /** Says which change of grammar turns A into B, if that could not be made in C. */
    public @Nullable String obstacle() {
        return sentenceSolver == null || isAboutWords ? null : sentenceSolver.obstacle();
    }

    public boolean knows(String word) {
        return !word.isEmpty() && language.analyser().knows(word);
    }

    /** Why a text that was put together without the lexicon is wrong, unless the question has such a fault itself. */
    public Optional<String> fault(String d) {
        Grammar grammar = language.solvingGrammar();
        Analysis read = language.analyser().analyse(d);
        if (losesConjunction(read) && !byForm().isEmpty()) {
            return Optional.of("a conjunction would stand where no clause starts");
        }
        return grammar.fault(read)
                .filter(fault -> sentences().stream()
                        .allMatch(each -> grammar.fault(each).isEmpty()));
    }

    /**
     * Why a word cannot become a form as one word became another, though the letters fit. The lexicon has no objection
     * where it does not know the words.
     */
    public Optional<String> objection(InflectedAnalogy analogy) {
        return analogy.pairs().stream()
                .flatMap(x -> objection(x.model().from(), x.model().to(), x.word(), x.form()).stream())
                .findFirst();
    }

    private boolean inventsNoForm(String word, String form) {
        return !knows(word)
                || (knows(form)
                        && language.lexicon().readings(form).stream()
                                .noneMatch(reading ->
                                        reading.is(Reading.RARE) || (reading.is("Mass") && reading.is("Number=Plur"))));
    }

    /** Whether each word that the lexicon knows becomes one that it knows, and in a usual form. */
    public boolean inventsNoWord(InflectedAnalogy analogy) {
        return analogy.pairs().stream().allMatch(pair -> inventsNoForm(pair.word(), pair.form()));
    }

    /** Whether a token is an auxiliary, a negation or a subject pronoun, which other words may have to follow. */
    public boolean hasGoverningWord(List<String> tokens) {
        return tokens.stream()
                .anyMatch(token -> token.contains("'")
                        || language.lexicon().readings(token).stream()
                                .anyMatch(word -> word.is("AUX")
                                        || word.is("Polarity")
                                        || (word.is("Case=Nom") && word.is("PRON"))));
    }

    /** Whether a word that B or C adds as a conjunction is something else in D, as "that" often is. */
    private boolean losesConjunction(Analysis d) {
        boolean hasSuspect = d.words().stream()
                .map(Word::reading)
                .anyMatch(word -> !word.is("SCONJ")
                        && language.lexicon().readings(word.form()).stream().anyMatch(other -> other.is("SCONJ")));
        if (!hasSuspect) {
            return false;
        }
        long inA = conjunctions(sentences().get(0));
        long expected =
                conjunctions(sentences().get(1)) + conjunctions(sentences().get(2)) - inA;
        return expected > inA && conjunctions(d) < expected;
    }

    private static long conjunctions(Analysis sentence) {
        return sentence.words().stream()
                .filter(word -> word.reading().is("SCONJ"))
                .count();
    }

    private Optional<String> objection(String from, String to, String word, String form) {
        WordSolver words = new WordSolver(language);
        if (knows(word) && !knows(form)) {
            return Optional.of("'" + form + "' is not a word");
        } else if (knows(word) && !words.links(word, form)) {
            return Optional.of("'" + form + "' is not a form of '" + word + "'");
        } else if (knows(word) && !inventsNoForm(word, form)) {
            return Optional.of("'" + form + "' is not the usual form of '" + word + "'");
        } else if (isAboutWords && knows(from) && knows(to) && !words.links(from, to)) {
            return Optional.of("'" + to + "' is not a form of '" + from + "'");
        }
        return Optional.empty();
    }
}
