package org.analogyindex.research.internal.grammar;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.analogyindex.research.internal.grammar.Surface.Bag;

/**
 * A way to pick one of two sentences with no grammar.
 *
 * @param <Q> what is asked
 * @param tolerance how far its accuracy may be from one half
 */
record Shortcut<Q>(String name, double tolerance, ToDoubleBiFunction<Q, Surface> score) {
    /** Scores that differ by less are equal but for rounding. */
    private static final double TIE = 1e-9;

    /** The tolerance for counts of whole words, the plainest shortcut. */
    private static final double STRICT = 0.03;

    private static final double LOOSE = 0.08;

    /** For one that ignores C. It scores chance on one contrast, so on all three it is within {@link #LOOSE}. */
    private static final double LOOSE_WITHOUT_C = 1.5 * LOOSE;

    /**
     * For one that is reported but not held down. To know the words of negation is to know that phenomenon. And to defeat
     * every use of letters, a set would need many examples that mislead an encoder too.
     */
    private static final double ONLY_REPORTED = 0.5;

    private static final int LETTERS_TRIED = 30;

    /** A question or a triplet, as a choice between two sentences. */
    record Item<Q>(Q asked, Surface right, Surface wrong) {}

    record Question(Surface a, Surface b, Surface c) {}

    static final Shortcut<Question> CHANGED_WORDS = new Shortcut<>(
            "The words that change from A to B", LOOSE_WITHOUT_C, (q, x) -> change(q, x, Surface::pieces));

    /** Those for {@code A : B :: C : ?}. The slow ones come last, since a balance stops at the first that refuses. */
    static final List<Shortcut<Question>> OF_QUESTIONS = List.of(
            new Shortcut<>("3cosadd on words", STRICT, (q, x) -> add(q, x, Surface::words)),
            new Shortcut<>("3cosadd on words and bigrams", STRICT, (q, x) -> add(q, x, Surface::bigrams)),
            new Shortcut<>("3cosadd on character trigrams", LOOSE, (q, x) -> add(q, x, Surface::trigrams)),
            new Shortcut<>("3cosadd on words cut at apostrophes", LOOSE, (q, x) -> add(q, x, Surface::pieces)),
            new Shortcut<>("3cosadd on those and all marks", LOOSE, (q, x) -> add(q, x, Surface::piecesAndMarks)),
            new Shortcut<>("3cosadd on pairs of letters", LOOSE, (q, x) -> add(q, x, Surface::letterPairs)),
            new Shortcut<>("3cosadd on letters", LOOSE, (q, x) -> add(q, x, Surface::letters)),
            CHANGED_WORDS,
            new Shortcut<>(
                    "The trigrams that change from A to B", LOOSE_WITHOUT_C, (q, x) -> change(q, x, Surface::trigrams)),
            new Shortcut<>(
                    "The letters that change from A to B", LOOSE_WITHOUT_C, (q, x) -> change(q, x, Surface::letters)),
            new Shortcut<>(
                    "pair-direction on pairs of letters",
                    ONLY_REPORTED,
                    (q, x) -> direction(q, x, Surface::letterPairs)),
            new Shortcut<>("pair-direction on letters", ONLY_REPORTED, (q, x) -> direction(q, x, Surface::letters)),
            new Shortcut<>("The words of C", LOOSE, (q, x) -> x.words().cosine(q.c.words())),
            new Shortcut<>("The trigrams of C", LOOSE, (q, x) -> x.trigrams().cosine(q.c.trigrams())),
            new Shortcut<>("The length of B − A + C, in words", LOOSE, (q, x) -> length(q, x, Surface::words)),
            new Shortcut<>("The length of B − A + C, in letters", LOOSE, (q, x) -> length(q, x, Surface::letters)),
            new Shortcut<>(
                    "Whether the first letter changes", LOOSE, (q, x) -> changesAlike(q, x, Surface::firstLetter)),
            new Shortcut<>(
                    "The letter counts of B − A + C",
                    ONLY_REPORTED,
                    (q, x) -> x.letters()
                            .items()
                            .distinct()
                            .mapToInt(letter -> letterFit(q, x, letter))
                            .sum()),
            new Shortcut<>(
                    "3cosadd by edit distance",
                    LOOSE,
                    (q, x) -> x.editDistance(q.a) - x.editDistance(q.b) - x.editDistance(q.c)),
            new Shortcut<>(
                    "The edit distance from C, like that of A and B",
                    LOOSE,
                    (q, x) -> -Math.abs(x.editDistance(q.c) - q.a.editDistance(q.b))),
            new Shortcut<>(
                    "The edit distance from B, like that of A and C",
                    LOOSE,
                    (q, x) -> -Math.abs(x.editDistance(q.b) - q.a.editDistance(q.c))),
            new Shortcut<>(
                    "Whether a word of negation comes or goes",
                    ONLY_REPORTED,
                    (q, x) -> changesAlike(q, x, Surface::isNegative)));

