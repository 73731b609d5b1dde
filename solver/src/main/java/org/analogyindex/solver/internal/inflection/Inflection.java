package org.analogyindex.solver.internal.inflection;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.solver.internal.order.OrderSolver;

/**
 * The change from one form of a word to another, such as {@code cook → cooked}, and what it makes of other words.
 * Immutable.
 *
 * <p>Another pair of words changes <i>in the same way</i> if
 *
 * <ul>
 *   <li>it has the same prefixes and endings around its own stem: {@code machen → gemacht}, {@code lachen → gelacht};
 *   <li>it has the same change inside the stem too: {@code Buch → Bücher}, {@code Wurm → Würmer}; or
 *   <li>its {@link Endings} are alike: {@code cook → cooked}, {@code stop → stopped}, {@code try → tried}.
 * </ul>
 *
 * An ending never goes into the middle of a word, so {@code open → opeden} is none of these.
 */
public final class Inflection {
    static final int SHORTEST_STEM = 2;

    /** Longer tokens are not taken for words, which bounds the work on each. */
    private static final int LONGEST_WORD = 48;

    /** Short words often differ by chance in a first letter, as {@code he} and {@code she} do. */
    private static final int SHORTEST_PREFIXED_WORD = 4;

    private static final int MOST_INNER_FORMS = 3;

    /** Diaeresis, acute and grave: the accents that most often come and go in a stem. */
    private static final List<String> ACCENTS = List.of("", "\u0308", "\u0301", "\u0300");

    /** Letters that are hardly ever written twice in the Latin alphabet's languages. */
    private static final String SELDOM_DOUBLED = "hjqwx";

    private final String from;
    private final String to;

    /** The stem is the longest stretch that the two words share. It starts at these positions. */
    private final int stemInFrom;

    private final int stemInTo;
    private final int stem;

    /** How many letters the two share in order. If that is more than the stem, there is a change inside the word. */
    private final int kept;

    private final List<Endings> endings;

    private Inflection(String from, String to) {
        this.from = from;
        this.to = to;
        int longest = 0;
        int inFrom = 0;
        int inTo = 0;
        for (int i = 0; i + longest < from.length(); i++) {
            for (int j = 0; j + longest < to.length(); j++) {
                while (from.regionMatches(i, to, j, longest + 1)) {
                    longest++;
                    inFrom = i;
                    inTo = j;
                }
            }
        }
        stem = longest;
        stemInFrom = inFrom;
        stemInTo = inTo;
        kept = longest == 0 ? 0 : (from.length() + to.length() - Distance.between(letters(from), letters(to))) / 2;
        List<Endings> readings = Endings.readings(from, to);
        endings = !readings.isEmpty()
                        && isEnough(from.length() - readings.get(0).from().length())
                ? readings
                : List.of();
    }

    /** The change between two words, if they share enough letters to be forms of one word. */
    public static Optional<Inflection> between(String from, String to) {
        if (!isWord(from) || !isWord(to) || from.equals(to)) {
            return Optional.empty();
        }
        return Optional.of(new Inflection(from, to)).filter(Inflection::joinsFormsOfOneWord);
    }

    /** Whether a token can be inflected. */
    public static boolean isWord(String token) {
        return token.length() >= SHORTEST_STEM
                && token.length() <= LONGEST_WORD
                && Character.isLetter(token.codePointAt(0));
    }

    private boolean joinsFormsOfOneWord() {
        int longer = Math.max(from.length(), to.length());
        // Words that start differently must end alike or have more in common, or "bamako" would be a form of "mali".
        boolean keepsMuch = 2 * kept >= longer
                || kept == Math.min(from.length(), to.length())
                || from.endsWith(to.substring(to.length() - 1));
        return isEnough(kept) && (!changesStart() || (longer >= SHORTEST_PREFIXED_WORD && keepsMuch));
    }

    private boolean isEnough(int letters) {
        return letters >= SHORTEST_STEM && 2 * letters >= Math.min(from.length(), to.length());
    }

    public String from() {
        return from;
    }

    public String to() {
        return to;
    }

    @Override
    public String toString() {
        return from + " → " + to;
    }

