package org.analogyindex.encoder.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Parallel;
import org.jspecify.annotations.Nullable;

/** A model in native memory, and the batching of texts for it. Thread-safe until it is closed. */
public final class LoadedModel implements AutoCloseable {
    /** The most tokens in a batch. More are no faster, and leave a thread idle for longer at the end. */
    private static final int BATCH_TOKENS = 384;

    private static final Hint NEEDS = Hint.of(
            "models need x86-64 or 64-bit Arm Linux with glibc, x86-64 Windows, or macOS on Apple silicon, and a writable temporary folder and ~/.djl.ai or DJL_CACHE_DIR; an endpoint and vector files work anywhere");

    private final ModelSettings settings;
    private final ModelTokenizer tokenizer;
    private final OnnxNetwork network;
    private final int skipped;
    private @Nullable Boolean batchable;

    public LoadedModel(ModelSource source, ModelSettings settings) {
        this.settings = settings;
        try {
            loadLibraries();
            tokenizer = new ModelTokenizer(source.name(), source.tokenizer(), settings.mostTokens());
            try {
                network = new OnnxNetwork(source);
            } catch (IOException | RuntimeException e) {
                tokenizer.close();
                throw e;
            }
        } catch (IOException e) {
            throw IoErrors.cannot("read the model " + source.name(), e);
        }
        skipped = settings.poolsPrompt() ? 0 : tokenizer.lengthOfPrompt(settings.input(""));
    }

    private static void loadLibraries() {
        try {
            OnnxNetwork.runtime();
            ModelTokenizer.loadLibrary();
        } catch (RuntimeException | LinkageError | AssertionError e) { // The last is DJL's word for an unknown system.
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            String system = System.getProperty("os.name") + " " + System.getProperty("os.arch");
            throw new BadInputException(
                    null,
                    "cannot load the native libraries that run models on " + system + " (" + cause.getMessage() + ")",
                    NEEDS,
                    e);
        }
    }

    public float[][] encode(List<String> texts, int threads, Progress progress) {
        String[] given = texts.toArray(String[]::new);
        long[][] ids = new long[given.length][];
        Parallel.run(threads, given.length, () -> text -> ids[text] = ids(given[text]));
        List<List<Integer>> batches = batches(ids);
        float[][] vectors = new float[ids.length][];
        Parallel.run(threads, batches.size(), () -> part -> {
            Deadline.check();
            List<Integer> batch = batches.get(part);
            float[][][] tokens =
                    network.run(batch.stream().map(text -> ids[text]).toList());
            for (int i = 0; i < tokens.length; i++) {
                vectors[batch.get(i)] = settings.vector(tokens[i], skipped);
            }
            progress.advance(batch.size());
        });
        return vectors;
    }

    private long[] ids(String text) {
        long[] ids = tokenizer.ids(settings.input(text));
        if (ids.length == 0) {
            throw new BadInputException(TextEncoder.REFUSED_TEXTS, "the model finds no token in '" + text + "'", null);
        }
        return ids;
    }

    /** The texts' numbers, in batches of one length. The largest come first, so that the threads end together. */
    private List<List<Integer>> batches(long[][] ids) {
        Map<Integer, List<Integer>> byLength = new TreeMap<>();
        for (int text = 0; text < ids.length; text++) {
            byLength.computeIfAbsent(ids[text].length, unused -> new ArrayList<>())
                    .add(text);
        }
        List<List<Integer>> batches = new ArrayList<>();
        byLength.forEach((length, texts) -> {
            int size = texts.size() > 1 && isBatchable() ? Math.max(1, BATCH_TOKENS / length) : 1;
            for (int first = 0; first < texts.size(); first += size) {
                batches.add(texts.subList(first, Math.min(texts.size(), first + size)));
            }
        });
        batches.sort(Comparator.comparingInt(batch -> -batch.size() * ids[batch.get(0)].length));
        return batches;
    }

    /**
     * Whether two texts get the same vectors together as apart. They do not from a dynamically quantised model, which
     * rounds by the range of the whole batch, and an export for one text at a time refuses two.
     */
    private synchronized boolean isBatchable() {
        if (batchable == null) {
            long[] one = tokenizer.ids("Seven owls read 42 maps?");
            long[] other = Arrays.copyOf(tokenizer.ids("No, it is not so."), one.length);
            try {
                float[][][] together = network.run(List.of(one, other));
                batchable = agree(together[0], network.run(List.of(one))[0])
                        && agree(together[1], network.run(List.of(other))[0]);
            } catch (BadInputException e) {
                batchable = false; // Any other fault comes again when one text is run.
            }
        }
        return batchable;
    }

    private static boolean agree(float[][] tokens, float[][] others) {
        double differences = 0;
        double squares = 0;
        for (int position = 0; position < tokens.length; position++) {
            for (int k = 0; k < tokens[position].length; k++) {
                differences += Math.pow(tokens[position][k] - others[position][k], 2);
                squares += Math.pow(tokens[position][k], 2);
            }
        }
        return differences <= 1e-10 * squares;
    }

    @Override
    public void close() {
        tokenizer.close();
        network.close();
    }
}
