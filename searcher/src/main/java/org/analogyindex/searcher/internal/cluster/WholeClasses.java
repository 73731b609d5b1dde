package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;

/** Rebuilds whole classes, long sides included, from the postings of one token and a signature lookup for each. */
final class WholeClasses {
    private static final Comparator<RatioClass> LARGEST_FIRST =
            Comparator.comparingInt(pairs -> -PairGraph.unorderedSize(pairs));

    private WholeClasses() {}

    /** The classes of the first reading of an edit that has any, in the direction in which it was written. */
    static List<RatioClass> ofEdit(QueryContext context, String edit) {
        for (Difference reading : EditSyntax.readings(edit, context.tokenizer())) {
            List<RatioClass> classes = of(context, reading);
            if (!classes.isEmpty()) {
                return classes;
            }
        }
        return List.of();
    }

    /** The classes that may hold an analogy of a sentence, under either of its ratios. */
    static List<RatioClass> around(QueryContext context, int sentence, Progress progress) {
        int[] neighbours = neighbours(context, sentence);
        progress.stage("Rebuilding classes", neighbours.length);
        List<String> own = context.tokenTexts(sentence);
        Set<Difference> seen = new HashSet<>();
        List<RatioClass> classes = new ArrayList<>();
        for (int other : neighbours) {
            Deadline.check();
            Difference difference = Difference.of(own, context.tokenTexts(other));
            if (!seen.contains(difference.mirrored()) && seen.add(difference)) {
                classes.addAll(of(context, difference));
            }
            progress.advance(1);
        }
        classes.sort(LARGEST_FIRST);
        return classes;
    }

    /** Each B and C of the analogies that have the sentence as A, among others. */
    private static int[] neighbours(QueryContext context, int sentence) {
        IntStream.Builder found = IntStream.builder();
        context.ratios().forEachSide(sentence, side -> {
            found.add(side.partner());
            context.ratios().forEachPair(side.key(), (first, second) -> {
                found.add(side.isForward() ? first : second);
                return true;
            });
            return true;
        });
        return found.build().filter(id -> id != sentence).sorted().distinct().toArray();
    }

    /** The classes with a count difference and more than one pair: one for each distance. */
    private static List<RatioClass> of(QueryContext context, Difference difference) {
        List<RatioClass> classes = new ArrayList<>();
        candidates(context, difference).forEach((distance, ids) -> {
            classes.addAll(RatioClass.split(context, distance, difference.isZero(), visitor -> {
                for (int i = 0; i < ids.size(); i += 2) {
                    visitor.visit(ids.getInt(i), ids.getInt(i + 1));
                }
            }));
        });
        classes.removeIf(pairs -> PairGraph.unorderedSize(pairs) < 2
                || !difference.equals(
                        Difference.of(context.tokenTexts(pairs.first(0)), context.tokenTexts(pairs.second(0)))));
        classes.sort(LARGEST_FIRST);
        return classes;
    }

    // Every first sentence holds all that is removed and every second all that is added, so any one token's postings
    // reach every pair.
    private static Map<Integer, IntArrayList> candidates(QueryContext context, Difference difference) {
        String pivot = Stream.concat(difference.removed().stream(), difference.added().stream())
                .distinct()
                .min(Comparator.comparingInt(context.tokens()::sentenceCount))
                .orElse(null);
        int[] holders = pivot == null
                ? IntStream.range(0, context.store().size()).toArray()
                : context.tokens().sentencesWith(pivot, Integer.MAX_VALUE);
        boolean holdersFirst = pivot == null || !difference.added().contains(pivot);
        long ratio = context.signatureOf(difference.removed()) - context.signatureOf(difference.added());
        Map<Integer, IntArrayList> byDistance = new TreeMap<>();
        for (int holder : holders) {
            long wanted = context.signatures().of(holder) + (holdersFirst ? -ratio : ratio);
            for (int other : context.signatures().sentencesWith(wanted)) {
                if (other != holder) {
                    int distance = context.scratch()
                            .fromA()
                            .from(context.tokens().of(holder))
                            .to(context.tokens().of(other));
                    IntArrayList ids = byDistance.computeIfAbsent(distance, unused -> new IntArrayList());
                    ids.add(holdersFirst ? holder : other);
                    ids.add(holdersFirst ? other : holder);
                }
            }
        }
        return byDistance;
    }
}