    /** How many letters the two words share, in order. */
    public int keptLetters() {
        return kept;
    }

    /** Whether the first letter changes. */
    public boolean changesStart() {
        return from.charAt(0) != to.charAt(0);
    }

    /** Whether the change is one of endings alone. */
    public boolean isEnding() {
        return stemInFrom == 0 && stemInTo == 0 && isEnough(stem);
    }

    /** What follows the stem in each of the two words. */
    public Endings wholeEndings() {
        return new Endings(from.substring(stemInFrom + stem), to.substring(stemInTo + stem));
    }

    /** Whether the change only adds a prefix or takes one away, with or without a change of ending. */
    public boolean isPrefix() {
        return (stemInFrom == 0) != (stemInTo == 0) && isEnough(stem);
    }

    /** Whether another word changes into that form in the same way. */
    public boolean turns(String word, String form) {
        return isWord(word)
                && isWord(form)
                && (withAffixes(word).equals(form) || hasEndingsOf(word, form) || hasInnerChangeOf(word, form));
    }

    /** Whether two words have the whole of this change's endings, as {@code try → tried} has those of {@code cook → cooked}. */
    public boolean keepsItsEndingsIn(String word, String form) {
        return endings.stream().anyMatch(ours -> word.endsWith(ours.from()) && form.endsWith(ours.to()));
    }

    /** The forms that this very change makes of a word, with no other vowels, the likeliest first. */
    public List<String> formsOf(String word) {
        List<String> forms = new ArrayList<>(1);
        if (!isWord(word)) {
            return forms;
        }
        String affixed = withAffixes(word);
        if (isWord(affixed)) {
            byDoublingRule(word).filter(form -> !form.equals(affixed)).ifPresent(forms::add);
            forms.add(affixed);
        } else if (kept > stem) {
            OrderSolver solver = OrderSolver.byPieces(letters(from), letters(to), letters(word));
            for (int i = 0; i < MOST_INNER_FORMS; i++) {
                solver.next()
                        .map(term -> String.join("", term.tokens()))
                        .filter(form -> turns(word, form))
                        .ifPresent(forms::add);
            }
        }
        return forms;
    }

    /**
     * If this change doubles the stem's last letter, the form that it gives another stem: {@code big → bigger} makes
     * {@code hotter} and {@code taller}. Otherwise it is {@link #wholeEndings} that the word takes.
     */
    public Optional<String> byDoublingRule(String word) {
        if (endings.size() < 2 || !endings.get(0).from().equals(endings.get(1).from()) || !isEnding()) {
            return Optional.empty();
        }
        Endings single = endings.get(1);
        int end = word.length() - single.from().length();
        if (end < SHORTEST_STEM || !word.endsWith(single.from())) {
            return Optional.empty();
        }
        String start = word.substring(0, end);
        String model = from.substring(0, from.length() - single.from().length());
        return Optional.of(start + (doublesLike(start, model) ? start.substring(end - 1) : "") + single.to())
                .filter(form -> turns(word, form));
    }

    /** Whether this change doubles one letter, and would double another in that word. */
    public boolean doublesAnotherLetterIn(String word) {
        String affixed = withAffixes(word);
        return byDoublingRule(word)
                .filter(form -> form.length() == affixed.length() && !form.equals(affixed))
                .isPresent();
    }

    /**
     * Whether a stem doubles its last letter as the model does. The same letter does so after the same kind of letter.
     * Another consonant does so if both stems are one syllable that ends in one vowel and one consonant.
     */
    private static boolean doublesLike(String stem, String model) {
        char last = stem.charAt(stem.length() - 1);
        if (last == model.charAt(model.length() - 1)) {
            return Endings.isVowel(stem.charAt(stem.length() - 2)) == Endings.isVowel(model.charAt(model.length() - 2));
        }
        return SELDOM_DOUBLED.indexOf(last) < 0 && isShortSyllable(stem) && isShortSyllable(model);
    }

    private static boolean isShortSyllable(String stem) {
        return Endings.isVowel(stem.charAt(stem.length() - 2))
                && stem.chars().filter(letter -> Endings.isVowel((char) letter)).count() == 1;
    }

