package org.analogyindex.research.internal.grammar;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.research.dataset.DatasetOptions;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.searcher.internal.ids.IdIndex;

/** What one split of a dataset of grammar holds. */
public record GrammarSplit(Split split, List<Group> groups, List<Triplet> triplets) {
    /** Train, dev and test, of which any may be empty. */
    public static List<GrammarSplit> choose(IdIndex index, Steps steps, DatasetOptions options) {
        Random random = new Random(options.seed());
        Owners owners = new Owners();
        List<Triplet> candidates =
                index.manifest().translated() == 0 ? List.of() : new Paraphrases(index, steps).triplets();
        // The triplets leave half of the room to the groups.
        TripletChooser chooser = new TripletChooser(candidates, steps, owners, random);
        Map<Split, List<Triplet>> triplets = new EnumMap<>(Split.class);
        for (Split split : List.of(Split.TEST, Split.DEV, Split.TRAIN)) {
            int offered = split == Split.TRAIN ? candidates.size() : (int) (options.heldOut() * candidates.size());
            triplets.put(
                    split, chooser.choose(split, offered, share(split, options, options.maxSentences() / 2, owners)));
        }
        int room = Math.min(steps.sentences() + owners.size(), options.maxSentences());
        Map<Split, List<Group>> groups = chooseGroups(steps, options, room, owners, random);
        return Stream.of(Split.values())
                .map(split -> new GrammarSplit(
                        split, groups.getOrDefault(split, List.of()), triplets.getOrDefault(split, List.of())))
                .toList();
    }

    /** Test takes its share first. Dev and train then take turns at what is left, in proportion to their shares. */
    private static Map<Split, List<Group>> chooseGroups(
            Steps steps, DatasetOptions options, int room, Owners owners, Random random) {
        Map<Contrast, Halves> halves = Halves.of(steps);
        GroupChooser test = new GroupChooser(steps, halves, Split.TEST, owners, options.perEdit(), random);
        while (test.wantsMore()) {
            test.tryRound(share(Split.TEST, options, room, owners));
        }
        GroupChooser dev = new GroupChooser(steps, halves, Split.DEV, owners, options.perEdit(), random);
        GroupChooser train = new GroupChooser(steps, halves, Split.TRAIN, owners, options.perEdit(), random);
        while (dev.wantsMore() || train.wantsMore()) {
            boolean devIsBehind = dev.groups().size() * (1 - 2 * options.heldOut())
                    <= train.groups().size() * options.heldOut();
            if (dev.wantsMore() && (devIsBehind || !train.wantsMore())) {
                dev.tryRound(share(Split.DEV, options, room, owners));
            } else {
                train.tryRound(share(Split.TRAIN, options, room, owners));
            }
        }
        return Map.of(Split.TRAIN, train.groups(), Split.DEV, dev.groups(), Split.TEST, test.groups());
    }

    /** The most sentences that a split may have. Train gets what the others have left. */
    private static int share(Split split, DatasetOptions options, int all, Owners owners) {
        int free = all - owners.size() + owners.size(split);
        return split == Split.TRAIN ? free : Math.min(free, (int) (options.heldOut() * all));
    }

    /** Each once, in the order of the index. */
    public IntStream sentences() {
        return IntStream.concat(
                        groups.stream().flatMapToInt(group -> group.sentences().intStream()),
                        triplets.stream().flatMapToInt(Triplet::sentences))
                .distinct()
                .sorted();
    }

    /** Each shortcut's accuracy on the questions, from 0 to 1, by its name. A tie counts half. */
    public Map<String, Double> shortcutsOfQuestions(Steps steps) {
        List<Shortcut.Item<Shortcut.Question>> items =
                groups.stream().flatMap(group -> group.items(steps).stream()).toList();
        List<Shortcut<Shortcut.Question>> shortcuts = new ArrayList<>(Shortcut.OF_QUESTIONS);
        if (!items.isEmpty()) {
            shortcuts.add(Shortcut.bestLetter(items));
        }
        return accuracies(shortcuts, items);
    }

    /** The same on the triplets. */
    public Map<String, Double> shortcutsOfTriplets(Steps steps) {
        return accuracies(
                Shortcut.OF_TRIPLETS,
                triplets.stream().map(triplet -> triplet.item(steps)).toList());
    }

    private static <Q> Map<String, Double> accuracies(List<Shortcut<Q>> shortcuts, List<Shortcut.Item<Q>> items) {
        Map<String, Double> accuracies = new LinkedHashMap<>();
        if (!items.isEmpty()) {
            shortcuts.forEach(
                    shortcut -> accuracies.put(shortcut.name(), 0.5 + 0.5 * shortcut.lead(items) / items.size()));
        }
        return accuracies;
    }
}
