package org.analogyindex.solver.internal.forms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.solver.internal.corpus.NgramModel;
import org.analogyindex.solver.internal.forms.RegularEndings.Spelling;
import org.analogyindex.solver.internal.inflection.Inflection;
import org.jspecify.annotations.Nullable;

/** Finds the forms that one inflection gives other words, and what a corpus says of each. It serves one question. */
final class FormEvidence {
    private static final int MOST_WORDS_OF_A_STEM = 200;

    /** A form that the corpus lacks is not given if the word's count times the corpus's size is above this. */
    private static final long TELLING_LACK = 20_000;

    /** The same for a question about one word, which says that the word has the form. */
    private static final long TELLING_LACK_FOR_ONE_WORD = 100_000;

    private static final int MOST_OF_A_FAMILY = 8;
    private static final double FEW_SENTENCES = 20;
    private static final double ENOUGH_SENTENCES = 1000;

    private final WordCache cache;
    private final WordCounts counts;
    private final NgramModel ngrams;
    private final Inflection inflection;
    private final boolean aboutOneWord;
    private final Map<String, List<Form>> forms = new HashMap<>();

    /**
     * A form of a word.
     *
     * @param exact whether it has the very letters that the model gains
     * @param isNew whether no corpus vouches for it
     * @param spelling the vote for it among similar words, if one was held and it won
     */
    record Form(
            String text,
            boolean exact,
            boolean isNew,
            @Nullable Spelling spelling) {}

    FormEvidence(WordCache cache, WordCounts counts, Inflection inflection, boolean aboutOneWord) {
        this.aboutOneWord = aboutOneWord;
        this.cache = cache;
        this.counts = counts;
        this.inflection = inflection;
        ngrams = new NgramModel(counts.ngrams());
    }

    /** The word's exact forms that the corpus has; or else those with like endings; or else one that it lacks. */
    List<Form> formsOf(String word) {
        return forms.computeIfAbsent(word, this::find);
    }

    private List<Form> find(String word) {
        List<String> exact = inflection.formsOf(word);
        List<Form> found = new ArrayList<>();
        for (String form : exact) {
            if (counts.count(form) > 0) {
                found.add(new Form(form, true, false, null));
            }
        }
        for (String form : found.isEmpty() ? withLikeEndings(word) : List.<String>of()) {
            Spelling spelling = regular(word).filter(x -> x.form().equals(form)).orElse(null);
            if (spelling != null || inflection.keepsItsEndingsIn(word, form)) {
                found.add(new Form(form, false, false, spelling));
            }
        }
        if (found.isEmpty()) {
            Spelling spelling = isTooCommonToLack(word) ? null : regular(word).orElse(null);
            String form = spelling != null ? spelling.form() : exact.isEmpty() ? null : exact.get(0);
            if (form != null) {
                found.add(new Form(form, exact.contains(form), true, spelling));
            }
        }
        return found;
    }

    /** Whether several words of the corpus change their ending just as the model does. */
    boolean isRegular() {
        return cache.endings(counts).isRegular(inflection.wholeEndings());
    }

    /** Whether the corpus would have the word's other forms, if there were any. */
    boolean isTooCommonToLack(String word) {
        int count = counts.count(word);
        return count > 1
                && (long) count * counts.sentences() > (aboutOneWord ? TELLING_LACK_FOR_ONE_WORD : TELLING_LACK);
    }

    private List<String> withLikeEndings(String word) {
        String stem = inflection.stemOf(word);
        if (stem.isEmpty()) {
            return List.of();
        }
        Set<String> relatives = new LinkedHashSet<>(counts.startingWith(stem, MOST_WORDS_OF_A_STEM));
        for (String form : inflection.accentedFormsOf(word)) {
            if (counts.count(form) > 0) {
                relatives.add(form);
            }
        }
        int usualLength =
                word.length() + inflection.to().length() - inflection.from().length();
        return relatives.stream()
                .filter(form -> Math.abs(form.length() - usualLength) <= 2 && inflection.turns(word, form))
                .toList();
    }

    private Optional<Spelling> regular(String word) {
        if (!inflection.isEnding() || inflection.stemOf(word).isEmpty()) {
            return Optional.empty();
        }
        return cache.endings(counts).spell(word, inflection);
    }

    /** Sets the clues that come from the corpus, for that form of the word at that place. */
    void weigh(Clue.Values clues, WordPlace place, Form form, WordPlace inA, WordPlace model) {
        String word = place.word();
        int count = counts.count(word);
        clues.set(Clue.VERY_COMMON, Math.max(0, StrictMath.log(100.0 * count / (counts.sentences() + 1000))));
        clues.set(Clue.SEEN_IN_MODELS_PLACE, sidesSeen(inA, word) + sidesSeen(model, form.text));
        if (!form.isNew) {
            clues.set(Clue.UNUSUAL_ENDINGS, !form.exact && form.spelling == null);
            clues.set(Clue.SEEN_TO_CHANGE, StrictMath.log1p(counts.swaps(word, form.text)));
            clues.set(Clue.FITS_HERE, affinity(place, form.text));
            clues.set(Clue.UNEVEN_COUNTS, unevenness(count, counts.count(form.text)));
        } else if (isTooCommonToLack(word)) {
            clues.set(Clue.NO_FORM, true);
        } else {
            weighNewForm(clues, word, form);
        }
    }

    private void weighNewForm(Clue.Values clues, String word, Form form) {
        RegularEndings endings = cache.endings(counts);
        List<String> family = counts.startingWith(word, MOST_OF_A_FAMILY);
        double common = StrictMath.log1p(family.stream().mapToInt(counts::count).sum());
        double regular = form.spelling == null ? 0 : StrictMath.log1p(form.spelling.models());
        double disputed = form.spelling == null ? 0 : 1 - form.spelling.agreement();
        boolean odd = endings.endsOddly(form.text);
        clues.set(Clue.NEW, true);
        clues.set(Clue.NEW_THOUGH_COMMON, common);
        clues.set(Clue.REAL_AND_REGULAR, regular);
        clues.set(Clue.REAL_THOUGH_ODD, odd);
        clues.set(Clue.REAL_THOUGH_DISPUTED, disputed);
    }

    /** How far the corpus's evidence counts, from 0 for a handful of sentences to 1 for a thousand and more. */
    double trust() {
        double share =
                StrictMath.log(counts.sentences() / FEW_SENTENCES) / StrictMath.log(ENOUGH_SENTENCES / FEW_SENTENCES);
        return Math.max(0, Math.min(1, share));
    }

    private double affinity(WordPlace place, String word) {
        return ngrams.affinity(place.before(), word) + ngrams.affinity(word, place.after());
    }

    private int sidesSeen(WordPlace place, String word) {
        return Math.min(1, ngrams.pairCount(place.before(), word)) + Math.min(1, ngrams.pairCount(word, place.after()));
    }

    private static double unevenness(int count, int other) {
        return Math.abs(StrictMath.log((count + 1.0) / (other + 1.0)));
    }
}
