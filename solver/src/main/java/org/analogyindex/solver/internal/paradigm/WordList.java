package org.analogyindex.solver.internal.paradigm;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.lookup.Lexicon;
import org.analogyindex.lexicon.internal.words.Reading;
import org.jspecify.annotations.Nullable;

/**
 * A plain list of words, which finds the forms that it has left out. A lexicon decides for the words that it knows. For
 * others, the list's similar words do. Thread-safe.
 */
public final class WordList {
    /** So many words that end like C vote on whether D exists. */
    private static final int VOTERS = 48;

    private static final double LEAST_SHARE = 0.65;

    /** So many words that start alike are searched for the forms of one word. */
    private static final int RELATIVES = 64;

    private static final int RELATIVES_COMPARED = 24;
    private static final int SHORTEST_STEM = 3;

    /** A rival differs by at most so many letters, counted in both words, as {@code carries} does from {@code carrys}. */
    private static final int LETTERS_AT_A_JOINT = 3;

    private final Set<String> listed = new HashSet<>();
    private final TagColumn words = new TagColumn("", new TagSet(List.of()));
    private final List<String> sorted;
    private final @Nullable Lexicon lexicon;

    public WordList(List<String> all, @Nullable Lexicon lexicon) {
        this.lexicon = lexicon;
        for (String word : all) {
            if (listed.add(word)) {
                words.add(listed.size(), word);
            }
        }
        sorted = listed.stream().sorted().toList();
    }

    /**
     * Each D of {@code A : B :: C : D} that is a word which the list has left out.
     *
     * @param row the words that stand beside D in its grid, C among them
     */
    public Stream<String> missing(String a, String b, String c, List<String> row) {
        if (row.size() < 2) {
            return Stream.empty(); // One word alone does not show what its stem is.
        }
        return Stream.of(new WordChange(a, b).apply(c), new WordChange(a, c).apply(b))
                .filter(Objects::nonNull)
                .distinct()
                .filter(d -> !listed.contains(d) && WordChange.isWellFormed(d))
                .filter(d -> (lexicon != null
                                && row.stream()
                                        .anyMatch(
                                                word -> !lexicon.readings(word).isEmpty()))
                        ? lacksByLexicon(lexicon, a, b, c, d, row)
                        : !hasRival(c, d, row) && isUsual(c, d, row));
    }

    /** D must be to C what B is to A, and the list must be short of a form for that: it may have dreamt for dreamed. */
    private boolean lacksByLexicon(Lexicon lexicon, String a, String b, String c, String d, List<String> row) {
        if (lexicon.readings(d).isEmpty()) {
            return false;
        }
        List<Reading> models = formsOfSameWord(lexicon, b, a);
        for (Reading form : formsOfSameWord(lexicon, d, c)) {
            for (Reading model : models) {
                if (hasSameJob(model, form) && listedForms(lexicon, form) < listedForms(lexicon, model)) {
                    return true;
                }
            }
        }
        // A column may also derive one word from another, as quick : quickly does.
        return models.isEmpty() && isUsual(c, d, row);
    }

    /** How many listed forms of a word do the job of this one. */
    private long listedForms(Lexicon lexicon, Reading reading) {
        return lexicon.paradigm(reading).stream()
                .filter(other -> hasSameJob(other, reading))
                .map(Reading::form)
                .distinct()
                .filter(listed::contains)
                .count();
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

    /** Whether a word outside the row is D but for the joint of its stem and its ending, as admires is for admirs. */
    private boolean hasRival(String c, String d, List<String> row) {
        String stem = d.substring(0, Math.max(1, TagColumn.sharedStart(c, d) - 1));
        for (String word : startingWith(stem)) {
            int start = TagColumn.sharedStart(word, d);
            int end = TagColumn.sharedStart(
                    TagColumn.reversed(word.substring(start)), TagColumn.reversed(d.substring(start)));
            if (end > 0
                    && word.length() + d.length() - 2 * (start + end) <= LETTERS_AT_A_JOINT
                    && !row.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether the words that end like C mostly have their D in the list. Each counts for more, the more its family is
     * like that of C: it has the same other forms, and no further ones.
     */
    private boolean isUsual(String c, String d, List<String> row) {
        WordChange change = new WordChange(c, d);
        List<String> voters = words.nearest(c, true, words, VOTERS)
                .intStream()
                .mapToObj(words::form)
                .filter(voter -> !voter.equals(c))
                .toList();
        if (voters.stream().noneMatch(voter -> listed.contains(change.apply(voter)))) {
            return false;
        }
        int stem = TagColumn.sharedStart(c, d);
        for (String word : row) {
            stem = Math.min(stem, TagColumn.sharedStart(c, word));
        }
        int ending = c.length() - stem;
        Set<String> family = new LinkedHashSet<>(row);
        family.addAll(family(c, ending));
        family.remove(c);
        List<WordChange> toFamily = family.stream()
                .limit(RELATIVES_COMPARED)
                .map(word -> new WordChange(c, word))
                .toList();

        Poll<Boolean> poll = new Poll<>();
        for (String voter : voters) {
            String changed = family.contains(voter) ? null : change.apply(voter);
            if (changed != null) {
                boolean has = listed.contains(changed);
                long shared = toFamily.stream()
                        .filter(each -> listed.contains(each.apply(voter)))
                        .count();
                long further = Math.max(0, family(voter, ending).size() - 1 - shared - (has ? 1 : 0));
                double likeness = 0.02 + shared / (toFamily.size() + further / 2.0);
                poll.vote(has, likeness * likeness * likeness);
            }
        }
        return poll.share(true) >= LEAST_SHARE;
    }

    /** The words that have the stem which is left of a word without so many last letters. */
    private List<String> family(String word, int ending) {
        int stem = word.length() - ending;
        return stem < SHORTEST_STEM ? List.of() : startingWith(word.substring(0, stem));
    }

    private List<String> startingWith(String stem) {
        int found = Collections.binarySearch(sorted, stem);
        int first = found < 0 ? -found - 1 : found;
        int end = first;
        while (end < Math.min(sorted.size(), first + RELATIVES)
                && sorted.get(end).startsWith(stem)) {
            end++;
        }
        return sorted.subList(first, end);
    }
}
