package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.Progress;

/**
 * Fills one split with groups. It starts at a random C and goes on with the texts that it has just taken, so related
 * sentences stay together, and few analogies are lost between the splits.
 */
final class SplitFiller {
    /** How often every C is tried, since a finder may accept later what it refused before. */
    private static final int ROUNDS = 2;

    private final GroupFinder finder;
    private final SplitContent content;
    private final int[] starts;
    private final int mostTexts;
    private final Progress progress;
    private final IntArrayFIFOQueue waiting = new IntArrayFIFOQueue();
    private long started;
    private boolean full;

    private SplitFiller(GroupFinder finder, SplitContent content, int[] starts, int mostTexts, Progress progress) {
        this.finder = finder;
        this.content = content;
        this.starts = starts;
        this.mostTexts = mostTexts;
        this.progress = progress;
    }

    /**
     * Test takes its share first. Dev and train then take turns at what is left, in proportion to their shares.
     *
     * @param splits train, dev and test
     * @param usableTexts about how many texts the finder could use, if there were no splits
     * @param mostTexts the bound on all splits together
     */
    static void fill(
            List<SplitContent> splits,
            GroupFinder finder,
            DatasetOptions options,
            int usableTexts,
            int mostTexts,
            Progress progress) {
        int[] starts = IntArrays.shuffle(finder.centres(), new Random(options.seed()));
        SplitFiller train = new SplitFiller(finder, splits.get(0), starts, mostTexts, progress);
        SplitFiller dev = new SplitFiller(finder, splits.get(1), starts, mostTexts, progress);
        SplitFiller test = new SplitFiller(finder, splits.get(2), starts, mostTexts, progress);
        double share = options.heldOut();
        double heldOutTexts = share * Math.min(usableTexts, mostTexts);
        while (test.wants(heldOutTexts)) {
            test.tryNext();
        }
        while (dev.wants(heldOutTexts) || train.wants(mostTexts)) {
            boolean devIsBehind = dev.size() * (1 - 2 * share) <= train.size() * share;
            (dev.wants(heldOutTexts) && (devIsBehind || !train.wants(mostTexts)) ? dev : train).tryNext();
        }
    }

    private int size() {
        return content.texts().size();
    }

    private boolean wants(double texts) {
        return !full && size() < texts && (!waiting.isEmpty() || started < (long) ROUNDS * starts.length);
    }

    private void tryNext() {
        int centre = waiting.isEmpty() ? starts[(int) (started++ % starts.length)] : waiting.dequeueInt();
        List<ChosenAnalogy> group = finder.find(centre, content);
        if (group.isEmpty()) {
            return;
        }
        IntList newTexts = IntArrayList.toList(group.stream()
                .flatMapToInt(analogy -> finder.textsOf(analogy).intStream())
                .filter(text -> !content.isTaken(text))
                .distinct());
        full = content.textsOfAllSplits() + newTexts.size() > mostTexts;
        if (!full) {
            content.add(group, newTexts);
            finder.taken(group, content);
            progress.advance(newTexts.size());
            newTexts.forEach(waiting::enqueue);
            if (!newTexts.contains(centre)) {
                waiting.enqueue(centre);
            }
        }
    }
}
