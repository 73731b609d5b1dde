package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.store.internal.sentences.RatioKey;

/**
 * Draws a uniform sample of an index's analogies without visiting the others. Each two pairs of a ratio class are a
 * <em>slot</em>, and each analogy is listed in exactly one slot. So slots are drawn uniformly, and those that hold a
 * listed analogy are kept. Only the classes that are hit are read.
 */
final class AnalogyDraw {
    /**
     * One analogy of the sample.
     *
     * @param slot its place among all slots
     * @param classNumber the place of its class among all, from 0
     * @param pairs the class's sentences: first, second, first, second and so on. A class of reorderings holds each pair
     *     both ways, so there it is only the analogy's own two pairs.
     */
    record Drawn(long slot, int classNumber, IntList pairs, IndexedQuestion analogy) {}

    private final IdReader context;
    private final List<RatioKey> keys = new ArrayList<>();

    /** The first slot of each key, and last the number of slots. */
    private final LongArrayList starts = LongArrayList.of(0);

    private final Map<Integer, IntList> pairsOfClass = new HashMap<>();

    AnalogyDraw(IdReader context) {
        this.context = context;
        RatioCursor classes = RatioCursor.all(context, 1);
        for (RatioKey key = classes.nextKey(); key != null; key = classes.nextKey()) {
            long pairs = key.isSymmetric() ? 2L * key.size() : key.size();
            keys.add(key);
            starts.add(slots() + pairs * (pairs - 1) / 2);
        }
    }

    /** About how many slots must be tried to find that many analogies, with some to spare. */
    long tries(long wanted) {
        long analogies = context.index().statistics().analogies().count();
        return (long) ((wanted + 4 * Math.sqrt((double) wanted)) * slots() / analogies) + 1;
    }

    /** That many different analogies, which the index must have, in the order of their classes. */
    List<Drawn> draw(int wanted, long seed, Progress progress) {
        Random random = new Random(seed);
        LongSet tried = new LongOpenHashSet();
        List<Drawn> found = new ArrayList<>();
        while (found.size() < wanted && tried.size() < slots()) {
            long[] slots = new long[Math.toIntExact(Math.min(tries(wanted - found.size()), slots() - tried.size()))];
            for (int i = 0; i < slots.length; ) {
                slots[i] = random.nextLong(slots());
                i += tried.add(slots[i]) ? 1 : 0;
            }
            Arrays.sort(slots);
            progress.stage("Choosing questions", slots.length);
            trySlots(slots, found, progress);
        }
        Collections.shuffle(found, random);
        return found.stream()
                .limit(wanted)
                .sorted(Comparator.comparingLong(Drawn::slot))
                .toList();
    }

    private long slots() {
        return starts.getLong(starts.size() - 1);
    }

    private void trySlots(long[] sorted, List<Drawn> found, Progress progress) {
        for (int key = 0, next = 0; next < sorted.length; key++) {
            int first = next;
            while (next < sorted.length && sorted[next] < starts.getLong(key + 1)) {
                next++;
            }
            if (next > first) {
                List<RatioClass> classes = RatioClass.read(context, keys.get(key));
                for (int i = first; i < next; i++) {
                    trySlot(sorted[i], key, classes, found);
                }
                progress.advance((long) next - first);
            }
        }
    }

    /** Slots are numbered (0, 1), (0, 2), (1, 2), (0, 3) and so on, over the pairs of the key's classes in turn. */
    private void trySlot(long slot, int key, List<RatioClass> classes, List<Drawn> found) {
        long place = slot - starts.getLong(key);
        int right = (int) ((1 + Math.sqrt(1 + 8.0 * place)) / 2);
        int left = (int) (place - (long) right * (right - 1) / 2);
        for (RatioClass pairs : classes) {
            if (left >= 0 && right < pairs.size() && isListed(pairs, left, right)) {
                IndexedQuestion q = new IndexedQuestion(
                        pairs.first(left), pairs.second(left), pairs.first(right), pairs.second(right));
                IntList sentences = pairs.isSymmetric() || classes.size() > 1
                        ? IntList.of(q.a(), q.b(), q.c(), q.d())
                        : pairsOfClass.computeIfAbsent(key, unused -> sentences(pairs));
                found.add(new Drawn(slot, key, sentences, q));
            }
            left -= pairs.size();
            right -= pairs.size();
        }
    }

    private boolean isListed(RatioClass pairs, int left, int right) {
        Distance fromA = context.scratch().fromA().from(pairs.firstTokens(left));
        Distance fromB = context.scratch().fromB().from(pairs.secondTokens(left));
        int across = fromA.toIfEqual(pairs.firstTokens(right), fromB, pairs.secondTokens(right));
        return pairs.lists(left, right, across, context);
    }

    private static IntList sentences(RatioClass pairs) {
        IntList sentences = new IntArrayList(2 * pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            sentences.add(pairs.first(i));
            sentences.add(pairs.second(i));
        }
        return sentences;
    }
}
