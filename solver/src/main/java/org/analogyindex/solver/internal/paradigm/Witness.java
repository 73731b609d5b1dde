package org.analogyindex.solver.internal.paradigm;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.solver.internal.paradigm.WordChange.End;
import org.jspecify.annotations.Nullable;

/**
 * What one known form C of a lemma says about a missing one. Each model A : B votes for the D of {@code A : B :: C : D},
 * with more weight the more A is like C.
 */
final class Witness {
    private static final int LEADING_FORMS = 6;
    private static final int LEADING_ENDS = 3;

    // The logarithm of a vote's weight grows by so much with each letter of likeness.
    private static final double FOR_THE_FORM = 2;
    private static final double FOR_THIS_END = 1.5;
    private static final double FOR_THE_OTHER_END = 0.2;

    // Likeness at each end counts for this much even where all models change that end alike.
    private static final double LEAST_FOR_START = 0.05;
    private static final double LEAST_FOR_END = 0.15;

    /** A form agrees with a changed end if so many of the known form's letters stand next to that. */
    private static final int LETTERS_KEPT = 2;

    final Poll<String> forms = new Poll<>();

    // Votes for each end alone, since the right prefix and the right suffix may be in different models.
    final Poll<End> heads = new Poll<>();
    final Poll<End> tails = new Poll<>();

    private final String known;
    private final Sounds sounds;
    private final double startWeight;
    private final double endWeight;
    private final List<Vote> votes = new ArrayList<>();

    private record Vote(WordChange model, @Nullable String form, double likeness) {}

    Witness(String known, List<WordChange> models, Sounds sounds) {
        this.known = known;
        this.sounds = sounds;
        Poll<Integer> headKinds = new Poll<>();
        Poll<Integer> tailKinds = new Poll<>();
        for (WordChange model : models) {
            if (model.runs() > 0) {
                headKinds.vote(model.headKind(), 1);
                tailKinds.vote(model.tailKind(), 1);
            }
        }
        // Likeness matters at the end of the word about which the models disagree.
        double startDoubt = LEAST_FOR_START + 1 - headKinds.agreement();
        double endDoubt = LEAST_FOR_END + 1 - tailKinds.agreement();
        startWeight = startDoubt / Math.max(startDoubt, endDoubt);
        endWeight = endDoubt / Math.max(startDoubt, endDoubt);
        models.forEach(this::vote);
    }

    private void vote(WordChange model) {
        double start = sounds.likeness(model.from(), known, false);
        double end = sounds.likeness(model.from(), known, true);
        Vote vote = new Vote(model, model.apply(known), startWeight * start + endWeight * end);
        votes.add(vote);
        forms.vote(vote.form, StrictMath.exp(FOR_THE_FORM * vote.likeness));
        if (model.runs() > 0) {
            int run = model.longestRun();
            heads.vote(model.head(known, run), StrictMath.exp(FOR_THIS_END * start + FOR_THE_OTHER_END * end));
            tails.vote(model.tail(known, run), StrictMath.exp(FOR_THIS_END * end + FOR_THE_OTHER_END * start));
        }
    }

    /** How like the known form a word is, in the way that matters here. */
    double likeness(String word) {
        return startWeight * sounds.likeness(word, known, false) + endWeight * sounds.likeness(word, known, true);
    }

    /** That of the likest model. */
    double bestLikeness() {
        double best = 0;
        for (Vote vote : votes) {
            best = Math.max(best, vote.likeness);
        }
        return best;
    }

    /** A, B and C of the likest model that gives a form, or nothing. */
    List<String> analogyFor(String form) {
        Vote best = null;
        for (Vote vote : votes) {
            best = form.equals(vote.form) && (best == null || vote.likeness > best.likeness) ? vote : best;
        }
        return best == null ? List.of() : List.of(best.model.from(), best.model.to(), known);
    }

    /** The forms that are worth scoring. */
    List<String> candidates() {
        List<String> candidates = new ArrayList<>(forms.leaders(LEADING_FORMS));
        List<End> leadingTails = tails.leaders(LEADING_ENDS);
        for (End head : heads.leaders(LEADING_ENDS)) {
            for (End tail : leadingTails) {
                String form = WordChange.join(head, known, tail);
                if (form != null) {
                    candidates.add(form);
                }
            }
        }
        return candidates;
    }

    /** The share of the votes for heads that a form agrees with. */
    double headShare(String form) {
        return heads.shareOfAll(head -> {
            int kept = Math.min(LETTERS_KEPT, known.length() - head.replaced());
            return form.startsWith(head.text())
                    && form.regionMatches(head.text().length(), known, head.replaced(), kept);
        });
    }

    double tailShare(String form) {
        return tails.shareOfAll(tail -> {
            int end = known.length() - tail.replaced();
            int kept = Math.min(LETTERS_KEPT, end);
            return form.endsWith(tail.text())
                    && form.regionMatches(form.length() - tail.text().length() - kept, known, end - kept, kept);
        });
    }
}
