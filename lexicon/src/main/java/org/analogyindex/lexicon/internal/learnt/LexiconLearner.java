package org.analogyindex.lexicon.internal.learnt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * Makes the {@link LexiconRows} of tagged words. From a treebank it also learns how a sentence decides between readings,
 * as a hidden Markov model does: how likely each reading of a form is, and each kind of word after another. A weight is
 * twice the natural logarithm of such odds, which is the scale of the built-in languages. Not thread-safe.
 */
public final class LexiconLearner {
    private static final int MOST_UNLIKELY = 9;

    /** Unknown words are guessed from so many last letters, where so many words that occur once have that ending. */
    private static final int LONGEST_ENDING = 3;

    private static final int FEWEST_WITH_ENDING = 8;
    private static final int MOST_GUESSES = 3;

    /** The features that tell most about a word's neighbours. With its part of speech, one of them is its kind. */
    private static final List<String> TELLING_FEATURES = List.of("Case", "VerbForm");

    /** Only such text is put into a line of data, where other characters could have a meaning. */
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{M}']+");

    private static final Pattern PLAIN_TAGS = Pattern.compile("[A-Z]+(\\|[A-Z][\\w\\[\\]]*=[\\w,]+)*");

    private final Map<TaggedWord, Integer> words = new HashMap<>();
    private final Map<List<String>, Integer> contractions = new HashMap<>();
    private final Map<List<String>, Integer> neighbours = new HashMap<>();
    private final List<String> rows = new ArrayList<>();
    private boolean hasSentences;

    /** Counts the words of a sentence's morphology, or of a table's row. */
    public void add(String morphology) {
        boolean sentence = !TaggedWord.isRow(morphology);
        hasSentences |= sentence;
        List<TaggedWord> all = TaggedWord.allOf(morphology);
        String previous = "^";
        for (int i = 0; i < all.size(); i++) {
            TaggedWord word = all.get(i);
            if (!word.isContraction()) {
                // The capital that starts a sentence is no part of its first word.
                boolean lower = sentence
                        && i == 0
                        && !Character.isUpperCase(word.lemma().codePointAt(0));
                String form = lower ? lower(word) : Normalization.normalize(word.form(), true);
                words.merge(
                        new TaggedWord(form, Normalization.normalize(word.lemma(), true), word.tags()),
                        1,
                        Integer::sum);
                if (sentence) {
                    String kind = kindOf(word);
                    neighbours.merge(List.of(previous, kind), 1, Integer::sum);
                    previous = kind;
                }
            } else if (word.tags().equals("2") && i + 2 < all.size()) {
                contractions.merge(List.of(lower(word), lower(all.get(i + 1)), lower(all.get(i + 2))), 1, Integer::sum);
            }
        }
        if (sentence) {
            neighbours.merge(List.of(previous, "$"), 1, Integer::sum);
        }
    }

    /** The rows, which do not depend on the order in which the words came. Call it once. */
    public List<String> rows() {
        Map<String, Integer> commonest = new HashMap<>();
        words.forEach((word, count) -> commonest.merge(word.form(), count, Math::max));
        if (hasSentences) {
            addContractions(commonest);
            addGuesses();
            addWeights();
        } else {
            rows.add(LexiconRows.TABLE);
        }
        words.forEach((word, count) -> {
            int most = commonest.getOrDefault(word.form(), count);
            int unlikely = hasSentences ? Math.min(MOST_UNLIKELY, weight((double) most / count)) : 0;
            if (!word.form().isEmpty() && !word.lemma().isEmpty()) {
                rows.add(LexiconRows.FORM + word.form() + '\t' + unlikely + '\t' + word.lemma() + '\t' + word.tags());
                rows.add(LexiconRows.LEMMA + word.lemma() + '\t' + word.form());
            }
        });
        return rows.stream().sorted().distinct().toList();
    }

    /** A token is taken apart if the treebank does so more often than not. */
    private void addContractions(Map<String, Integer> commonest) {
        for (List<String> parts : byCount(contractions)) {
            if (contractions.getOrDefault(parts, 0) > commonest.getOrDefault(parts.get(0), 0)
                    && parts.stream().allMatch(PLAIN_WORD.asMatchPredicate())) {
                addData("joined", parts.get(0), parts.get(1) + " " + parts.get(2));
            }
        }
    }

