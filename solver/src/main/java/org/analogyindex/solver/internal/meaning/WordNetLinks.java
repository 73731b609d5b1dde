package org.analogyindex.solver.internal.meaning;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.solver.internal.meaning.WordNet.Address;
import org.analogyindex.solver.internal.meaning.WordNet.Pointer;
import org.analogyindex.solver.internal.meaning.WordNet.Sense;
import org.analogyindex.solver.internal.meaning.WordNet.Synset;

/** The ways from a word to others in WordNet that an analogy can rest on. All words are given in lower case. Thread-safe. */
record WordNetLinks(WordNet wordNet) {
    /** How much a synset's later words count beside its first, which is the usual one. */
    private static final double SYNONYM_SHARE = 0.1;

    /** The relations, with the pointer that each follows. */
    enum Relation {
        OPPOSITE("!", "opposite"),
        DERIVED("+", "derived word"),
        /** From {@code solar} to {@code sun}, and from {@code softly} to {@code soft}. */
        BASE("\\", "base word"),
        PERTAINING("", "adjective or adverb"),
        /** From {@code wide} to {@code width}. */
        QUALITY("=", "adjective and its quality"),
        WHOLE("#p", "part and whole"),
        PART("%p", "whole and part"),
        GROUP("#m", "member and group"),
        MEMBER("%m", "group and member");

        final String symbol;
        final String label;

        Relation(String symbol, String label) {
            this.symbol = symbol;
            this.label = label;
        }

        boolean joinsWords() {
            return compareTo(PERTAINING) <= 0;
        }
    }

    /** @param share how usual this sense of the first word is, and the other word for its own sense */
    record Link(Relation relation, Synset from, Synset to, String word, double share) {}

    List<Link> from(String word, Relation relation) {
        List<Link> links = new ArrayList<>();
        for (Sense sense : wordNet.senses(word)) {
            if (relation == Relation.PERTAINING) {
                addPertaining(word, sense, links);
            } else if (relation.joinsWords()) {
                addWords(word, sense, relation, links);
            } else if (relation == Relation.QUALITY
                    ? sense.synset().pos() == 'a'
                    : sense.synset().isName()) {
                // For common things, WordNet's wholes and groups are those of science: a petal is part of a corolla.
                addSynsets(sense, relation, links);
            }
        }
        return links;
    }

    private void addWords(String word, Sense sense, Relation relation, List<Link> links) {
        Synset from = sense.synset();
        int place = from.placeOf(word);
        for (Pointer pointer : from.pointers()) {
            if (pointer.symbol().equals(relation.symbol) && pointer.fromWord() == place) {
                Synset to = wordNet.synset(pointer.target());
                links.add(new Link(relation, from, to, to.words().get(pointer.toWord() - 1), sense.share()));
            }
        }
    }

    private void addPertaining(String word, Sense sense, List<Link> links) {
        Synset from = sense.synset();
        for (Address address : wordNet.pertainingTo(from.address())) {
            Synset to = wordNet.synset(address);
            for (Pointer back : to.pointers()) {
                // The names of one place share its adjective, but "quick" does not share the adverb of "speedy".
                if (back.symbol().equals(Relation.BASE.symbol)
                        && back.target().equals(from.address())
                        && (from.isName() || back.toWord() == from.placeOf(word))) {
                    int place = Math.max(1, back.fromWord());
                    double share = sense.share() * (back.toWord() == from.placeOf(word) ? 1 : SYNONYM_SHARE);
                    links.add(new Link(Relation.PERTAINING, from, to, to.words().get(place - 1), share));
                }
            }
        }
    }

    private void addSynsets(Sense sense, Relation relation, List<Link> links) {
        Synset from = sense.synset();
        for (Synset to : wordNet.follow(from, relation.symbol)) {
            addSynonyms(relation, from, to, sense.share(), links);
            if (relation == Relation.WHOLE) { // Munich is in Bavaria, and so in Germany.
                for (Synset larger : wordNet.follow(to, relation.symbol)) {
                    addSynonyms(relation, from, larger, sense.share() / 3, links);
                }
            }
        }
    }

    private static void addSynonyms(Relation relation, Synset from, Synset to, double share, List<Link> links) {
        for (int i = 0; i < to.words().size(); i++) {
            links.add(new Link(relation, from, to, to.words().get(i), i == 0 ? share : share * SYNONYM_SHARE));
        }
    }

    /** The links from one word to another. Opposites may be so through similar words, as {@code huge} and {@code tiny} are. */
    List<Link> between(String first, String second) {
        List<Link> links = new ArrayList<>();
        for (Relation relation : Relation.values()) {
            for (Link link : relation == Relation.OPPOSITE ? opposing(first, second) : from(first, relation)) {
                if (link.word.equalsIgnoreCase(second) || (link.to.isName() && link.to.placeOf(second) > 0)) {
                    links.add(link);
                }
            }
        }
        return links;
    }

    List<Link> opposing(String first, String second) {
        List<Link> links = new ArrayList<>();
        List<Sense> others = wordNet.senses(second);
        for (Sense sense : wordNet.senses(first)) {
            for (Synset opposite : wordNet.follow(head(sense.synset()), Relation.OPPOSITE.symbol)) {
                for (Sense other : others) {
                    if (head(other.synset()).address().equals(opposite.address())) {
                        links.add(new Link(Relation.OPPOSITE, sense.synset(), other.synset(), second, sense.share()));
                    }
                }
            }
        }
        return links;
    }

    private Synset head(Synset synset) {
        return synset.satellite() ? wordNet.follow(synset, "&").get(0) : synset;
    }

    /** How common a word is. */
    double uses(String word) {
        return wordNet.senses(WordTest.lower(word)).stream()
                .mapToDouble(Sense::uses)
                .sum();
    }

    boolean knows(String word) {
        return !wordNet.senses(word).isEmpty();
    }

    /** Whether a word is linked to another, or defined by it: {@code jobless} is "not having a job". */
    boolean explains(String base, String derived) {
        for (Sense sense : wordNet.senses(derived)) {
            for (String used : sense.synset().definition().split("[^a-z]+", -1)) {
                if (used.startsWith(base) && used.length() <= base.length() + "ing".length() && !used.equals(derived)) {
                    return true;
                }
            }
        }
        return !between(base, derived).isEmpty();
    }
}
