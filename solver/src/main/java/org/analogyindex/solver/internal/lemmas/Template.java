package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.solver.internal.meaning.RelatedWord;
import org.jspecify.annotations.Nullable;

/**
 * B as a pattern in which C's words take the places of A's. It needs an A and a C that are built alike, phrase for phrase.
 * B may then move, repeat, inflect or drop their words: {@code This is my book : This book is mine}. Not thread-safe.
 */
final class Template {
    private final Language language;
    private final Roles a;
    private final Roles b;
    private final Roles c;
    private final List<Slot> slots = new ArrayList<>();

    /** For each word of B: what D has for it, or null if it is new in B. */
    private final List<@Nullable List<Word>> filled = new ArrayList<>();

    private final Set<Slot> used = new HashSet<>();
    private final List<RelatedWord> related = new ArrayList<>();

    /** A word of A and its counterpart in C; or two phrases that are built differently, and so can only move as wholes. */
    private record Slot(int from, int to, List<Word> inC) {
        boolean isWord() {
            return to == from + 1 && inC.size() == 1;
        }
    }

    /**
     * D, before its words are made to agree.
     *
     * @param related the relations of meaning or affix that gave some of its words
     * @param dropsWords whether it lacks words of C that are not A's
     */
    record Filling(List<Word> d, List<RelatedWord> related, boolean dropsWords) {}

    private Template(Language language, Roles a, Roles b, Roles c) {
        this.language = language;
        this.a = a;
        this.b = b;
        this.c = c;
    }

    static Optional<Filling> fill(Language language, Roles a, Roles b, Roles c, boolean mayUseMeaning) {
        Template template = new Template(language, a, b, c);
        return a.isOfOneKindWith(c) && template.findSlots() && template.fillFromSlots()
                ? template.completed(mayUseMeaning)
                : Optional.empty();
    }

    private boolean findSlots() {
        int inA = 0;
        int inC = 0;
        while (inA < a.size() && inC < c.size()) {
            int endInA = a.endOfPhrase(inA);
            int endInC = c.endOfPhrase(inC);
            if (areAlike(inA, inC, endInA - inA) && endInA - inA == endInC - inC) {
                for (int i = 0; inA + i < endInA; i++) {
                    slots.add(new Slot(inA + i, inA + i + 1, c.words(inC + i, inC + i + 1)));
                }
            } else if (a.isPhrase(inA) && a.role(inA).equals(c.role(inC))) {
                slots.add(new Slot(inA, endInA, c.words(inC, endInC)));
            } else {
                return false;
            }
            inA = endInA;
            inC = endInC;
        }
        return inA == a.size() && inC == c.size();
    }

    private boolean areAlike(int inA, int inC, int length) {
        return inC + length <= c.size()
                && IntStream.range(0, length).allMatch(i -> areAlike(a.reading(inA + i), c.reading(inC + i)));
    }

    private static boolean areAlike(Reading x, Reading y) {
        if (WordAlignment.isSameForm(x, y)
                || (Roles.isQuality(x) && Roles.isQuality(y))
                || (x.is("PronType=Int") && y.is("PronType=Int"))) {
            return true;
        }
        // "Is" and "can" are both auxiliaries, but they are not used alike.
        return x.pos().equals(y.pos())
                && Objects.equals(
                        x.features().tagNamed("VerbForm"), y.features().tagNamed("VerbForm"))
                && (!x.pos().equals("AUX") || x.lemma().equals(y.lemma()) || (x.is("Modal") && y.is("Modal")));
    }

    /** Words that B has just as A does come first, so that an inflected word is traced to one that is left over. */
    private boolean fillFromSlots() {
        Slot last = null;
        while (filled.size() < b.size()) {
            last = slotWrittenAt(filled.size(), last);
            filled.add(last == null ? null : inCaseOf(b.reading(filled.size()), last));
            if (last != null) {
                used.add(last);
                filled.addAll(Collections.nCopies(last.to - last.from - 1, List.of()));
            }
        }
        for (int at = 0; at < b.size(); at++) {
            if (filled.get(at) == null && !fillInflected(at)) {
                return false;
            }
        }
        return 2 * used.size() >= slots.size() - 1;
    }

    /** A word of A may be in another case in B and not show it, as "you" does not. C's word may have to. */
    private List<Word> inCaseOf(Reading inB, Slot slot) {
        String wanted = inB.features().tagNamed("Case");
        Word word = slot.inC.get(0);
        return wanted == null || !slot.isWord() || a.reading(slot.from).is(wanted)
                ? slot.inC
                : language.lexicon().inflect(word.reading(), Features.of(wanted)).stream()
                        .findFirst()
                        .map(form -> List.of(word.as(form)))
                        .orElse(slot.inC);
    }

    /** Of several, such as two of "the", it is the one that has the same neighbour as in A, or else an unused one. */
    private @Nullable Slot slotWrittenAt(int at, @Nullable Slot before) {
        return slots.stream()
                .filter(slot -> a.hasWordsOf(slot.from, b, at, slot.to - slot.from))
                .max(Comparator.comparingInt(slot -> (used.contains(slot) ? 0 : 3)
                        + (a.hasWordsOf(slot.from, b, at, slot.to - slot.from + 1) ? 2 : 0)
                        + (before != null && before.to == slot.from ? 1 : 0)))
                .orElse(null);
    }

