package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.BitSet;
import java.util.List;

/** Which letters of a table are vowels, and how alike two words therefore sound at one end. Immutable. */
final class Sounds {
    // What the letters further in are still worth, after equal letters, two vowels or two consonants, or one of each.
    private static final double AFTER_SAME = 0.9;
    private static final double AFTER_SIMILAR = 0.5;
    private static final double AFTER_OTHER = 0.2;
    private static final double NEGLIGIBLE = 0.05;

    // What these count for, where an equal letter counts 1.
    private static final double SIMILAR = 0.4;
    private static final double SAME_VOWEL = 0.7;
    private static final double SAME_LENGTH = 0.7;

    private final BitSet vowels = new BitSet();
    private final BitSet known = new BitSet();

    /**
     * Finds the vowels by Sukhotin's method. Vowels mostly stand beside consonants, so the letter with the most
     * consonants beside it, less the vowels beside it, is taken for a vowel, until no letter has more of the first.
     */
    Sounds(List<String> words) {
        Int2IntOpenHashMap neighbours = new Int2IntOpenHashMap();
        for (String word : words) {
            for (int i = 0; i < word.length(); i++) {
                char left = i == 0 ? ' ' : word.charAt(i - 1);
                char right = word.charAt(i);
                known.set(right, right != ' ');
                if (left != right && left != ' ' && right != ' ') {
                    neighbours.addTo(left << 16 | right, 1);
                    neighbours.addTo(right << 16 | left, 1);
                }
            }
        }
        Int2IntOpenHashMap surplus = new Int2IntOpenHashMap();
        for (Int2IntMap.Entry pair : neighbours.int2IntEntrySet()) {
            surplus.addTo(pair.getIntKey() >>> 16, pair.getIntValue());
        }
        int[] letters = surplus.keySet().toIntArray();
        while (true) {
            int vowel = -1;
            for (int letter : letters) {
                vowel = !vowels.get(letter) && surplus.get(letter) > surplus.get(vowel) ? letter : vowel;
            }
            if (vowel < 0) {
                return;
            }
            vowels.set(vowel);
            for (int letter : letters) {
                surplus.addTo(letter, -2 * neighbours.get(vowel << 16 | letter));
            }
        }
    }

    /** Whether any letter of a word is one of the table's. */
    boolean knowsALetterOf(String word) {
        return word.chars().anyMatch(known::get);
    }

    /**
     * About the number of letters that two words share at their end, or at their start. Letters beyond a difference
     * count for less, and so does a vowel for another vowel. Sharing the outermost vowel counts too, for harmony.
     */
    double likeness(String a, String b, boolean atEnd) {
        double likeness = 0;
        double worth = 1;
        int shorter = Math.min(a.length(), b.length());
        for (int i = 0; i < shorter && worth > NEGLIGIBLE; i++) {
            char x = letter(a, i, atEnd);
            char y = letter(b, i, atEnd);
            if (x == y) {
                likeness += worth;
                worth *= AFTER_SAME;
            } else if (vowels.get(x) == vowels.get(y)) {
                likeness += SIMILAR * worth;
                worth *= AFTER_SIMILAR;
            } else {
                worth *= AFTER_OTHER;
            }
        }
        return likeness
                + (outerVowel(a, atEnd) == outerVowel(b, atEnd) ? SAME_VOWEL : 0)
                + (a.length() == b.length() ? SAME_LENGTH * worth : 0);
    }

    private char outerVowel(String word, boolean atEnd) {
        for (int i = 0; i < word.length(); i++) {
            if (vowels.get(letter(word, i, atEnd))) {
                return letter(word, i, atEnd);
            }
        }
        return 0;
    }

    private static char letter(String word, int fromEdge, boolean atEnd) {
        return word.charAt(atEnd ? word.length() - 1 - fromEdge : fromEdge);
    }
}
