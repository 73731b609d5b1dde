package org.analogyindex.research.evaluation;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.vectors.VectorImport;
import org.jspecify.annotations.Nullable;

/** One model of an evaluation: its name in the results, and where its vectors, or else its scores, come from. */
public final class VectorSource {
    final String name;
    final boolean stored;
    final @Nullable TextEncoder encoder;
    final @Nullable VectorImport file;
    /** Gives the scores of all questions' choices. */
    final @Nullable Function<List<ChoiceQuestion>, List<double[]>> scorer;
    /** The files that it reads. */
    final List<Path> inputs;

    private VectorSource(String name, boolean stored, @Nullable TextEncoder encoder, @Nullable VectorImport file) {
        this.name = name;
        this.stored = stored;
        this.encoder = encoder;
        this.file = file;
        scorer = null;
        inputs = file == null
                ? List.of()
                : Stream.concat(Stream.of(file.file()), Stream.ofNullable(file.keys()))
                        .map(Path::of)
                        .toList();
    }

    private VectorSource(String name, Function<List<ChoiceQuestion>, List<double[]>> scorer, List<Path> inputs) {
        this.name = name;
        this.scorer = scorer;
        this.inputs = inputs;
        stored = false;
        encoder = null;
        file = null;
    }

    /** A set that is stored in the index. */
    public static VectorSource stored(String name) {
        return new VectorSource(name, true, null, null);
    }

    /** A stored set, and the encoder that made it, which is given only the texts that the set lacks. */
    public static VectorSource stored(String name, TextEncoder encoder) {
        return new VectorSource(name, true, encoder, null);
    }

    /** An encoder, which is given each text that the evaluation needs once. The caller closes it. */
    public static VectorSource of(String name, TextEncoder encoder) {
        return new VectorSource(name, false, encoder, null);
    }

    /**
     * A file of vectors, whose rows must have keys of their own or in a file of keys. A text gets the row with its very
     * text or id, or else the first that differs only in case. Other rows are passed over, so the file may be huge.
     */
    public static VectorSource of(String name, VectorImport file) {
        return new VectorSource(name, false, null, file);
    }

    /** A model that scores each choice of a question, such as a language model or a reranker. The highest wins. */
    public static VectorSource ofScores(String name, Function<ChoiceQuestion, double[]> model) {
        return new VectorSource(name, questions -> questions.stream().map(model).toList(), List.of());
    }

    /**
     * Such scores from a file of JSON Lines, with an {@code id} and a list {@code scores} for every question. The samples
     * that lm-evaluation-harness logs will do too.
     */
    public static VectorSource ofScores(String name, Path file) {
        return new VectorSource(name, questions -> ScoreFile.read(file, questions), List.of(file));
    }
}
