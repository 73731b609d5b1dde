package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.research.internal.meaning.ChoiceRules;
import org.analogyindex.research.internal.meaning.ParallelCorpus;
import org.analogyindex.research.internal.meaning.PhraseChange;
import org.analogyindex.research.internal.meaning.RenderedEdits;
import org.analogyindex.research.internal.meaning.RenderedEdits.Step;
import org.analogyindex.research.internal.meaning.Rendering;
import org.analogyindex.research.internal.meaning.SurfaceCues;
import org.analogyindex.searcher.internal.ids.IdReader;

/** Finds groups of analogies between translations, in which A : B points to the answer by its meaning alone. */
final class MeaningGroups implements GroupFinder {
    /** How often one C : D may be asked, each time with another A : B. */
    private static final int USES_OF_AN_ANSWER = 3;

    /**
     * At most one question in so many has a hint in its spelling. Those are most of the changes of person and tense, so
     * they are rationed and not left out.
     */
    private static final int QUESTIONS_PER_HINT = 10;

    /** No surface cue may get more than so many hits ahead of chance in a split. */
    private static final int SPARE_CUE_HITS = 8;

    private static final int STEPS_TRIED = 30;
    private static final int EXAMPLES_TRIED = 50;

    /** What counts against an example: being spelt like the answer, and less so removing the very same words. */
    private static final int HINT = 2;

    private static final int SAME_REMOVED = 1;

    private final IdReader context;
    private final ParallelCorpus corpus;
    private final ChoiceRules rules;
    private final SurfaceCues cues;
    private final int perEdit;
    private final Random random;
    private final Map<Integer, List<Step>> stepsFrom = new TreeMap<>();
    private final Set<IntList> asked = new HashSet<>();
    private final Object2IntMap<IntList> usesOfAnswer = new Object2IntOpenHashMap<>();
    private final Map<Split, Tally> tallies = new EnumMap<>(Split.class);
    private List<Member> lastFound = List.of();

    /** A : B and C : D. */
    private record Member(long edit, Rendering example, Rendering answer) {
        IndexedQuestion texts() {
            return new IndexedQuestion(example.fromText(), example.toText(), answer.fromText(), answer.toText());
        }

        IndexedQuestion source() {
            return new IndexedQuestion(
                    example.fromSentence(), example.toSentence(), answer.fromSentence(), answer.toSentence());
        }

        PhraseChange wordPair() {
            return example.change().pairWith(answer.change());
        }

        IntList question() {
            return IntList.of(example.fromText(), example.toText(), answer.fromText());
        }
    }

    /** What one split has so far. Changes are capped as edits are, since many edits may be rendered by one. */
    private static final class Tally {
        final Object2IntMap<PhraseChange> changes = new Object2IntOpenHashMap<>();
        /** The questions on each word pair. A few pairs of synonyms would otherwise supply most of them. */
        final Object2IntMap<PhraseChange> wordPairs = new Object2IntOpenHashMap<>();

        final double[] cueGains = new double[SurfaceCues.COUNT];
        int questions;
        int hints;

        int uses(PhraseChange change) {
            return changes.getInt(change) + changes.getInt(change.reversed());
        }
    }

    MeaningGroups(IdReader context, ParallelCorpus corpus, RenderedEdits edits, DatasetOptions options) {
        this.context = context;
        this.corpus = corpus;
        rules = edits.rules();
        cues = edits.cues();
        perEdit = options.perEdit();
        random = new Random(options.seed());
        for (Step step : edits.steps()) {
            stepsFrom
                    .computeIfAbsent(step.rendering().fromText(), unused -> new ArrayList<>())
                    .add(step);
        }
        stepsFrom.values().removeIf(steps -> steps.size() < 2);
    }

