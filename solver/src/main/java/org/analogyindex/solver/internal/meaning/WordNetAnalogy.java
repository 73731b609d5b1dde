package org.analogyindex.solver.internal.meaning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.solver.internal.meaning.WordNet.Address;
import org.analogyindex.solver.internal.meaning.WordNet.Synset;
import org.analogyindex.solver.internal.meaning.WordNetLinks.Link;
import org.analogyindex.solver.internal.meaning.WordNetLinks.Relation;

/**
 * Follows from C the relation that leads from A to B in WordNet. Each way that it can be followed gets a weight, for how
 * usual its sense of C is and how much it resembles A's way. An answer is sure only if it outweighs the others.
 */
record WordNetAnalogy(WordNetLinks links) {
    /** The divisor for each kind of B that D is not. So {@code France : Paris :: Spain} picks the capital of all cities. */
    private static final double PER_KIND_OF_B = 4;

    private static final double PER_KIND_OF_A = 1.5;
    private static final double SAME_AFFIX = 10;
    private static final double SAME_START = 1.5;
    private static final double OTHER_PART_OF_SPEECH = 0.2;

    /** A link between things counts less than one between words, so {@code Canadian} is read as an adjective. */
    private static final double LINK_OF_THINGS = 0.01;

    /** How many times the weight of its rival a sure answer has. */
    private static final double SURE_LEAD = 2;

    /** An opposite of a rarer sense, such as {@code idle} for {@code run}, is not what people mean. */
    private static final double USUAL_SHARE = 0.15;

    /** The uses in WordNet's tagged corpus below which an adjective, such as {@code beauteous}, is seldom the one meant. */
    private static final double RARE_BELOW = 4;

    private static final double UNSURE = 0.4;

    /** A word, with the sums over its links and the weightiest of them. */
    private static final class Candidate {
        final Link link;
        final boolean sameAffix;
        double weight;
        double share;

        Candidate(Link link, boolean sameAffix) {
            this.link = link;
            this.sameAffix = sameAffix;
        }
    }

    /** The possible answers, best first. {@code opposite} says that A and B are known to be opposites. */
    List<RelatedWord> answers(String a, String b, String c, boolean opposite) {
        List<Link> models = opposite ? links.opposing(a, b) : links.between(a, b);
        Map<String, Candidate> byWord = new LinkedHashMap<>();
        for (Relation relation : Relation.values()) {
            List<Link> alike = models.stream()
                    .filter(model -> model.relation() == relation)
                    .toList();
            boolean known = opposite && relation == Relation.OPPOSITE;
            for (Link link : alike.isEmpty() && !known ? List.<Link>of() : links.from(c, relation)) {
                String d = WordTest.lower(link.word());
                if (relation == Relation.QUALITY && (a.charAt(0) == b.charAt(0)) != (c.charAt(0) == d.charAt(0))) {
                    continue; // "deep : depth :: long" asks for "length", and not for "duration".
                }
                boolean sameAffix = !link.from().isName() && sameAffix(a, b, c, d);
                double likeness = known ? OTHER_PART_OF_SPEECH * USUAL_SHARE : 0;
                for (Link model : alike) {
                    likeness = Math.max(likeness, model.share() * likeness(model, link, sameAffix));
                }
                if (likeness > 0) {
                    Candidate candidate = byWord.computeIfAbsent(link.word(), word -> new Candidate(link, sameAffix));
                    candidate.weight += link.share() * likeness * (sameAffix ? SAME_AFFIX : 1) * commonness(link, c);
                    candidate.share += link.share();
                }
            }
        }
        List<Candidate> ranked = new ArrayList<>(byWord.values());
        ranked.sort(Comparator.comparingDouble(candidate -> -candidate.weight));
        List<RelatedWord> answers = new ArrayList<>();
        for (Candidate candidate : ranked) {
            Link link = candidate.link;
            boolean fair = candidate.weight * SAME_AFFIX * SURE_LEAD >= ranked.get(0).weight;
            if (fair && !link.word().contains("_") && !link.word().equalsIgnoreCase(c)) {
                double confidence = leads(candidate, ranked) ? confidence(candidate) : UNSURE;
                answers.add(new RelatedWord(link.word(), confidence, Evidence.WORDNET, link.relation().label));
            }
        }
        return answers;
    }