    /** Those for a triplet, which asks with its anchor. */
    static final List<Shortcut<Surface>> OF_TRIPLETS = List.of(
            new Shortcut<>("The anchor's words", LOOSE, (anchor, x) -> x.words().cosine(anchor.words())),
            new Shortcut<>(
                    "Its words and bigrams", LOOSE, (anchor, x) -> x.bigrams().cosine(anchor.bigrams())),
            new Shortcut<>(
                    "Its words cut at apostrophes",
                    LOOSE,
                    (anchor, x) -> x.pieces().cosine(anchor.pieces())),
            new Shortcut<>(
                    "Its character trigrams", LOOSE, (anchor, x) -> x.trigrams().cosine(anchor.trigrams())),
            new Shortcut<>(
                    "Those and all marks",
                    LOOSE,
                    (anchor, x) -> x.piecesAndMarks().cosine(anchor.piecesAndMarks())),
            new Shortcut<>("Its edit distance", LOOSE, (anchor, x) -> -x.editDistance(anchor)),
            new Shortcut<>("The length of a shared start", LOOSE, (anchor, x) -> x.sharedStart(anchor)),
            new Shortcut<>("Its letters", LOOSE, (anchor, x) -> x.letters().cosine(anchor.letters())),
            new Shortcut<>(
                    "Its length",
                    LOOSE,
                    (anchor, x) ->
                            -Math.abs(x.letters().size() - anchor.letters().size())),
            new Shortcut<>("Its first letter", LOOSE, (anchor, x) -> same(anchor.firstLetter(), x.firstLetter())),
            new Shortcut<>("Its last word", LOOSE, (anchor, x) -> same(anchor.lastWord(), x.lastWord())),
            new Shortcut<>("Its longest word", LOOSE, (anchor, x) -> same(anchor.longestWord(), x.longestWord())),
            new Shortcut<>(
                    "Whether it has a word of negation",
                    LOOSE,
                    (anchor, x) -> same(anchor.isNegative(), x.isNegative())),
            new Shortcut<>(
                    "The longer sentence", LOOSE, (anchor, x) -> x.letters().size()));

    boolean isHeldDown() {
        return tolerance < ONLY_REPORTED;
    }

    /** 1 if it picks the right sentence, -1 if it picks the wrong one, and 0 for a tie. */
    int outcome(Item<Q> item) {
        double lead = score.applyAsDouble(item.asked, item.right) - score.applyAsDouble(item.asked, item.wrong);
        return Math.abs(lead) < TIE ? 0 : (int) Math.signum(lead);
    }

    /** Its right choices less its wrong ones. */
    int lead(List<Item<Q>> items) {
        int lead = 0;
        for (Item<Q> item : items) {
            lead += outcome(item);
        }
        return lead;
    }

    private static double add(Question q, Surface choice, Function<Surface, Bag> counts) {
        Bag x = counts.apply(choice);
        return x.cosine(counts.apply(q.b)) - x.cosine(counts.apply(q.a)) + x.cosine(counts.apply(q.c));
    }

    /** How much the choice has of what B adds to A, less what it has of what B drops. */
    private static double change(Question q, Surface choice, Function<Surface, Bag> counts) {
        Bag x = counts.apply(choice);
        return x.dot(counts.apply(q.b)) - x.dot(counts.apply(q.a));
    }

    /** The cosine of X − C with B − A, but for a factor that both choices share. */
    private static double direction(Question q, Surface choice, Function<Surface, Bag> counts) {
        Bag x = counts.apply(choice);
        Bag c = counts.apply(q.c);
        double squaredDistance = x.dot(x) - 2 * x.dot(c) + c.dot(c);
        return (change(q, choice, counts) - change(q, q.c, counts)) / Math.sqrt(Math.max(1, squaredDistance));
    }

    /** Counts just one letter: the one that does best on these questions, among the commonest. */
    static Shortcut<Question> bestLetter(List<Item<Question>> items) {
        return items.stream()
                .flatMap(item -> item.right.letters().items().boxed())
                .collect(Collectors.groupingBy(letter -> letter, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(LETTERS_TRIED)
                .map(Map.Entry::getKey)
                .map(letter -> new Shortcut<Question>(
                        "The count of the one most telling letter", ONLY_REPORTED, (q, x) -> letterFit(q, x, letter)))
                .max(Comparator.comparingInt(shortcut -> shortcut.lead(items)))
                .orElseThrow();
    }

    /** How much nearer than none the choice's count of a letter is to that of B − A + C. */
    private static int letterFit(Question q, Surface choice, long letter) {
        int expected = q.b.letters().count(letter)
                - q.a.letters().count(letter)
                + q.c.letters().count(letter);
        return Math.abs(expected) - Math.abs(choice.letters().count(letter) - expected);
    }

    private static double length(Question q, Surface choice, Function<Surface, Bag> counts) {
        int expected = counts.apply(q.b).size()
                - counts.apply(q.a).size()
                + counts.apply(q.c).size();
        return -Math.abs(counts.apply(choice).size() - expected);
    }

    private static double changesAlike(Question q, Surface choice, Function<Surface, Object> trait) {
        return same(same(trait.apply(q.a), trait.apply(q.b)), same(trait.apply(q.c), trait.apply(choice)));
    }

    private static int same(Object x, Object y) {
        return x.equals(y) ? 1 : 0;
    }
}
