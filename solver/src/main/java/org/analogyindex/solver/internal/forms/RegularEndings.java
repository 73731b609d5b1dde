package org.analogyindex.solver.internal.forms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.solver.internal.inflection.Endings;
import org.analogyindex.solver.internal.inflection.Inflection;

/**
 * The changes of ending that recur among a corpus's words. They spell a form that the corpus lacks: {@code bake} goes
 * as {@code like → liked} does, since it ends like it, and not as {@code cook → cooked}. Immutable.
 */
final class RegularEndings {
    /** Endings recur all through the alphabet, so the first words of a large vocabulary are enough. */
    private static final int MOST_WORDS = 3000;

    /** Forms of one word stand close together in sorted order. */
    private static final int NEIGHBOURS = 8;

    private static final int SHORTEST_STEM = 3;
    private static final int LONGEST_ENDING = 4;

    /** How much more a word's vote counts for each further last letter that it shares. */
    private static final double VOTES_A_LETTER = 4;

    /** The question's own pair is known to be an inflection, and the corpus's pairs only look like one. */
    private static final double VOTES_OF_THE_QUESTION = 3;

    private static final int FEWEST_REGULAR = 3;

    /**
     * A form that the corpus lacks.
     *
     * @param models how many of the corpus's words end like this one and change so
     * @param agreement the share of the votes that went to this spelling
     */
    record Spelling(String form, int models, double agreement) {}

    /** For each change, the words that undergo it. */
    private final Map<Endings, List<String>> models = new LinkedHashMap<>();

    /** The changes, by their {@link #kind}. */
    private final Map<String, List<Endings>> byKind = new HashMap<>();

    private final Set<String> lastLetters = new HashSet<>();

    RegularEndings(WordCounts counts) {
        List<String> words = counts.startingWith("", MOST_WORDS);
        for (int i = 0; i < words.size(); i++) {
            lastLetters.add(lastLetters(words.get(i)));
            for (int j = i + 1; j < Math.min(words.size(), i + 1 + NEIGHBOURS); j++) {
                if (!words.get(i).regionMatches(0, words.get(j), 0, SHORTEST_STEM)) {
                    break;
                }
                add(words.get(i), words.get(j));
            }
        }
        models.keySet()
                .forEach(change -> byKind.computeIfAbsent(kind(change), key -> new ArrayList<>())
                        .add(change));
    }

    private void add(String x, String y) {
        int stem = SHORTEST_STEM;
        while (x.regionMatches(stem, y, stem, 1)) {
            stem++;
        }
        if (Math.max(x.length(), y.length()) - stem <= LONGEST_ENDING) {
            String ofX = x.substring(stem);
            String ofY = y.substring(stem);
            models.computeIfAbsent(new Endings(ofX, ofY), key -> new ArrayList<>())
                    .add(x);
            models.computeIfAbsent(new Endings(ofY, ofX), key -> new ArrayList<>())
                    .add(y);
        }
    }

    /** Whether no word of the corpus ends as this one does. */
    boolean endsOddly(String word) {
        return !lastLetters.contains(lastLetters(word));
    }

    private static String lastLetters(String word) {
        return word.substring(Math.max(0, word.length() - 3));
    }

    /** Whether several words of the corpus change so. */
    boolean isRegular(Endings change) {
        return models.getOrDefault(change, List.of()).size() >= FEWEST_REGULAR;
    }

    /** The inflection's own change of ending, followed by the others that may be like it and that fit the word. */
    private List<Endings> changesFor(String word, Endings own) {
        List<Endings> changes = new ArrayList<>(List.of(own));
        for (int end = word.length(); end >= Math.max(0, word.length() - LONGEST_ENDING); end--) {
            changes.addAll(byKind.getOrDefault(kind(new Endings(word.substring(end), own.to())), List.of()));
        }
        changes.subList(1, changes.size()).remove(own);
        return changes;
    }

    /** The old ending, and the last consonant of the new one, which all changes that are alike share. */
    private static String kind(Endings change) {
        int end = change.to().length();
        while (end > 0 && Endings.isVowel(change.to().charAt(end - 1))) {
            end--;
        }
        return change.from() + " " + change.to().substring(Math.max(0, end - 1), end);
    }

    /** The form that most of the similar words vote for. */
    Optional<Spelling> spell(String word, Inflection inflection) {
        // Where the question doubles a letter, it decides whether this word does, and the votes are for the ending.
        Optional<String> byRule = inflection.byDoublingRule(word);
        Endings own = byRule.isPresent() ? inflection.undoubledEndings() : inflection.wholeEndings();
        Spelling best = null;
        double allVotes = 0;
        for (Endings endings : changesFor(word, own)) {
            if (!word.endsWith(endings.from())) {
                continue;
            }
            boolean isOwn = endings.equals(own);
            String form = isOwn && byRule.isPresent() ? byRule.get() : apply(endings, word);
            // A pair or two may be alike by chance, as can and Canada are, so their ending must hold the question's.
            boolean isCredible = isOwn || isRegular(endings) || inflection.keepsItsEndingsIn(word, form);
            if (!isCredible || !inflection.turns(word, form)) {
                continue;
            }
            double votes = isOwn ? VOTES_OF_THE_QUESTION * vote(word, inflection.from()) : 0;
            boolean doubles = endings.from().isEmpty() && endings.to().startsWith(word.substring(word.length() - 1));
            int voters = 0;
            for (String model : models.getOrDefault(endings, List.of())) {
                double vote = vote(word, model);
                // A letter is doubled only after certain others, so sharing that one letter says too little.
                vote = doubles && vote <= VOTES_A_LETTER ? 0 : vote;
                votes += vote;
                voters += vote > 0 ? 1 : 0;
            }
            allVotes += votes;
            if (votes > 0 && (best == null || votes > best.agreement)) {
                best = new Spelling(form, voters, votes);
            }
        }
        return best == null
                ? Optional.empty()
                : Optional.of(new Spelling(best.form, best.models, best.agreement / allVotes));
    }

    /** The more last letters a model shares, the more it counts; the next one counts if both are vowels, or neither. */
    private static double vote(String word, String model) {
        int shared = sharedEnd(word, model);
        if (shared == 0) {
            return 0;
        }
        boolean sameKind = shared < Math.min(word.length(), model.length())
                && Endings.isVowel(word.charAt(word.length() - shared - 1))
                        == Endings.isVowel(model.charAt(model.length() - shared - 1));
        return StrictMath.pow(VOTES_A_LETTER, sameKind ? shared + 1 : shared);
    }

    private static String apply(Endings endings, String word) {
        return word.substring(0, word.length() - endings.from().length()) + endings.to();
    }

    /** How many last letters two words share. */
    static int sharedEnd(String x, String y) {
        int shared = 0;
        while (x.regionMatches(x.length() - shared - 1, y, y.length() - shared - 1, 1)) {
            shared++;
        }
        return shared;
    }
}