    /** Of {@code French} and {@code Gallic}, people mean the commoner; of {@code Thai} and {@code Tai}, the one spelt like C. */
    private double commonness(Link link, String c) {
        if (link.relation() != Relation.DERIVED && link.relation() != Relation.PERTAINING) {
            return 1;
        }
        return Math.sqrt(links.uses(link.word())) * (link.word().regionMatches(true, 0, c, 0, 2) ? SAME_START : 1);
    }

    private double likeness(Link model, Link link, boolean sameAffix) {
        boolean sameParts = model.from().pos() == link.from().pos()
                && model.to().pos() == link.to().pos();
        if (link.relation() == Relation.OPPOSITE || link.relation() == Relation.QUALITY) {
            return sameParts ? 1 : OTHER_PART_OF_SPEECH;
        }
        boolean sameTopic =
                model.to().pos() != 'n' || model.to().topic() == link.to().topic();
        boolean topicMatters = link.relation() == Relation.DERIVED
                ? !sameAffix && isConcrete(model, link)
                : link.to().isName();
        if (!sameParts || model.from().isName() != link.from().isName() || (topicMatters && !sameTopic)) {
            return 0;
        }
        if (link.relation().joinsWords()) {
            return sameTopic ? 1 : OTHER_PART_OF_SPEECH;
        }
        return LINK_OF_THINGS
                / Math.pow(PER_KIND_OF_B, lackedKinds(model.to(), link.to()))
                / Math.pow(PER_KIND_OF_A, lackedKinds(model.from(), link.from()));
    }

    /** Whether either derived word is a person or a tool. Acts, states and qualities are too near to tell apart. */
    private static boolean isConcrete(Link model, Link link) {
        List<Integer> artifactAndPerson = List.of(6, 18);
        return artifactAndPerson.contains(model.to().topic())
                || artifactAndPerson.contains(link.to().topic());
    }

    /** How many of the first's kinds the second is not. */
    private double lackedKinds(Synset first, Synset second) {
        Set<Address> kinds = links.wordNet().kinds(second);
        int lacked = 0;
        for (Address kind : links.wordNet().kinds(first)) {
            lacked += kinds.contains(kind) ? 0 : 1;
        }
        return lacked;
    }

    /** Whether both pairs add or drop a prefix, or else keep a stem and end alike. */
    private static boolean sameAffix(String a, String b, String c, String d) {
        if (b.endsWith(a) || a.endsWith(b)) {
            return b.endsWith(a) ? d.endsWith(c) : c.endsWith(d);
        }
        return a.regionMatches(0, b, 0, 2)
                && c.regionMatches(0, d, 0, 2)
                && d.regionMatches(d.length() - 2, b, b.length() - 2, 2);
    }

    /** Whether it is first, and well ahead of every word that means something else. */
    private static boolean leads(Candidate candidate, List<Candidate> ranked) {
        for (Candidate other : ranked.subList(1, ranked.size())) {
            if (candidate.link.to().placeOf(other.link.word()) == 0 && other.weight * SURE_LEAD > candidate.weight) {
                return false;
            }
        }
        return ranked.indexOf(candidate) == 0;
    }

    private double confidence(Candidate candidate) {
        Link link = candidate.link;
        boolean rareAdjective = link.to().pos() == 'a' && !link.from().isName() && links.uses(link.word()) < RARE_BELOW;
        return switch (link.relation()) {
            case OPPOSITE -> candidate.sameAffix ? 0.95 : candidate.share >= USUAL_SHARE ? 0.85 : UNSURE;
            case DERIVED, PERTAINING ->
                rareAdjective ? UNSURE : candidate.sameAffix || link.from().isName() ? 0.92 : 0.8;
            case QUALITY -> candidate.share >= USUAL_SHARE ? 0.8 : UNSURE;
            default -> 0.92;
        };
    }
}