    @Override
    public int[] centres() {
        return stepsFrom.keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    @Override
    public List<ChosenAnalogy> find(int centre, SplitContent split) {
        List<Step> all = stepsFrom.getOrDefault(centre, new ArrayList<>());
        Collections.shuffle(all, random);
        List<Step> steps = all.stream()
                .filter(step -> isAvailable(step, split))
                .limit(STEPS_TRIED)
                .sorted(Comparator.comparingInt(step -> usesOfAnswer.getInt(textsOf(step.rendering()))))
                .toList();
        List<Member> group = new ArrayList<>();
        for (Step step : steps) {
            if (group.size() < MOST_CHOICES && canJoin(step, group)) {
                withExample(step, group, split).ifPresent(group::add);
            }
        }
        while (group.size() >= 2 && rewardsACue(group, tally(split))) {
            group.remove(group.size() - 1);
        }
        lastFound = group.size() < 2 ? List.of() : group;
        return lastFound.stream()
                .map(member -> new ChosenAnalogy(member.texts(), member.source(), member.edit()))
                .toList();
    }

    private boolean rewardsACue(List<Member> group, Tally tally) {
        double[] gains = cueGains(group);
        return IntStream.range(0, gains.length).anyMatch(cue -> tally.cueGains[cue] + gains[cue] > SPARE_CUE_HITS);
    }

    private double[] cueGains(List<Member> group) {
        return cues.gains(
                group.stream().map(Member::example).toList(),
                group.stream().map(Member::answer).toList());
    }

    private boolean isAvailable(Step step, SplitContent split) {
        Rendering answer = step.rendering();
        return split.hasRoomFor(step.edit())
                && usesOfAnswer.getInt(textsOf(answer)) < USES_OF_AN_ANSWER
                && mayUse(answer, split)
                && tally(split).uses(answer.change()) < perEdit;
    }

    private boolean canJoin(Step step, List<Member> group) {
        return group.stream()
                .allMatch(member -> member.edit() != step.edit()
                        && rules.areDistinct(member.answer(), step.rendering())
                        && rules.rulesOut(member.example(), member.answer(), step.rendering()));
    }

    /** The example with the fewest flaws, among some from a random place on. */
    private Optional<Member> withExample(Step step, List<Member> group, SplitContent split) {
        Rendering answer = step.rendering();
        List<Rendering> examples = step.examples();
        int start = random.nextInt(examples.size());
        Tally tally = tally(split);
        long hints = tally.hints + group.stream().filter(this::hasHint).count();
        int worst = hints * QUESTIONS_PER_HINT <= tally.questions ? HINT + SAME_REMOVED : SAME_REMOVED;
        Member best = null;
        for (int i = 0; i < Math.min(examples.size(), EXAMPLES_TRIED) && worst >= 0; i++) {
            Member member = new Member(step.edit(), examples.get((start + i) % examples.size()), answer);
            if (!mayUse(member.example(), split)) {
                continue;
            }
            int flaws = (hasHint(member) ? HINT : 0) + (removesTheSame(member) ? SAME_REMOVED : 0);
            if (flaws <= worst && fits(member, group, split)) {
                best = member;
                worst = flaws - 1;
            }
        }
        return Optional.ofNullable(best);
    }

    private boolean fits(Member member, List<Member> group, SplitContent split) {
        return tally(split).wordPairs.getInt(member.wordPair()) < perEdit
                && !asked.contains(member.question())
                && group.stream().allMatch(other -> rules.rulesOut(member.example(), member.answer(), other.answer()))
                && rules.isAnotherCase(member.example(), member.answer())
                && member.source().holds(context);
    }

    private boolean hasHint(Member member) {
        return rules.areSpeltAlike(member.example(), member.answer());
    }

    private static boolean removesTheSame(Member member) {
        return !Collections.disjoint(
                member.example().change().removed(), member.answer().change().removed());
    }

    private static boolean mayUse(Rendering pair, SplitContent split) {
        return split.mayUse(pair.fromText(), pair.fromSentence()) && split.mayUse(pair.toText(), pair.toSentence());
    }

    @Override
    public void taken(List<ChosenAnalogy> group, SplitContent split) {
        Tally tally = tally(split);
        double[] gains = cueGains(lastFound);
        Arrays.setAll(tally.cueGains, cue -> tally.cueGains[cue] + gains[cue]);
        for (Member member : lastFound) {
            asked.add(member.question());
            usesOfAnswer.mergeInt(textsOf(member.answer()), 1, Integer::sum);
            tally.changes.mergeInt(member.answer().change(), 1, Integer::sum);
            tally.wordPairs.mergeInt(member.wordPair(), 1, Integer::sum);
            tally.questions++;
            tally.hints += hasHint(member) ? 1 : 0;
        }
    }

    private Tally tally(SplitContent split) {
        return tallies.computeIfAbsent(split.split(), unused -> new Tally());
    }

    private static IntList textsOf(Rendering pair) {
        return IntList.of(pair.fromText(), pair.toText());
    }

    @Override
    public IntList textsOf(ChosenAnalogy analogy) {
        IndexedQuestion texts = analogy.texts();
        return IntList.of(texts.a(), texts.b(), texts.c(), texts.d());
    }

    @Override
    public String text(int number) {
        return corpus.text(number);
    }
}
