package org.analogyindex.solver.internal.inflection;

import java.text.Normalizer;
import java.util.List;

/**
 * What is left of two forms of a word after their common stem: {@code y} and {@code ies} for {@code city} and {@code
 * cities}. Accents inside the stem are passed over, so {@code Buch} and {@code Bücher} give nothing and {@code er}.
 */
public record Endings(String from, String to) {
    /** The vowels of the Latin, Cyrillic and Greek alphabets, without accents. */
    private static final String VOWELS = "aeiouyıæøœəаеиоуыэюяієαεηιουω";

    /** The letters that end at the Cyrillic block, without their accents. */
    private static final char[] PLAIN = new char[0x500];

    /**
     * The ways to read two words as a stem and endings: none if they share fewer than two first letters, and two if the
     * stem's last letter may have been doubled, as in {@code stop} and {@code stopped}.
     */
    static List<Endings> readings(String x, String y) {
        int stem = 0;
        int shorter = Math.min(x.length(), y.length());
        while (stem < shorter
                && (x.charAt(stem) == y.charAt(stem)
                        || (stem + 1 < shorter && plain(x.charAt(stem)) == plain(y.charAt(stem))))) {
            stem++;
        }
        if (stem < Inflection.SHORTEST_STEM || x.length() + y.length() == 2 * stem) {
            return List.of();
        }
        Endings whole = new Endings(x.substring(stem), y.substring(stem));
        char last = x.charAt(stem - 1);
        Endings single = new Endings(undoubled(whole.from, last), undoubled(whole.to, last));
        return single.equals(whole) ? List.of(whole) : List.of(whole, single);
    }

    private static String undoubled(String ending, char lastOfStem) {
        return ending.length() > 1 && ending.charAt(0) == lastOfStem ? ending.substring(1) : ending;
    }

    /**
     * Whether two changes of ending are one but for their vowels, as ∅ → s, ∅ → es and y → ies are. Where there are only
     * vowels, they must be the same.
     */
    boolean isLike(Endings other) {
        if (Math.abs(from.length() - other.from.length()) > 1
                || Math.abs(to.length() - other.to.length()) > 2
                || Math.abs(growth() - other.growth()) > 1) {
            return false;
        }
        String lost = consonants(from);
        String gained = consonants(to);
        if (lost.isEmpty() && gained.isEmpty()) {
            return equals(other);
        }
        return lost.equals(consonants(other.from)) && gained.equals(consonants(other.to));
    }

    /** The start that every other form of a word has, if its endings are like these; or nothing, if it can have none. */
    String stemOf(String word) {
        String lost = consonants(from);
        int end = word.length();
        for (int left = lost.length(); left > 0 && end > 0; end--) {
            char letter = word.charAt(end - 1);
            if (!isVowel(letter) && letter != lost.charAt(--left)) {
                return "";
            }
        }
        while (end > Math.max(Inflection.SHORTEST_STEM, word.length() - from.length() - 2)
                && (isVowel(word.charAt(end - 1)) || word.charAt(end - 1) == word.charAt(end - 2))) {
            end--;
        }
        return end < Inflection.SHORTEST_STEM ? "" : word.substring(0, end);
    }

    private int growth() {
        return to.length() - from.length();
    }

    private static String consonants(String ending) {
        StringBuilder consonants = new StringBuilder();
        for (int i = 0; i < ending.length(); i++) {
            if (!isVowel(ending.charAt(i))) {
                consonants.append(ending.charAt(i));
            }
        }
        return consonants.toString();
    }

    /** Whether a letter is a vowel of the Latin, Cyrillic or Greek alphabet. */
    public static boolean isVowel(char letter) {
        return VOWELS.indexOf(plain(letter)) >= 0;
    }

    /** A letter without its accent. */
    static char plain(char letter) {
        if (letter < 0x80 || letter >= PLAIN.length) {
            return letter;
        }
        if (PLAIN[letter] == 0) { // Threads that race here write the same value.
            PLAIN[letter] = Normalizer.normalize(String.valueOf(letter), Normalizer.Form.NFD)
                    .charAt(0);
        }
        return PLAIN[letter];
    }
}