    /** The change of ending without a letter that it doubles: ∅ → ed for {@code stop → stopped}. */
    public Endings undoubledEndings() {
        return endings.isEmpty() ? wholeEndings() : endings.get(endings.size() - 1);
    }

    /** The start of every form of a word whose endings are only like these; or nothing, if it can have none. */
    public String stemOf(String word) {
        return endings.isEmpty() || !isWord(word)
                ? ""
                : endings.get(endings.size() - 1).stemOf(word);
    }

    /** The word with this change of ending, and with each accent or none on the last vowel of its stem. */
    public List<String> accentedFormsOf(String word) {
        if (endings.isEmpty() || !word.endsWith(endings.get(0).from())) {
            return List.of();
        }
        int end = word.length() - endings.get(0).from().length();
        int vowel = end - 2;
        while (vowel >= 0 && !Endings.isVowel(word.charAt(vowel))) {
            vowel--;
        }
        List<String> forms = new ArrayList<>();
        for (String accent : vowel < 0 ? List.<String>of() : ACCENTS) {
            String letter = Normalizer.normalize(Endings.plain(word.charAt(vowel)) + accent, Normalizer.Form.NFC);
            forms.add(word.substring(0, vowel)
                    + letter
                    + word.substring(vowel + 1, end)
                    + endings.get(0).to());
        }
        return forms;
    }

    /** The word with the same prefix and ending in place of the old ones; or nothing, if it lacks the old ones. */
    private String withAffixes(String word) {
        int lostAtEnd = from.length() - stemInFrom - stem;
        int end = word.length() - lostAtEnd;
        if (lostAtEnd == 1
                && end > 1
                && isMark(word.charAt(end))
                && word.charAt(end - 1) == from.charAt(from.length() - 1)
                && isMark(word.charAt(end - 1))
                && word.charAt(end) != word.charAt(end - 1)) {
            // Normalisation sorts a letter's marks, which can put the ending before one that belongs to the stem.
            String endingLast = word.substring(0, end - 1) + word.charAt(end) + word.charAt(end - 1);
            return Normalizer.normalize(withAffixes(endingLast), Normalizer.Form.NFC);
        }
        boolean fits = isEnough(stem)
                && end - stemInFrom >= SHORTEST_STEM
                && word.regionMatches(0, from, 0, stemInFrom)
                && word.regionMatches(end, from, stemInFrom + stem, lostAtEnd);
        return fits ? to.substring(0, stemInTo) + word.substring(stemInFrom, end) + to.substring(stemInTo + stem) : "";
    }

    private boolean hasEndingsOf(String word, String form) {
        for (Endings theirs : endings.isEmpty() ? endings : Endings.readings(word, form)) {
            for (Endings ours : endings) {
                if (ours.isLike(theirs)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the four are an analogy on letters, in which what is inside one word is inside the other too. */
    private boolean hasInnerChangeOf(String word, String form) {
        if (kept == stem || form.length() - word.length() != to.length() - from.length()) {
            return false;
        }
        List<String> a = letters(from);
        List<String> b = letters(to);
        List<String> c = letters(word);
        List<String> d = letters(form);
        if (Verdict.of(a, b, c, d) != Verdict.HOLDS) {
            return false;
        }
        List<Factorisation.Piece> pieces = Factorisation.of(a, b, c, d).pieces();
        int inA = 0;
        int inC = 0;
        for (Factorisation.Piece piece : pieces) {
            if (piece.shared()
                    && hasLetter(a.subList(inA, inA + piece.a())) != hasLetter(c.subList(inC, inC + piece.c()))) {
                return false;
            }
            inA += piece.a();
            inC += piece.c();
        }
        return !pieces.isEmpty();
    }

    private static boolean hasLetter(List<String> stretch) {
        return stretch.stream().anyMatch(letter -> !isMark(letter.codePointAt(0)));
    }

    private static boolean isMark(int point) {
        return Character.getType(point) == Character.NON_SPACING_MARK;
    }

    private static List<String> letters(String word) {
        List<String> letters = new ArrayList<>(word.length());
        for (int at = 0; at < word.length(); at = word.offsetByCodePoints(at, 1)) {
            letters.add(Character.toString(word.codePointAt(at)));
        }
        return letters;
    }
}