    /** False if the word is a form of one of A's, and C's has no such form. */
    private boolean fillInflected(int at) {
        Reading inB = b.reading(at);
        List<Slot> words = slots.stream()
                .filter(Slot::isWord)
                .sorted(Comparator.comparing(used::contains))
                .toList();
        for (Slot slot : words) {
            if (Pronouns.areOfOnePerson(a.reading(slot.from), inB)) {
                return fill(at, slot, Pronouns.inPersonOf(inB, slot.inC.get(0).reading(), language.lexicon()));
            }
        }
        // The tagger may have misread a word, so B's other readings are tried as well.
        for (Reading to : Stream.concat(Stream.of(inB), language.lexicon().readings(inB.form()).stream())
                .toList()) {
            for (Slot slot : words) {
                Reading from = a.reading(slot.from);
                if (FormChange.links(from, to)
                        && (!used.contains(slot) || from.pos().equals("NOUN"))) {
                    return fill(
                            at,
                            slot,
                            inflected(new FormChange(from, to), slot.inC.get(0).reading()));
                }
            }
        }
        return true;
    }

    private List<Reading> inflected(FormChange change, Reading word) {
        if (WordAlignment.isSameForm(change.from(), word)) {
            return List.of(change.to());
        }

        // A tense that only C has must not be lost, as it would be in an infinitive.
        String tense = word.features().tagNamed("Tense");
        return change.usualFormsOf(word, language.lexicon()).stream()
                .filter(form -> tense == null || change.from().is(tense) || form.is(tense))
                .toList();
    }

    private boolean fill(int at, Slot slot, List<Reading> forms) {
        used.add(slot);
        forms.stream()
                .findFirst()
                .ifPresent(form -> filled.set(at, List.of(slot.inC.get(0).as(form))));
        return !forms.isEmpty();
    }

    /** Where C differs from A in a word that B lacks, that word is dropped if nothing replaces it, and else needs meaning. */
    private Optional<Filling> completed(boolean mayUseMeaning) {
        List<Slot> lost = new ArrayList<>(slots);
        lost.removeIf(slot -> used.contains(slot) || isSameInC(slot));
        List<Integer> fresh = new ArrayList<>();
        IntStream.range(0, b.size()).filter(at -> filled.get(at) == null).forEach(fresh::add);
        boolean asksForThem = fresh.stream().anyMatch(at -> b.reading(at).is("PronType=Int"));
        boolean drops = !lost.isEmpty()
                && (asksForThem
                        || fresh.stream().allMatch(at -> lost.stream().noneMatch(slot -> mayReplace(at, slot))));
        for (Slot slot : drops ? List.<Slot>of() : lost) {
            if (!mayUseMeaning || lost.size() > 2 || !slot.isWord() || !fillByMeaning(slot, fresh)) {
                return Optional.empty();
            }
        }
        List<Word> words = new ArrayList<>();
        for (int at = 0; at < b.size(); at++) {
            words.addAll(Objects.requireNonNullElse(filled.get(at), Placement.copies(b.words(at, at + 1))));
        }
        return Optional.of(new Filling(words, related, drops));
    }

    /** An article or a mark counts as the same, since it says nothing that D could lack. */
    private boolean isSameInC(Slot slot) {
        Reading word = a.reading(slot.from);
        return slot.isWord()
                && (WordAlignment.isSameForm(word, slot.inC.get(0).reading())
                        || word.pos().equals("PUNCT")
                        || (word.pos().equals("DET")
                                && FormChange.links(word, slot.inC.get(0).reading())));
    }

    private boolean mayReplace(int at, Slot slot) {
        return Roles.hasContent(b.reading(at)) || b.role(at).equals(a.role(slot.from));
    }

    /** The new word that replaces A's is one with its stem, or else the nearest of its class. */
    private boolean fillByMeaning(Slot slot, List<Integer> fresh) {
        Reading old = a.reading(slot.from);
        Integer at = fresh.stream()
                .filter(each -> Roles.hasContent(old)
                        && (sharesStem(old, b.reading(each)) || areRelatable(old, b.reading(each))))
                .min(Comparator.comparing((Integer each) -> !sharesStem(old, b.reading(each)))
                        .thenComparing(each -> Math.abs(each - slot.from)))
                .orElse(null);
        Placement found = at == null
                ? null
                : Placement.related(language, old, b.reading(at), slot.inC.get(0), 0)
                        .orElse(null);
        if (at == null || found == null) {
            return false;
        }
        fresh.remove(at);
        filled.set(at, found.words());
        return related.add(Objects.requireNonNull(found.related()));
    }

    private static boolean sharesStem(Reading x, Reading y) {
        return x.lemma().regionMatches(true, 0, y.lemma(), 0, LemmaSolver.SHORTEST_STEM);
    }

    /** A name may also be related to an adjective or a noun, as "France" is to "French". */
    private static boolean areRelatable(Reading x, Reading y) {
        return x.pos().equals(y.pos())
                || (x.pos().equals("PROPN") && Character.isUpperCase(y.form().charAt(0)));
    }
}
