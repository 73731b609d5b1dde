package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.lemmas.WordAlignment.Link;
import org.jspecify.annotations.Nullable;

/** Finds the places in C that answer to one {@link Link} between A and B, with what each becomes. */
record Counterparts(Language language, Roles a, Roles b, Roles c) {
    /** The points that a change loses if it cannot be seen, is made in a word of another role, or splits a contraction. */
    private static final int DOUBTFUL = 4;

    private static final Set<String> DEPENDENT = Set.of(Roles.THING, Roles.QUALITY, "VERB");
    private static final Set<String> ASIDE = Set.of("INTJ", "CCONJ", "PUNCT");
    private static final Set<String> AGREEING = Set.of("Case", "Gender", "Number");

    List<Placement> of(Link link) {
        if (link.kind() == WordAlignment.Kind.INFLECTED) {
            return inflections(link);
        } else if (link.from() == link.to()) {
            return insertions(link);
        }
        List<Placement> found = replacements(link);
        return found.isEmpty() && link.newFrom() == link.newTo() ? removalsOfModifiers(link) : found;
    }

    private int points(Link link, int from, int to) {
        return a.likenessAround(link.from(), link.to(), c, from, to);
    }

    private List<Placement> inflections(Link link) {
        FormChange change = new FormChange(a.reading(link.from()), b.reading(link.newFrom()));
        boolean hasSamePronoun = change.from().pos().equals("PRON")
                && c.sentence.words().stream()
                        .anyMatch(word -> WordAlignment.isSameForm(word.reading(), change.from()));
        List<Placement> found = new ArrayList<>();
        for (int at = 0; at < c.size(); at++) {
            Reading word = c.reading(at);
            boolean sameClass = FormChange.wordClass(word).equals(FormChange.wordClass(change.from()));
            boolean bothQualities = Roles.isQuality(word) && Roles.isQuality(change.from());

            boolean hasBetter = hasSamePronoun && !WordAlignment.isSameForm(word, change.from());
            if (hasBetter || (sameClass ? isInOtherRole(change, word) : !bothQualities)) {
                continue;
            }
            List<Reading> forms = change.usualFormsOf(word, language.lexicon());
            if (!forms.isEmpty()) {
                int points = points(link, at, at + 1)
                        + 2 * Math.max(Roles.SAME_CLASS, a.likeness(link.from(), c, at))
                        - (WordAlignment.isSameForm(word, forms.get(0)) ? DOUBTFUL : 0)
                        - (a.role(link.from()).equals(c.role(at)) || bothQualities ? 0 : DOUBTFUL);
                found.add(new Placement(
                        at, at + 1, List.of(c.sentence.words().get(at).as(forms.get(0))), points));
            }
        }
        return found;
    }

    /**
     * What {@code I → he} does to a subject, it may do to another subject and to {@code me}, but not to {@code our} or
     * {@code this}. A verb changes its number only within its person.
     */
    private static boolean isInOtherRole(FormChange change, Reading word) {
        Reading model = change.from();
        boolean sameLemma = word.lemma().equals(model.lemma());
        return switch (model.pos()) {
            case "PRON" ->
                !sameLemma
                        || !(WordAlignment.isSameForm(model, word)
                                || (model.is("Case=Nom") && (word.is("Case=Nom") || isSameButForCase(model, word))));
            case "DET" -> !sameLemma;
            default ->
                change.gained().tagNamed("Number") != null
                        && !Objects.equals(
                                model.features().tagNamed("Person"),
                                word.features().tagNamed("Person"));
        };
    }

    /** All personal pronouns have one lemma, and so may all possessives, but "my" and "your" are different words. */
    private static boolean isSameWord(Reading x, Reading y) {
        return switch (x.pos()) {
            case "PRON" -> x.is("Case=Nom") && isSameButForCase(x, y);
            case "DET" ->
                x.features().minus(y.features()).tags().stream()
                        .allMatch(tag -> AGREEING.contains(Features.nameOf(tag)));
            default -> true;
        };
    }

    private static boolean isSameButForCase(Reading x, Reading y) {
        return x.features().minus(y.features()).tags().stream().allMatch(tag -> tag.startsWith("Case="))
                && x.features().tags().size() == y.features().tags().size();
    }

