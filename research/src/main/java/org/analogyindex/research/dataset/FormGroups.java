package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.ShortSide;
import org.jspecify.annotations.Nullable;

/**
 * Finds groups of formal analogies. The choices are partners of C under different edits, the smallest and commonest
 * edits first, so each is an attested sentence and answers one question only.
 */
final class FormGroups implements GroupFinder {
    /** So that a sentence with thousands of partners does not take over the dataset. */
    private static final int GROUPS_PER_CENTRE = 2;

    private static final int PARTNERS_TRIED = 100;
    private static final int EXAMPLES_TRIED = 100;
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P} ]");

    private final IdReader context;
    private final boolean punctuation;
    private final Random random;
    private final byte[] groupsOf;

    /** The pairs that have been C : D, in either direction. None is so again, and none is an A : B afterwards. */
    private final LongSet answered = new LongOpenHashSet();

    /** The pairs of the classes that are large enough to be needed again: first, second, first and so on. */
    private final Map<RatioKey, IntList> largeClasses = new HashMap<>();

    FormGroups(IdReader context, DatasetOptions options) {
        this.context = context;
        punctuation = options.punctuation();
        random = new Random(options.seed());
        groupsOf = new byte[context.index().size()];
    }

    @Override
    public int[] centres() {
        return IntStream.range(0, groupsOf.length)
                .filter(id -> context.analogiesOf(id) > 0)
                .toArray();
    }

    @Override
    public List<ChosenAnalogy> find(int c, SplitContent split) {
        List<ChosenAnalogy> group = new ArrayList<>();
        if (groupsOf[c] == GROUPS_PER_CENTRE || !split.mayUse(c, c)) {
            return group;
        }
        List<ShortSide> sides = new ArrayList<>();
        context.forEachSide(c, side -> sides.add(side) && sides.size() < PARTNERS_TRIED);
        IntList used = IntArrayList.of(c);
        for (ShortSide side : sides) {
            int d = side.partner();
            long edit = side.key().signature();
            if (group.size() < MOST_CHOICES
                    && split.hasRoomFor(edit)
                    && group.stream().noneMatch(other -> other.edit() == edit)
                    && isFree(c, d, split)
                    && !used.contains(d)) {
                used.add(d);
                IndexedQuestion analogy = withExample(c, side, split, used);
                if (analogy != null && (punctuation || !lettersOf(c).equals(lettersOf(d)))) {
                    group.add(new ChosenAnalogy(analogy, analogy, edit));
                    used.addAll(IntList.of(analogy.a(), analogy.b()));
                }
            }
        }
        return group;
    }

    /** An analogy of C and its partner with another pair of their class, starting the search at a random one. */
    private @Nullable IndexedQuestion withExample(int c, ShortSide side, SplitContent split, IntList used) {
        IntList pairs = side.classSize() > EXAMPLES_TRIED
                ? largeClasses.computeIfAbsent(side.key(), this::pairsOf)
                : pairsOf(side.key());
        int count = pairs.size() / 2;
        int start = random.nextInt(count);
        for (int i = 0; i < Math.min(count, EXAMPLES_TRIED); i++) {
            int at = 2 * ((start + i) % count);
            int a = pairs.getInt(side.isForward() ? at : at + 1);
            int b = pairs.getInt(side.isForward() ? at + 1 : at);
            if (!used.contains(a) && !used.contains(b) && isFree(a, b, split)) {
                IndexedQuestion analogy = new IndexedQuestion(a, b, c, side.partner());
                if (analogy.holds(context)) {
                    return analogy;
                }
            }
        }
        return null;
    }

    private IntList pairsOf(RatioKey key) {
        return context.pairsOf(key, Integer.MAX_VALUE);
    }

    private boolean isFree(int x, int y, SplitContent split) {
        return !answered.contains(pair(x, y)) && split.mayUse(x, x) && split.mayUse(y, y);
    }

    private String lettersOf(int sentence) {
        return PUNCTUATION
                .matcher(context.tokenizer().normalize(text(sentence)))
                .replaceAll("");
    }

    @Override
    public void taken(List<ChosenAnalogy> group, SplitContent split) {
        groupsOf[group.get(0).texts().c()]++;
        group.forEach(analogy ->
                answered.add(pair(analogy.texts().c(), analogy.texts().d())));
    }

    private static long pair(int x, int y) {
        return IntPair.of(Math.min(x, y), Math.max(x, y));
    }

    @Override
    public IntList textsOf(ChosenAnalogy analogy) {
        IntList texts = new IntArrayList();
        analogy.texts().fourWays().forEach(way -> texts.addAll(way.answers(context)));
        return texts;
    }

    @Override
    public String text(int sentence) {
        return Normalization.singleSpaced(context.text(sentence));
    }
}
