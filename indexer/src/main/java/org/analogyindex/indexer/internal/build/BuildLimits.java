package org.analogyindex.indexer.internal.build;

import java.io.File;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchEstimate;
import org.analogyindex.core.internal.search.SearchSample;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a build's time, memory and disk from a sample of its search, and refuses one that cannot fit or that is past
 * the limit on time. Real text stays under that limit, and machine-made text may be far past it.
 *
 * @param remote whether a cluster searches, which has no limit on time and keeps the short sides out of the heap
 * @param goAhead whether a build that would be refused only gets a note
 * @param secondsPerAnalogy what the caller will spend on each analogy afterwards, on one thread
 */
record BuildLimits(
        long heapBytes, long diskBytes, int threads, boolean remote, boolean goAhead, double secondsPerAnalogy) {
    // The limit on the search's time on one core. It grows with the corpus, as the time of real text does.
    private static final double SECONDS = 120;
    private static final double SECONDS_PER_SENTENCE = 0.003;

    /** A build is announced if the model gives it longer than this after its planning. */
    private static final double NOTED_SECONDS = 15;

    private static final double MOST_SHORT_SIDES = 1e9;

    // A build that seems to be past half of a limit is sampled again, more closely.
    private static final int FIRST_ROWS = 1000;
    private static final int SENTENCES_PER_EXTRA_ROW = 1000;
    private static final int MORE_ROWS = 15_000;
    private static final int SENTENCES_PER_FIRST_ROW = 32;

    // Measured on Tatoeba. The heap is what a build has been seen to need, with room for the collector.
    private static final int HEAP_PER_SENTENCE = 500;
    private static final int HEAP_PER_TOKEN = 20;
    private static final int HEAP_PER_SHORT_SIDE = 28;
    private static final int DISK_PER_SENTENCE = 30;
    private static final int DISK_PER_TOKEN = 3;
    private static final int DISK_PER_SHORT_SIDE = 10;

    private static final double GIGABYTE = 1 << 30;

    /** What a build of this many sentences is expected to need. */
    private record Needs(
            SearchEstimate search, int sentences, double tokens, double seconds, double heap, double disk) {
        double mostSeconds() {
            return SECONDS + SECONDS_PER_SENTENCE * sentences;
        }
    }

    /**
     * What a build that may run is told.
     *
     * @param roomy whether the heap has room to write the sentences while the search runs
     */
    record Approval(SearchEstimate search, boolean roomy) {}

    /** The limits of a build into a folder, which need not exist yet, or with a null one into memory. */
    static BuildLimits ofThisMachine(BuildPipeline pipeline, @Nullable Path folder, double secondsPerAnalogy) {
        File existing = folder == null ? null : new File(folder.toAbsolutePath().toString());
        while (existing != null && !existing.exists()) {
            existing = existing.getParentFile();
        }
        // A file system that does not tell its size has none.
        boolean known = existing != null && existing.getTotalSpace() > 0;
        return new BuildLimits(
                Heap.SIZE,
                existing != null && known ? existing.getUsableSpace() : Long.MAX_VALUE,
                Math.min(pipeline.options().threads(), Runtime.getRuntime().availableProcessors()),
                pipeline.extractor().isRemote(),
                pipeline.options().goAhead(),
                secondsPerAnalogy);
    }

    /** The sample that {@link #check} starts from. */
    static SearchSample firstSample(TokenBags bags, int sentences) {
        return new SearchSample(bags)
                .draw(Math.min(FIRST_ROWS + sentences / SENTENCES_PER_EXTRA_ROW, sentences / SENTENCES_PER_FIRST_ROW));
    }

    /**
     * Returns if the build may run, with a note if it will be long.
     *
     * @throws OutOfResourcesException if it is refused
     */
    Approval check(Search search, SearchSample sample, DistinctSentences sentences, BuildTime time, Progress progress) {
        Needs needs = needs(sample.estimate(search), sentences);
        if (!excesses(needs, 0.5).isEmpty()) {
            needs = needs(sample.draw(MORE_ROWS).estimate(search), sentences);
        }
        List<String> excesses = excesses(needs, 1);
        if (!excesses.isEmpty() && !goAhead) {
            throw new OutOfResourcesException(
                    "this build " + String.join(", and ", excesses) + ". It would take " + describe(needs, time)
                            + cause(needs.search, sentences),
                    waysOn(needs));
        } else if (!excesses.isEmpty() || (!remote && wholeSeconds(needs, BuildTime.UNMEASURED) > NOTED_SECONDS)) {
            progress.note("This build should take " + describe(needs, time) + ".");
        }
        return new Approval(needs.search, 2 * needs.heap < heapBytes);
    }

    private Needs needs(SearchEstimate search, DistinctSentences sentences) {
        int count = sentences.tokens.length;
        double tokens = (double) Arrays.stream(sentences.tokens)
                .mapToLong(sentence -> sentence.length)
                .sum();
        double corpusDisk = (double) DISK_PER_SENTENCE * count + DISK_PER_TOKEN * tokens + sentences.characters();
        return new Needs(
                search,
                count,
                tokens,
                search.coreSeconds() + secondsPerAnalogy * search.analogies(),
                (double) HEAP_PER_SENTENCE * count
                        + HEAP_PER_TOKEN * tokens
                        + (remote ? 0 : HEAP_PER_SHORT_SIDE * search.shortSides()),
                corpusDisk + DISK_PER_SHORT_SIDE * search.shortSides());
    }

    /** The limits of which the build needs more than this share, each as the rest of "this build...". */
    private List<String> excesses(Needs needs, double share) {
        List<String> excesses = new ArrayList<>();
        if (needs.heap > share * heapBytes) {
            excesses.add("would not fit in the heap of " + bytes((double) heapBytes));
        }
        if (needs.disk > share * (double) diskBytes) {
            excesses.add("would not fit in the " + bytes((double) diskBytes) + " that the disk has free");
        }
        if (needs.search.shortSides() > share * MOST_SHORT_SIDES) {
            excesses.add("has more pairs than the " + amount(MOST_SHORT_SIDES) + " that an index can hold");
        }
        if (!remote && needs.seconds > share * needs.mostSeconds()) {
            excesses.add(String.format(
                    Locale.ROOT,
                    "is past the limit on time, which for %,d sentences is %s on one core",
                    needs.sentences,
                    time(needs.mostSeconds())));
        }
        return excesses;
    }

    private double wholeSeconds(Needs needs, BuildTime time) {
        return time.whole(
                needs.search,
                needs.sentences,
                needs.tokens,
                remote ? 1 : threads,
                secondsPerAnalogy * needs.search.analogies());
    }

    private String describe(Needs needs, BuildTime time) {
        return "about " + time(wholeSeconds(needs, time)) + " in all on "
                + (remote || threads == 1 ? "one core" : threads + " cores")
                + ", " + bytes(needs.heap) + " of heap and " + bytes(needs.disk) + " of disk"
                // A sample meets too few of them to say more, unless they are many.
                + (needs.search.analogies() < 10.0 * needs.sentences
                        ? ""
                        : ", for about " + amount(needs.search.analogies()) + " analogies");
    }

    /** A few of the sentences that cause the work, if analogies do and not the mere size of the corpus. */
    private static String cause(SearchEstimate search, DistinctSentences sentences) {
        if (search.example().isEmpty() || search.analogies() < sentences.tokens.length) {
            return "";
        }
        List<String> texts = search.example().stream()
                .map(id -> MessageExcerpts.quote(
                        sentences.originals(id).get(0).source().text()))
                .toList();
        return ", such as " + texts.get(0) + " : " + texts.get(1) + " :: " + texts.get(2) + " : " + texts.get(3);
    }

    private Hint waysOn(Needs needs) {
        StringBuilder ways = new StringBuilder("take a sample of the lines, ");
        List<Serializable> names = new ArrayList<>();
        if (needs.heap > heapBytes && needs.search.shortSides() <= MOST_SHORT_SIDES) {
            ways.append("give Java a larger heap with %s, ");
            names.add(Hint.heap((long) Math.ceil(1.25 * needs.heap / GIGABYTE)));
        }
        if (!remote && needs.seconds > needs.mostSeconds()) {
            ways.append("search on a Spark cluster (docs/spark.md), ");
        }
        names.add(Hint.option("go_ahead"));
        return Hint.of(ways + "or try it anyway with %s", names.toArray(Serializable[]::new));
    }

    private static String time(double seconds) {
        if (seconds < 100) {
            return String.format(Locale.ROOT, "%.0f s", Math.ceil(seconds));
        }
        return seconds < 6000
                ? String.format(Locale.ROOT, "%.0f minutes", seconds / 60)
                : String.format(Locale.ROOT, "%,.1f hours", seconds / 3600);
    }

    private static String bytes(double bytes) {
        return bytes < GIGABYTE
                ? String.format(Locale.ROOT, "%.0f MB", Math.ceil(bytes / (1 << 20)))
                : String.format(Locale.ROOT, "%,.1f GB", bytes / GIGABYTE);
    }

    private static String amount(double count) {
        if (count < 1e6) {
            return String.format(Locale.ROOT, "%,.0f", count);
        }
        return count < 1e9
                ? String.format(Locale.ROOT, "%.0f million", count / 1e6)
                : String.format(Locale.ROOT, "%,.1f billion", count / 1e9);
    }
}
