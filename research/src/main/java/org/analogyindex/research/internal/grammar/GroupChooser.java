package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.internal.grammar.Halves.Half;
import org.analogyindex.searcher.pairs.Phenomenon;

/** Chooses the groups of one split, in rounds of one group for each contrast. */
final class GroupChooser {
    /** No word pair is in more than one question of so many. */
    private static final int QUESTIONS_PER_WORD_PAIR = 50;

    /** A split that is too small for that rule may have a word pair in so many questions. */
    private static final int LEAST_CAP = 10;

    private static final int USES_OF_AN_EXAMPLE = 4;
    private static final int ANSWERS_IN_A_TURN = 50;
    private static final int EXAMPLES_SEEN = 200;

    /** Weighing is what takes the time. Where answers are plentiful, each is weighed with fewer examples. */
    private static final int WEIGHINGS_OF_A_CONTRAST = 40_000;

    private static final int FEWEST_WEIGHINGS_OF_AN_ANSWER = 3;

    private final Steps steps;
    private final Split split;
    private final Owners owners;
    private final int perEdit;
    private final Random random;
    private final List<Group> groups = new ArrayList<>();
    private final Set<IntList> asked = new HashSet<>();
    private final Int2IntMap questionsOfWordPair = new Int2IntOpenHashMap();
    private final Object2IntMap<Step> usesOfExample = new Object2IntOpenHashMap<>();

    private final List<Supply> supplies;

    /** The questions of the rounds that are complete. */
    private int questions;

    private boolean exhausted;
    private boolean isFull;

    GroupChooser(Steps steps, Map<Contrast, Halves> halves, Split split, Owners owners, int perEdit, Random random) {
        this.steps = steps;
        this.split = split;
        this.owners = owners;
        this.perEdit = perEdit;
        this.random = random;
        // Groups that differ in C are the scarcest, so they have the first claim on each word pair.
        supplies = Stream.of(Contrast.C, Contrast.A, Contrast.B)
                .map(contrast -> new Supply(contrast, Objects.requireNonNull(halves.get(contrast))))
                .toList();
    }

    /**
     * Whether another round is worth trying. Dev and test stop where the cap on word pairs stops growing, and so leave
     * something for train.
     */
    boolean wantsMore() {
        return !exhausted && (split == Split.TRAIN || questions / QUESTIONS_PER_WORD_PAIR < perEdit);
    }

    /** Leaves the split within so many sentences. Near that bound, it goes on with those that the split has. */
    void tryRound(int mostSentences) {
        isFull = owners.size(split) + supplies.size() * Group.SENTENCES > mostSentences;
        exhausted = !supplies.stream().allMatch(Supply::addGroup);
        if (!exhausted) {
            groups.subList(questions / 2, groups.size())
                    .forEach(group -> owners.take(split, group.sentences().intStream()));
            questions = 2 * groups.size();
        }
    }

    /** Those of the complete rounds. */
    List<Group> groups() {
        return Collections.unmodifiableList(groups.subList(0, questions / 2));
    }

    private boolean mayUse(Half half) {
        return mayUse(half.first()) && mayUse(half.second());
    }

    private boolean mayUse(Step step) {
        return mayUse(step.from()) && mayUse(step.to());
    }

    private boolean mayUse(int sentence) {
        return isFull ? owners.has(split, sentence) : owners.mayUse(split, sentence);
    }

    /** The cap grows with the split, so what has no room now may have some later. */
    private boolean hasRoomFor(int... wordPairs) {
        int cap = Math.min(perEdit, Math.max(LEAST_CAP, questions / QUESTIONS_PER_WORD_PAIR));
        for (int wordPair : wordPairs) {
            int uses = questionsOfWordPair.get(wordPair);
            for (int other : wordPairs) {
                uses += other == wordPair ? 1 : 0;
            }
            if (uses > cap) {
                return false;
            }
        }
        return true;
    }

    private boolean isNew(Group group) {
        return isNew(group.first())
                && isNew(group.second())
                && group.sentences().size() == Group.SENTENCES;
    }

