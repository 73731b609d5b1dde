package org.analogyindex.solver.internal.lemmas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.lexicon.internal.grammar.Grammar;
import org.analogyindex.lexicon.internal.grammar.PhrasePattern;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;

/**
 * A sentence with the role of each word: the kind of phrase that it is in, or else its part of speech. A <i>gap</i> is the
 * place before a word, and has that word's number.
 */
final class Roles {
    // How alike two words are, in points. The places before the first word and after the last count as one lemma.
    static final int SAME_ROLE = 2;
    static final int SAME_CLASS = 3;
    static final int SAME_LEMMA = 4;
    static final int SAME_FORM = 5;

    static final String THING = "ThingPhrase";
    static final String QUALITY = "QualityPhrase";

    /** The patterns of that name in {@code solving.txt} make the phrases. Where two start at a word, the first counts. */
    private static final List<String> PHRASES = List.of("TimePhrase", THING, QUALITY);

    static final Set<String> CONTENT = Set.of("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM");

    private static final String EDGE = "";

    /** The points for being on the same side of the first finite verb, as two subjects are. */
    private static final int SAME_SIDE = 3;

    final Analysis sentence;
    private final String[] roles;
    private final boolean[] withinPhrase;
    private final int end;
    private final int firstVerb;

    Roles(Analysis sentence, Grammar grammar) {
        this.sentence = sentence;
        int size = sentence.size();
        end = size > 1 && FinalMarks.isFinal(sentence.reading(size - 1).form().charAt(0)) ? size - 1 : size;
        int verb = 0;
        while (verb < size && !isFinite(verb)) {
            verb++;
        }
        firstVerb = verb;
        roles = new String[size];
        withinPhrase = new boolean[size + 1];
        List<PhrasePattern> patterns = new ArrayList<>();
        PHRASES.forEach(name -> patterns.add(grammar.pattern(name)));
        for (int word = 0; word < size; ) {
            word = markPhraseAt(word, patterns);
        }
    }

    private int markPhraseAt(int word, List<PhrasePattern> patterns) {
        for (int kind = 0; kind < patterns.size(); kind++) {
            int after = patterns.get(kind).endOfMatchAt(sentence, word);
            if (after > word) {
                Arrays.fill(roles, word, after, PHRASES.get(kind));
                Arrays.fill(withinPhrase, word + 1, after, true);
                return after;
            }
        }
        roles[word] = FormChange.wordClass(sentence.reading(word));
        return word + 1;
    }

    int size() {
        return sentence.size();
    }

    Reading reading(int word) {
        return sentence.reading(word);
    }

    List<Word> words(int from, int to) {
        return sentence.words().subList(from, to);
    }

    /** Whether a place is before the first word, or after the last that is no final mark. */
    boolean isEdge(int word) {
        return word < 0 || word >= end;
    }

    String role(int word) {
        return isEdge(word) ? EDGE : roles[word];
    }

    boolean isFinite(int word) {
        return sentence.reading(word).is("VerbForm=Fin");
    }

    /** Whether both are questions or neither is, and both have a finite verb or neither has. */
    boolean isOfOneKindWith(Roles other) {
        return asks() == other.asks() && (firstVerb == size()) == (other.firstVerb == other.size());
    }

    private boolean asks() {
        return reading(size() - 1).form().equals("?");
    }

    boolean isWithinPhrase(int gap) {
        return withinPhrase[gap];
    }

    boolean isPhrase(int word) {
        return PHRASES.contains(roles[word]);
    }

    /** The gap after the phrase that starts at a word, or after the word if it starts none. */
    int endOfPhrase(int word) {
        int gap = word + 1;
        while (withinPhrase[gap]) {
            gap++;
        }
        return gap;
    }

    /** Whether so many words from a place are written as those from a place in another sentence are. */
    boolean hasWordsOf(int from, Roles other, int otherFrom, int length) {
        return from + length <= size()
                && otherFrom + length <= other.size()
                && IntStream.range(0, length)
                        .allMatch(i -> WordAlignment.isSameForm(reading(from + i), other.reading(otherFrom + i)));
    }

    static boolean hasContent(Reading reading) {
        return CONTENT.contains(reading.pos());
    }

    /** How alike a word of this sentence and one of another are. Either may be an edge. */
    int likeness(int word, Roles other, int otherWord) {
        if (isEdge(word) || other.isEdge(otherWord)) {
            return isEdge(word) && other.isEdge(otherWord) && (word < 0) == (otherWord < 0) ? SAME_LEMMA : 0;
        }
        Reading x = reading(word);
        Reading y = other.reading(otherWord);
        if (FormChange.links(x, y)) {
            return x.form().equals(y.form()) ? SAME_FORM : SAME_LEMMA;
        } else if (x.pos().equals(y.pos()) && isFinite(word) == other.isFinite(otherWord)) {
            return SAME_CLASS;
        }
        return roles[word].equals(other.roles[otherWord]) || (isQuality(x) && isQuality(y)) ? SAME_ROLE : 0;
    }

    static boolean isQuality(Reading reading) {
        return reading.pos().equals("ADJ") || reading.is("VerbForm=Part");
    }

    /** How alike the surroundings of a stretch of this sentence, and of a stretch of another, are. */
    int likenessAround(int from, int to, Roles other, int otherFrom, int otherTo) {
        return likeness(from - 1, other, otherFrom - 1)
                + likeness(to, other, otherTo)
                + ((from <= firstVerb) == (otherFrom <= other.firstVerb) ? SAME_SIDE : 0)
                + (withinPhrase[from] == other.withinPhrase[otherFrom] ? 1 : 0)
                + (withinPhrase[to] == other.withinPhrase[otherTo] ? SAME_ROLE : 0);
    }
}
