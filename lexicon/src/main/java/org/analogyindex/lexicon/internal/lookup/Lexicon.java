package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.analogyindex.lexicon.internal.dictionary.Tag;
import org.analogyindex.lexicon.internal.dictionary.WordSource;
import org.analogyindex.lexicon.internal.words.Facts;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * The words of one language, looked up both ways. The language's data list its small words themselves, since dictionaries
 * tag those poorly. All others come from a {@link WordSource}. Thread-safe.
 */
public final class Lexicon {
    /** A cache of words is emptied at this size, so that a stream of nonsense cannot fill the heap. */
    static final int MOST_CACHED = 100_000;

    private final WordSource source;
    private final Map<String, List<Listed>> listed = new HashMap<>();
    private final Map<String, List<String>> listedForms = new HashMap<>();
    private final List<WordClass> classes = new ArrayList<>();
    private final Map<String, Pattern> classesBySpelling = new HashMap<>();
    private final Map<Pattern, List<Tag>> guesses = new LinkedHashMap<>();
    private final Map<Tag, Facts> factsOfTag = new ConcurrentHashMap<>();
    private final Map<String, List<Reading>> readingsOfWord = new ConcurrentHashMap<>();
    private final Map<String, List<Reading>> readingsOfLemma = new ConcurrentHashMap<>();
    private final Map<Inflection, List<Reading>> nearestForms = new ConcurrentHashMap<>();

    /** A form that the data list. Unless it is only added, the source's readings of that form are hidden. */
    private record Listed(String form, String lemma, List<String> description, boolean added) {}

    private record Inflection(Reading reading, Features wanted) {}

    private record WordClass(String name, WordTest test) {}

    public Lexicon(LanguageData data, WordSource source) {
        this.source = source;
        for (LanguageData.Line line : data.lines()) {
            switch (line.kind()) {
                case "word", "add" -> list(line);
                case "class" ->
                    classes.add(new WordClass(line.left(), new WordTest(String.join("/", line.rightWords()))));
                case "spelt" -> classesBySpelling.put(line.left(), Pattern.compile(line.right()));
                case "guess" -> guesses.put(Pattern.compile(line.left()), tagsOf(line.right()));
                default -> {}
            }
        }
    }

    private void list(LanguageData.Line line) {
        List<String> right = line.rightWords();
        for (String form : line.leftWords()) {
            String lemma = right.get(0).equals("=") ? form : right.get(0);
            listed.computeIfAbsent(WordTest.lower(form), key -> new ArrayList<>())
                    .add(new Listed(
                            form,
                            lemma,
                            right.subList(1, right.size()),
                            line.kind().equals("add")));
            listedForms.computeIfAbsent(lemma, key -> new ArrayList<>()).add(form);
        }
    }

    private static List<Tag> tagsOf(String alternatives) {
        List<Tag> tags = new ArrayList<>();
        for (String description : alternatives.split("\\|", -1)) {
            tags.addAll(Tag.allOf(LanguageData.wordsOf(description)));
        }
        return tags;
    }

    /** All that a word can be, whether it is written with a capital or not. An unknown word has no reading. */
    public List<Reading> readings(String word) {
        return cached(readingsOfWord, word, this::lookUp);
    }

    /** The lemmas that a word may have, and perhaps a few more. This costs far less than its readings. */
    List<String> lemmas(String word) {
        String lower = WordTest.lower(word);
        List<String> lemmas = new ArrayList<>();
        listed.getOrDefault(lower, List.of()).forEach(each -> lemmas.add(each.lemma));
        for (String form : spellings(word)) {
            lemmas.addAll(source.lemmas(form));
        }
        return lemmas;
    }

    private static List<String> spellings(String word) {
        String lower = WordTest.lower(word);
        List<String> spellings = new ArrayList<>(3);
        for (String spelling : word.isEmpty() ? List.<String>of() : List.of(lower, capitalised(lower), word)) {
            if (!spellings.contains(spelling)) {
                spellings.add(spelling);
            }
        }
        return spellings;
    }

    /** What an unknown word may be, to judge by its letters. There is always at least one guess. */
    public List<Reading> guesses(String word) {
        for (Map.Entry<Pattern, List<Tag>> guess : guesses.entrySet()) {
            if (guess.getKey().matcher(word).find()) {
                return guess.getValue().stream()
                        .map(tag -> reading(word, word, tag, true))
                        .toList();
            }
        }
        String pos = word.codePoints().anyMatch(Character::isLetter) ? "X" : markOrNumber(word);
        return List.of(reading(word, word, new Tag(pos, Features.NONE, List.of()), true));
    }

    private static String markOrNumber(String word) {
        return Character.isDigit(word.charAt(0)) ? "NUM" : "PUNCT";
    }

    /** Every form of a reading's word, under each of its tags. */
    public List<Reading> paradigm(Reading reading) {
        if (reading.is(Reading.GUESSED)) {
            return List.of(reading);
        }
        return forms(reading.lemma()).stream().filter(reading::sharesLemmaWith).toList();
    }