    /** Words that occur once are most like unknown ones. */
    private void addGuesses() {
        // By regular expression. The first that fits counts: a capital, then the longest ending.
        Map<String, Map<String, Integer>> tagsByShape =
                new TreeMap<>(Comparator.comparing((String shape) -> !shape.startsWith("^"))
                        .thenComparing(shape -> !shape.endsWith("$"))
                        .thenComparing(shape -> -shape.length())
                        .thenComparing(Comparator.naturalOrder()));
        words.forEach((word, count) -> {
            String form = word.form();
            if (count == 1
                    && PLAIN_WORD.matcher(form).matches()
                    && PLAIN_TAGS.matcher(word.tags()).matches()) {
                boolean capital = Character.isUpperCase(form.codePointAt(0));
                List<String> shapes = new ArrayList<>(List.of(capital ? "^\\p{Lu}" : "\\p{L}"));
                for (int letters = 1;
                        !capital && letters <= LONGEST_ENDING && letters < form.codePointCount(0, form.length());
                        letters++) {
                    shapes.add(form.substring(form.offsetByCodePoints(form.length(), -letters)) + "$");
                }
                shapes.forEach(shape -> tagsByShape
                        .computeIfAbsent(shape, key -> new HashMap<>())
                        .merge(word.tags(), 1, Integer::sum));
            }
        });
        tagsByShape.forEach((shape, tags) -> {
            if (tags.values().stream().mapToInt(count -> count).sum() >= FEWEST_WITH_ENDING) {
                List<String> likeliest = byCount(tags);
                int most = tags.getOrDefault(likeliest.get(0), 1);
                addData(
                        "guess",
                        shape,
                        likeliest.stream()
                                .limit(MOST_GUESSES)
                                .map(each -> each.replace('|', ' ') + " " + LexiconRows.UNLIKELY
                                        + Math.min(MOST_UNLIKELY, weight((double) most / tags.getOrDefault(each, 1))))
                                .collect(Collectors.joining(" | ")));
            }
        });
    }

    private void addWeights() {
        for (int unlikely = 1; unlikely <= MOST_UNLIKELY; unlikely++) {
            addData("weight", Integer.toString(-unlikely), LexiconRows.UNLIKELY + unlikely);
        }
        Map<String, Integer> firsts = new TreeMap<>();
        Map<String, Integer> seconds = new TreeMap<>();
        neighbours.forEach((pair, count) -> {
            firsts.merge(pair.get(0), count, Integer::sum);
            seconds.merge(pair.get(1), count, Integer::sum);
        });
        double all = neighbours.values().stream().mapToDouble(count -> count).sum();
        firsts.forEach((first, asFirst) -> seconds.forEach((second, asSecond) -> {
            // Adding one to both counts keeps rare kinds of word from getting large weights.
            int weight =
                    weight((neighbours.getOrDefault(List.of(first, second), 0) + 1) / (asFirst / all * asSecond + 1));
            if (weight != 0) {
                addData("weight", Integer.toString(weight), first + " " + second);
            }
        }));
    }

    /** A {@link WordTest} that holds for just the words of this one's kind. */
    private static String kindOf(TaggedWord word) {
        if (!PLAIN_TAGS.matcher(word.tags()).matches()) {
            return "X";
        }
        List<String> tags = word.eachTag();
        StringBuilder test = new StringBuilder(tags.get(0));
        for (String name : TELLING_FEATURES) {
            String tag = new Features(tags).tagNamed(name);
            test.append('&').append(tag == null ? "!" + name : tag);
        }
        return test.toString();
    }

    private void addData(String kind, String left, String right) {
        rows.add(LexiconRows.DATA
                + String.format(Locale.ROOT, "%07d", rows.size())
                + '\t'
                + kind
                + '\t'
                + left
                + '\t'
                + right);
    }

    private static <T> List<T> byCount(Map<T, Integer> counts) {
        return counts.keySet().stream()
                .sorted(Comparator.comparing((T key) -> -counts.getOrDefault(key, 0))
                        .thenComparing(Object::toString))
                .toList();
    }

    private static int weight(double odds) {
        return (int) Math.round(2 * StrictMath.log(odds));
    }

    private static String lower(TaggedWord word) {
        return Normalization.normalize(word.form(), false);
    }
}
