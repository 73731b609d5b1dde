package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.grammar.Grammar;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;

/**
 * One account of how A becomes B: some of the grammar's changes, and whatever still differs after them.
 *
 * @param changed A with those changes made
 * @param cost 1 for each change, and the {@link WordAlignment}'s cost of the rest
 */
record Explanation(List<Change> changes, Analysis changed, int cost) {
    private static final int MOST_CHANGES = 3;

    /** So many of the accounts with some number of changes are extended by another. */
    private static final int WIDTH = 3;

    /** Changes that leave more than this unexplained have brought A nearer to B by chance. */
    private static final int MOST_LEFT = 12;

    private static final int OTHER_THINGS = 2;

    /** No change of grammar consists only in adding or removing such words. */
    private static final Set<String> NO_GRAMMAR = Set.of("NOUN", "PROPN", "ADJ", "SCONJ", "NUM");

    /** The accounts in which each change brings A nearer to B. The one with no change is among them. */
    static List<Explanation> all(Grammar grammar, Analysis a, Analysis b) {
        WordAlignment plain = WordAlignment.of(a, b);
        List<Explanation> all = new ArrayList<>(List.of(new Explanation(List.of(), a, plain.cost())));
        List<Explanation> last = mayBeGrammar(plain, a, b) && !areAboutOtherThings(a, b) ? List.copyOf(all) : List.of();
        for (int count = 1; count <= MOST_CHANGES && !last.isEmpty(); count++) {
            List<Explanation> next = new ArrayList<>();
            for (Explanation shorter : last) {
                if (count == 1 || mayBeGrammar(WordAlignment.of(shorter.changed, b), shorter.changed, b)) {
                    shorter.extend(grammar, b, next);
                }
            }
            next.sort(Comparator.comparingInt(Explanation::cost));
            last = next.subList(0, Math.min(WIDTH, next.size()));
            last.stream()
                    .filter(each -> each.cost - each.changes.size() <= MOST_LEFT)
                    .forEach(all::add);
            if (!last.isEmpty() && last.get(0).cost == count) {
                break; // Nothing remains to be explained.
            }
        }
        return all;
    }

    private void extend(Grammar grammar, Analysis b, List<Explanation> found) {
        List<Reading> lost = Multisets.minus(changed.readings(), b.readings());
        List<Reading> gained = Multisets.minus(b.readings(), changed.readings());
        for (Change change : grammar.changes()) {
            for (Analysis result :
                    change.effect().mayBePartOf(lost, gained) ? change.apply(changed) : List.<Analysis>of()) {
                int total = changes.size() + 1 + WordAlignment.cost(result, b);
                if (total < cost) {
                    List<Change> longer = new ArrayList<>(changes);
                    longer.add(change);
                    found.add(new Explanation(longer, result, total));
                }
            }
        }
    }

    /** Whether each sentence has several words of content that the other lacks. Grammar then explains little but by chance. */
    private static boolean areAboutOtherThings(Analysis a, Analysis b) {
        return ownWords(a, b) >= OTHER_THINGS && ownWords(b, a) >= OTHER_THINGS;
    }

    private static long ownWords(Analysis sentence, Analysis other) {
        List<String> lemmas = other.readings().stream().map(Reading::lemma).toList();
        return sentence.readings().stream()
                .filter(word -> Roles.hasContent(word) && !lemmas.contains(word.lemma()))
                .count();
    }

    private static boolean mayBeGrammar(WordAlignment alignment, Analysis a, Analysis b) {
        for (WordAlignment.Link link : alignment.links()) {
            List<Word> words = new ArrayList<>(a.words().subList(link.from(), link.to()));
            words.addAll(b.words().subList(link.newFrom(), link.newTo()));
            boolean hasName =
                    words.stream().anyMatch(word -> word.reading().pos().equals("PROPN"));
            if (link.kind() == WordAlignment.Kind.INFLECTED
                    || (link.kind() != WordAlignment.Kind.KEPT
                            && !(hasName && words.size() == 2)
                            && !words.stream()
                                    .allMatch(word ->
                                            NO_GRAMMAR.contains(word.reading().pos())))) {
                return true;
            }
        }
        return false;
    }

    /** Whether named changes leave nothing to be explained. */
    boolean isComplete() {
        return !changes.isEmpty() && cost == changes.size();
    }

    /** What the changes make of another sentence. */
    List<Analysis> applyTo(Analysis sentence) {
        List<Analysis> results = List.of(sentence);
        for (Change change : changes) {
            results = results.stream()
                    .flatMap(each -> change.apply(each).stream())
                    .toList();
        }
        return results;
    }
}