    private boolean isNew(Group.Question question) {
        return question.example().wordPair() != question.answer().wordPair()
                && usesOfExample.getInt(question.example()) < USES_OF_AN_EXAMPLE
                && !asked.contains(question.asked());
    }

    private void add(Group group) {
        groups.add(group);
        group.steps().forEach(step -> questionsOfWordPair.mergeInt(step.wordPair(), 1, Integer::sum));
        for (Group.Question question : group.questions()) {
            asked.add(question.asked());
            usesOfExample.mergeInt(question.example(), 1, Integer::sum);
        }
    }

    /** The halves that one contrast has left. */
    private final class Supply {
        private final Contrast contrast;

        /** Each contrast has its own, so that no shortcut's gains on one hide behind its losses on another. */
        private final Balance<Shortcut.Question> balance = new Balance<>(Shortcut.OF_QUESTIONS);

        private final Map<List<Step.Kind>, List<Half>> examples;

        /** A queue for each two phenomena. The queues take turns, so that the commonest do not crowd out the others. */
        private final Deque<Deque<Half>> answers = new ArrayDeque<>();

        private final Set<Step> answered = new HashSet<>();
        private final Set<Half> failedOnce = new HashSet<>();
        private final int weighingsOfAnAnswer;

        Supply(Contrast contrast, Halves halves) {
            this.contrast = contrast;
            examples = usable(halves.examples()).stream().collect(Collectors.groupingBy(Half::kinds));
            Map<List<Phenomenon>, Deque<Half>> queues = new LinkedHashMap<>();
            for (Half half : usable(halves.answers())) {
                List<Phenomenon> phenomena =
                        List.of(half.first().phenomenon(), half.second().phenomenon());
                queues.computeIfAbsent(phenomena, unused -> new ArrayDeque<>()).add(half);
            }
            answers.addAll(queues.values());
            weighingsOfAnAnswer = FEWEST_WEIGHINGS_OF_AN_ANSWER
                    + WEIGHINGS_OF_A_CONTRAST / (1 + halves.answers().size());
        }

        private List<Half> usable(List<Half> halves) {
            List<Half> usable = new ArrayList<>(halves);
            usable.removeIf(half -> !mayUse(half));
            Collections.shuffle(usable, random);
            return usable;
        }

        /** Returns false if every answer has been tried in vain. */
        boolean addGroup() {
            int longest = answers.stream().mapToInt(Deque::size).max().orElse(0);
            for (int turns = answers.size() * (1 + longest / ANSWERS_IN_A_TURN); turns > 0; turns--) {
                Deque<Half> queue = answers.remove();
                answers.add(queue);
                for (int left = Math.min(queue.size(), ANSWERS_IN_A_TURN); left > 0; left--) {
                    if (tryNext(queue)) {
                        return true;
                    }
                }
            }
            return false;
        }

        /** An answer goes back in its queue if it must wait for room, and the first time that no example suits it. */
        private boolean tryNext(Deque<Half> queue) {
            Half answer = queue.remove();
            if (answered.contains(answer.first()) || answered.contains(answer.second()) || !mayUse(answer)) {
                return false;
            }
            if (!hasRoomFor(answer.first().wordPair(), answer.second().wordPair())) {
                queue.add(answer);
                return false;
            }
            if (addWithSomeExample(answer)) {
                answered.addAll(answer.steps());
                return true;
            }
            if (failedOnce.add(answer)) {
                queue.add(answer);
            }
            return false;
        }

        private boolean addWithSomeExample(Half answer) {
            List<Half> all = examples.getOrDefault(answer.kinds(), List.of());
            int start = random.nextInt(Math.max(1, all.size()));
            int weighed = 0;
            for (int i = 0; i < Math.min(all.size(), EXAMPLES_SEEN) && weighed < weighingsOfAnAnswer; i++) {
                Half example = all.get((start + i) % all.size());
                Group group = new Group(
                        contrast,
                        new Group.Question(example.first(), answer.first()),
                        new Group.Question(example.second(), answer.second()));
                if (hasRoomFor(group.wordPairs()) && mayUse(example)) {
                    weighed++;
                    if (isNew(group) && !group.hasLeaningExample(steps) && balance.tryToAdd(group.items(steps))) {
                        add(group);
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
