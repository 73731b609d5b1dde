package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.analogyindex.research.dataset.Split;

/** Shares triplets among the splits, and balances each. */
final class TripletChooser {
    private static final int USES_OF_A_STEP = 3;

    private final Steps steps;
    private final Owners owners;
    private final Random random;

    /** Those that no split has been offered yet, in random order. */
    private final Set<Triplet> left;

    private final Int2ObjectMap<List<Triplet>> withSentence = new Int2ObjectOpenHashMap<>();

    TripletChooser(List<Triplet> candidates, Steps steps, Owners owners, Random random) {
        this.steps = steps;
        this.owners = owners;
        this.random = random;
        List<Triplet> shuffled = new ArrayList<>(candidates);
        Collections.shuffle(shuffled, random);
        left = new LinkedHashSet<>(shuffled);
        for (Triplet triplet : left) {
            triplet.sentences()
                    .forEach(sentence -> withSentence
                            .computeIfAbsent(sentence, unused -> new ArrayList<>())
                            .add(triplet));
        }
    }

    /** Offers a split up to so many candidates, and returns those that it takes. Its sentences stay within the bound. */
    List<Triplet> choose(Split split, int candidates, int mostSentences) {
        Set<Triplet> waiting = new LinkedHashSet<>(hardestFirst(offer(split, candidates)));
        Balance<Surface> balance = new Balance<>(Shortcut.OF_TRIPLETS);
        Object2IntMap<Step> uses = new Object2IntOpenHashMap<>();
        List<Triplet> chosen = new ArrayList<>();
        // What would upset the balance now may restore it later, so this goes round until nothing more fits.
        int before;
        do {
            before = chosen.size();
            for (Triplet triplet : List.copyOf(waiting)) {
                if (owners.size(split) + Triplet.SENTENCES <= mostSentences
                        && uses.getInt(triplet.step()) < USES_OF_A_STEP
                        && balance.tryToAdd(List.of(triplet.item(steps)))) {
                    waiting.remove(triplet);
                    uses.mergeInt(triplet.step(), 1, Integer::sum);
                    owners.take(split, triplet.sentences());
                    chosen.add(triplet);
                }
            }
        } while (chosen.size() > before);
        return chosen;
    }

    /** By how far each goes the way that the shortcuts lean on all of them. In that order the most fit in the balance. */
    private List<Triplet> hardestFirst(List<Triplet> triplets) {
        List<Shortcut.Item<Surface>> items =
                triplets.stream().map(triplet -> triplet.item(steps)).toList();
        Object2IntMap<Triplet> ease = new Object2IntOpenHashMap<>();
        for (Shortcut<Surface> shortcut : Shortcut.OF_TRIPLETS) {
            int lead = shortcut.lead(items);
            triplets.forEach(
                    triplet -> ease.mergeInt(triplet, lead * shortcut.outcome(triplet.item(steps)), Integer::sum));
        }
        return triplets.stream().sorted(Comparator.comparingInt(ease::getInt)).toList();
    }

    /** Triplets that share sentences are offered together, since few could go to another split afterwards. */
    private List<Triplet> offer(Split split, int most) {
        Deque<Triplet> next = new ArrayDeque<>(left);
        List<Triplet> offered = new ArrayList<>();
        IntSet followed = new IntOpenHashSet();
        while (offered.size() < most && !next.isEmpty()) {
            Triplet triplet = next.remove();
            if (triplet.sentences().allMatch(sentence -> owners.mayUse(split, sentence)) && left.remove(triplet)) {
                offered.add(triplet);
                triplet.sentences()
                        .filter(followed::add)
                        .forEach(sentence -> withSentence.get(sentence).forEach(next::addFirst));
            }
        }
        Collections.shuffle(offered, random);
        return offered;
    }
}