    /** Every reading that has this lemma, of any part of speech. */
    public List<Reading> forms(String lemma) {
        return cached(readingsOfLemma, lemma, key -> {
            Set<String> forms = new LinkedHashSet<>(listedForms.getOrDefault(lemma, List.of()));
            forms.addAll(source.forms(lemma));
            return forms.stream()
                    .flatMap(form -> readings(form).stream())
                    .filter(found -> found.lemma().equals(lemma))
                    .distinct()
                    .toList();
        });
    }

    /**
     * The forms of a word that have all of some features, and are otherwise as like the reading as can be. There are
     * several if the language offers a choice, and none if the word has no such form.
     */
    public List<Reading> inflect(Reading reading, Features required) {
        return nearest(reading, required).stream()
                .filter(found -> found.features().hasAll(required))
                .toList();
    }

    /** As {@link #inflect}, but a form may lack a wanted feature, as {@code must} lacks a person, if it has no other value. */
    public List<Reading> nearest(Reading reading, Features wanted) {
        return cached(nearestForms, new Inflection(reading, wanted), key -> List.copyOf(findNearest(reading, wanted)));
    }

    private List<Reading> findNearest(Reading reading, Features wanted) {
        Features target = reading.features().with(wanted);
        List<Reading> best = new ArrayList<>();
        int bestLikeness = Integer.MIN_VALUE;
        for (Reading candidate : reading.is(Reading.GUESSED) ? List.of(reading) : forms(reading.lemma())) {
            Features features = candidate.features();
            if (candidate.pos().equals(reading.pos()) && !features.clashesWith(target)) {
                // In order of importance: wanted features, kept ones, no further ones, and a usual form.
                int shared = features.sharedWith(target);
                int likeness = 4096 * features.sharedWith(wanted)
                        + 128 * shared
                        - 4 * (features.tags().size() - shared)
                        + preference(candidate, reading);
                if (likeness > bestLikeness) {
                    bestLikeness = likeness;
                    best.clear();
                }
                if (likeness == bestLikeness) {
                    best.add(candidate);
                }
            }
        }
        // A dictionary may give all possessives one lemma and the same tags. The first letter then tells them apart.
        if (best.size() > 1 && reading.pos().equals("DET")) {
            best.sort(Comparator.comparing(form -> !form.form().regionMatches(0, reading.form(), 0, 1)));
        }
        return best;
    }

    /** Of equal forms, the one that the text has is best, so that {@code learnt} stays when only its person changes. */
    private static int preference(Reading candidate, Reading old) {
        boolean isRare = candidate.is(Reading.RARE);
        return candidate.form().equals(old.form()) && isRare == old.is(Reading.RARE) ? 1 : isRare ? -1 : 0;
    }

    /** Whether the language's data list the word itself, as they do articles, pronouns and the like. */
    public boolean isListed(String word) {
        return listed.containsKey(WordTest.lower(word));
    }

    private List<Reading> lookUp(String word) {
        String lower = WordTest.lower(word);
        Set<Reading> readings = new LinkedHashSet<>();
        boolean hidesSource = false;
        for (Listed each : listed.getOrDefault(lower, List.of())) {
            Tag.allOf(each.description).forEach(tag -> readings.add(reading(each.form, each.lemma, tag, false)));
            hidesSource |= !each.added;
        }
        if (!hidesSource) {
            for (String form : spellings(word)) {
                source.entries(form).forEach(entry -> readings.add(reading(form, entry.lemma(), entry.tag(), false)));
            }
        }
        return List.copyOf(readings);
    }

    private Reading reading(String form, String lemma, Tag tag, boolean guessed) {
        Facts facts = factsOfTag.computeIfAbsent(tag, Tag::facts);
        facts = guessed ? facts.with(Reading.GUESSED) : facts;
        for (Map.Entry<String, Pattern> spelt : classesBySpelling.entrySet()) {
            facts = spelt.getValue().matcher(form).find() ? facts.with(spelt.getKey()) : facts;
        }
        Reading reading = new Reading(form, lemma, tag.pos(), tag.features(), facts);
        for (WordClass wordClass : classes) {
            if (wordClass.test.holdsFor(reading)) {
                reading = new Reading(
                        form, lemma, tag.pos(), tag.features(), reading.facts().with(wordClass.name));
            }
        }
        return reading;
    }

    static <K, T> T cached(Map<K, T> cache, K key, Function<K, T> compute) {
        T value = cache.get(key);
        if (value == null) {
            if (cache.size() >= MOST_CACHED) {
                cache.clear();
            }
            value = compute.apply(key);
            cache.put(key, value);
        }
        return value;
    }

    static String capitalised(String word) {
        int first = word.codePointAt(0);
        return Character.toString(Character.toTitleCase(first)) + word.substring(Character.charCount(first));
    }

    static boolean hasCapital(String word) {
        return Character.isUpperCase(word.codePointAt(0));
    }
}