    /** New words need a neighbour of the same class on the side where they join a phrase, and split no other phrase. */
    private List<Placement> insertions(Link link) {
        int gap = link.from();
        // An object, a predicate or a further verb depends on the word before it.
        boolean isObject = gap > 0 && DEPENDENT.contains(b.role(link.newFrom())) && !b.isWithinPhrase(link.newTo());
        boolean joinsLeft = b.isWithinPhrase(link.newFrom()) || isObject;
        boolean joinsRight = b.isWithinPhrase(link.newTo());
        List<Word> words = Placement.copies(b.words(link.newFrom(), link.newTo()));
        boolean isArticle = words.get(0).reading().pos().equals("DET");
        boolean isAside =
                words.stream().allMatch(word -> ASIDE.contains(word.reading().pos()))
                        || words.stream().anyMatch(word -> word.written().equals(","));
        boolean hasAuxiliary = words.stream().anyMatch(word -> word.reading().is("AUX"));
        boolean isAdverb = words.size() == 1 && words.get(0).reading().pos().equals("ADV");
        List<Placement> found = new ArrayList<>();
        for (int at = 0; at <= c.size(); at++) {
            int left = a.likeness(gap - 1, c, at - 1);
            int right = a.likeness(gap, c, at);
            boolean fits;
            if (joinsLeft || joinsRight) {
                fits = (!joinsLeft || left >= Roles.SAME_CLASS)
                        && (!joinsRight || right >= (isAdverb ? Roles.SAME_ROLE : Roles.SAME_CLASS));
                // An adjective goes before the whole of "tennis ball", and an article before the whole phrase.
                fits &= joinsLeft
                        || !c.isWithinPhrase(at)
                        || !(c.reading(at - 1).pos().equals("NOUN") || isArticle);
            } else if (a.isEdge(gap - 1) || a.isEdge(gap)) {
                fits = (a.isEdge(gap - 1) ? left : right) == Roles.SAME_LEMMA
                        && (a.isEdge(gap - 1)
                                ? at == 0 && (isAside || (a.isOfOneKindWith(c) && a.likeness(0, c, 0) > 0))
                                : c.isEdge(at));
            } else {
                fits = left > 0 && (right > 0 || isAdverb) && !c.isWithinPhrase(at);
            }
            // An auxiliary needs the same kind of word after it as in A, which is mostly a verb in the same form.
            fits &= !hasAuxiliary || a.isEdge(gap) || (!c.isEdge(at) && hasSameVerbForm(a.reading(gap), c.reading(at)));
            boolean afterFinalMark = at > 0 && c.isEdge(at - 1);
            if (fits && afterFinalMark == (gap > 0 && a.isEdge(gap - 1))) {
                boolean splitsToken =
                        at < c.size() && c.words(at, at + 1).get(0).contracted();
                found.add(new Placement(at, at, words, points(link, at, at) - (splitsToken ? DOUBTFUL : 0)));
            }
        }
        return found;
    }

    private static boolean hasSameVerbForm(Reading x, Reading y) {
        return Objects.equals(x.features().tagNamed("VerbForm"), y.features().tagNamed("VerbForm"));
    }

    /** The same words in C, in whatever form. The new words take that form too. */
    private List<Placement> replacements(Link link) {
        int length = link.to() - link.from();
        List<Placement> found = new ArrayList<>();
        for (int at = 0; at + length <= c.size(); at++) {
            List<Word> words = hasWordsAt(link, at) && fitsAt(link, at) ? newWordsAt(link, at) : null;
            if (words != null) {
                int points = points(link, at, at + length) + 2 * a.likeness(link.from(), c, at);
                found.add(new Placement(at, at + length, words, points));
            }
        }
        return found;
    }

    private boolean hasWordsAt(Link link, int at) {
        for (int word = link.from(); word < link.to(); word++) {
            Reading x = a.reading(word);
            Reading y = c.reading(at + word - link.from());
            boolean same = WordAlignment.isSameForm(x, y)
                    ? FormChange.wordClass(x).equals(FormChange.wordClass(y))
                            || (Roles.CONTENT.contains(x.pos()) && a.likeness(word, c, at + word - link.from()) > 0)
                    : FormChange.links(x, y) && isSameWord(x, y);
            if (!same) {
                return false;
            }
        }
        return true;
    }

    /** Where the new words begin or end otherwise than the old ones did, C must go on as A does. */
    private boolean fitsAt(Link link, int at) {
        int end = at + link.to() - link.from();
        int left = a.likeness(link.from() - 1, c, at - 1);
        int right = a.likeness(link.to(), c, end);
        boolean leftIsAlike = a.isWithinPhrase(link.from()) == c.isWithinPhrase(at);
        boolean rightIsAlike = a.isWithinPhrase(link.to()) == c.isWithinPhrase(end);
        if (link.newFrom() == link.newTo()) {
            return a.isWithinPhrase(link.to()) ? rightIsAlike : left + right > 0;
        }
        return sideFits(link.from(), link.newFrom(), leftIsAlike, left)
                && sideFits(link.to() - 1, link.newTo() - 1, rightIsAlike, right);
    }

