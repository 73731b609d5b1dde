package org.analogyindex.solver.internal.paradigm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Reading;
import org.jspecify.annotations.Nullable;

/** A plain list of words, which judges whether a form that an analogy gives is really missing from it. Thread-safe. */
public final class WordList {
    public static double[] T = {16, 0.55, 2, 1, 48, 0.7, 0.5, 3, 2};
    private final Map<String, Integer> numbers = new HashMap<>();
    private final TagColumn words = new TagColumn("", new TagSet(List.of()));
    private final Sounds sounds;
    private final @Nullable Lexicon lexicon;

    public WordList(List<String> all, @Nullable Lexicon lexicon) {
        this.lexicon = lexicon;
        for (String word : all) {
            if (numbers.putIfAbsent(word, numbers.size()) == null) {
                words.add(numbers.size() - 1, word);
            }
        }
        sounds = new Sounds(all);
    }

    /**
     * Whether the D of {@code A : B :: C : D} is a word that the list has left out.
     *
     * @param row the words that stand beside D in its grid, C among them
     */
    public boolean lacks(String a, String b, String c, String d, List<String> row) {
        if (numbers.containsKey(d) || row.size() < T[8]) {
            return false;
        }
        if (lexicon != null && !lexicon.readings(c).isEmpty()) {
            return lacksByLexicon(lexicon, a, b, c, d, row);
        }
        return !hasRival(c, d, row) && isUsual(c, d, row);
    }

    /** D must be to C what B is to A, and the list must have no other form for that, as it may have dreamt for dreamed. */
    private boolean lacksByLexicon(Lexicon lexicon, String a, String b, String c, String d, List<String> row) {
        List<Reading> models = formsOfSameWord(lexicon, b, a);
        for (Reading form : formsOfSameWord(lexicon, d, c)) {
            if (models.stream().anyMatch(model -> hasSameJob(model, form))
                    && lexicon.paradigm(form).stream()
                            .noneMatch(other -> hasSameJob(other, form) && numbers.containsKey(other.form()))) {
                return true;
            }
        }
        // A column may also derive one word from another, as quick : quickly does.
        return models.isEmpty() && !lexicon.readings(d).isEmpty() && isUsual(c, d, row);
    }

    /** The readings of a form under which it belongs to the same word as another. */
    private static List<Reading> formsOfSameWord(Lexicon lexicon, String form, String other) {
        return lexicon.readings(form).stream()
                .filter(reading -> lexicon.readings(other).stream().anyMatch(reading::sharesLemmaWith))
                .toList();
    }

    private static boolean hasSameJob(Reading one, Reading other) {
        return one.pos().equals(other.pos()) && one.features().equals(other.features());
    }

    /** Whether a word outside the row is D but for a letter or two at the joint, as admires is for admirs. */
    private boolean hasRival(String c, String d, List<String> row) {
        int stem = Math.max(1, TagColumn.sharedStart(c, d) - 1);
        for (int number : words.nearest(d, false, words, (int) T[0])) {
            String word = words.form(number);
            int start = TagColumn.sharedStart(word, d);
            int end = 0;
            while (end < Math.min(word.length(), d.length()) - start
                    && word.charAt(word.length() - 1 - end) == d.charAt(d.length() - 1 - end)) {
                end++;
            }
            int changed = word.length() + d.length() - 2 * (start + end);
            if (start >= stem && changed <= (end > 0 ? T[2] + 1 : T[3]) && !row.contains(word)) {
                return true;
            }
        }
        return false;
    }

    private boolean isUsual(String c, String d, List<String> row) {
        int stem = TagColumn.sharedStart(c, d);
        for (String word : row) {
            stem = Math.min(stem, TagColumn.sharedStart(c, word));
        }
        int ending = c.length() - stem;
        List<String> kin = withStem(c, ending);
        Set<String> family = new LinkedHashSet<>(row);
        family.addAll(kin);
        family.remove(c);
        List<WordChange> toFamily =
                family.stream().limit(24).map(word -> new WordChange(c, word)).toList();
        WordChange change = new WordChange(c, d);
        Poll<Boolean> gives = new Poll<>();
        for (int number : words.nearest(c, true, words, (int) T[4])) {
            String word = words.form(number);
            String changed = word.equals(c) || family.contains(word) ? null : change.apply(word);
            if (changed != null) {
                int shared = 0;
                for (WordChange each : toFamily) {
                    shared += numbers.containsKey(each.apply(word)) ? 1 : 0;
                }
                boolean has = numbers.containsKey(changed);
                int extra = Math.max(0, withStem(word, ending).size() - 1 - shared - (has ? 1 : 0));
                double w = StrictMath.exp(T[5] * sounds.likeness(word, c, true));
                double fit = (shared + 0.0) / (toFamily.size() + T[6] * extra);
                gives.vote(has, w * Math.pow(fit + 0.02, T[7]));
            }
        }
        return gives.share(true) >= T[1];
    }

    /** The words that start as one does, without so many last letters. */
    private List<String> withStem(String word, int ending) {
        List<String> found = new ArrayList<>();
        if (word.length() - ending >= 3) {
            String stem = word.substring(0, word.length() - ending);
            for (int number : words.nearest(word, false, words, 24)) {
                if (words.form(number).startsWith(stem)) {
                    found.add(words.form(number));
                }
            }
        }
        return found;
    }
}