    private boolean sideFits(int oldWord, int newWord, boolean phraseIsAlike, int neighbour) {
        if (a.reading(oldWord).pos().equals(b.reading(newWord).pos())) {
            return true;
        }
        boolean sameRole =
                a.role(oldWord).equals(b.role(newWord)) && !a.role(oldWord).equals("VERB");
        return phraseIsAlike && (sameRole || neighbour >= Roles.SAME_CLASS);
    }

    /** B's words, inflected as C's are beside A's; or null if one cannot be. */
    private @Nullable List<Word> newWordsAt(Link link, int at) {
        List<Word> words = Placement.copies(b.words(link.newFrom(), link.newTo()));
        for (int word = link.from(); word < link.to(); word++) {
            FormChange change = new FormChange(a.reading(word), c.reading(at + word - link.from()));
            boolean looksSame = WordAlignment.isSameForm(change.from(), change.to());
            int follower = firstOfClass(words, change.from());
            if (follower < 0 && !looksSame && !words.isEmpty() && carriesMeaning(change)) {
                return null;
            } else if (follower >= 0
                    && !change.from().features().equals(change.to().features())) {
                Reading old = readLike(words.get(follower).reading(), change.from());
                List<Reading> forms = change.usualFormsOf(old, language.lexicon());
                if (!forms.isEmpty()) {
                    words.set(follower, words.get(follower).as(forms.get(0)));
                } else if (!old.features().hasAll(change.gained())
                        && (looksSame ? change.gained().tagNamed("VerbForm") != null : carriesMeaning(change))) {
                    return null;
                }
            }
        }
        if (!words.isEmpty()) { // The last new word stays joined to what the old one was: "Tom's" becomes "Mary's".
            Word last = words.remove(words.size() - 1);
            int token = c.words(at, c.size()).get(link.to() - link.from() - 1).token();
            words.add(new Word(last.written(), last.reading(), token, false, last.touchesLeft(), last.touchesRight()));
        }
        return words;
    }

    /** A word read with just the model's features, if its form allows that. The tagger may have chosen others. */
    private Reading readLike(Reading word, Reading model) {
        return language.lexicon().readings(word.form()).stream()
                .filter(other -> other.sharesLemmaWith(word) && other.features().equals(model.features()))
                .findFirst()
                .orElse(word);
    }

    /** Whether a change must not be lost. That of an article may be, and so may the case of "him" but not of "his". */
    private static boolean carriesMeaning(FormChange change) {
        return Roles.CONTENT.contains(FormChange.wordClass(change.from()))
                || change.to().is("Case=Gen");
    }

    private static int firstOfClass(List<Word> words, Reading model) {
        for (int i = 0; i < words.size(); i++) {
            if (FormChange.wordClass(words.get(i).reading()).equals(FormChange.wordClass(model))) {
                return i;
            }
        }
        return -1;
    }

    /** If a phrase of A loses an adjective or an adverb, a phrase of C may lose its own. */
    private List<Placement> removalsOfModifiers(Link link) {
        String pos = a.reading(link.from()).pos();
        List<Placement> found = new ArrayList<>();
        if (link.to() == link.from() + 1 && (pos.equals("ADJ") || pos.equals("ADV")) && a.isWithinPhrase(link.to())) {
            for (int at = 0; at < c.size(); at++) {
                if (c.reading(at).pos().equals(pos)
                        && c.isWithinPhrase(at + 1)
                        && a.likeness(link.to(), c, at + 1) >= Roles.SAME_CLASS) {
                    found.add(new Placement(at, at + 1, List.of(), points(link, at, at + 1)));
                }
            }
        }
        return found;
    }

    /** The word of C that has the role of a word that A loses, replaced by one that is related to it in the same way. */
    List<Placement> byMeaning(Link link) {
        if (link.to() != link.from() + 1
                || link.newTo() != link.newFrom() + 1
                || !Roles.CONTENT.contains(a.reading(link.from()).pos())) {
            return List.of();
        }
        Reading old = a.reading(link.from());
        int best = -1;
        int mostPoints = 0;
        for (int at = 0; at < c.size(); at++) {
            boolean standsAlike = a.likeness(link.from() - 1, c, at - 1) > 0 && a.likeness(link.to(), c, at + 1) > 0;
            if (standsAlike && c.reading(at).pos().equals(old.pos()) && points(link, at, at + 1) > mostPoints) {
                best = at;
                mostPoints = points(link, at, at + 1);
            }
        }
        return best < 0
                ? List.of()
                : Placement.related(
                                language,
                                old,
                                b.reading(link.newFrom()),
                                c.sentence.words().get(best),
                                best)
                        .stream()
                        .toList();
    }
}
