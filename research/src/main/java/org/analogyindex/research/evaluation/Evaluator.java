package org.analogyindex.research.evaluation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.research.internal.report.BarFigure;
import org.analogyindex.research.internal.report.EvaluationFigures;
import org.analogyindex.research.internal.report.EvaluationReport;
import org.analogyindex.research.internal.report.EvaluationView;
import org.analogyindex.research.internal.report.LatexTables;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.embedding.MatchedVectors;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.store.internal.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/**
 * Scores encoders on analogy questions, beside baselines that only count words or characters. Time grows with questions
 * times candidates. Lookups on the same index go on meanwhile.
 */
public final class Evaluator {
    private static final String FIGURES = "figures";

    private Evaluator() {}

    /** Scores sets that are stored in the index, as {@link #compare} does. */
    public static Evaluation evaluate(
            AnalogyIndex index,
            List<String> names,
            QuestionSet questions,
            EvaluationOptions options,
            Progress progress) {
        return compare(
                index, names.stream().distinct().map(VectorSource::stored).toList(), questions, options, progress);
    }

    /**
     * Scores the encoders on the questions that all of them cover. With no encoder, it scores the baselines alone.
     * Stored vectors stay on disk, and others are held in memory.
     *
     * @param index the index whose sentences are candidates too; null will do for outside questions and no stored set
     * @throws BadInputException before any work, if a stored set is missing or an output may not be written
     */
    public static Evaluation compare(
            @Nullable AnalogyIndex index,
            List<VectorSource> encoders,
            QuestionSet questions,
            EvaluationOptions options,
            Progress progress) {
        requireDistinctNames(encoders);
        boolean scored = encoders.stream().anyMatch(source -> source.scorer != null);
        QuestionSet asked = scored ? questions.forScores(progress) : questions;
        IdIndex ids = idsOf(index);
        OutputFiles output = checkedOutput(ids, encoders, questions, options);
        List<MatchedVectors> sets = new ArrayList<>();
        try {
            encoders.stream().filter(source -> source.stored).forEach(source -> sets.add(acquire(index, source.name)));
            Evaluation result;
            try (EvaluationRun run = new EvaluationRun(ids, asked, options, progress)) {
                Iterator<MatchedVectors> stored = sets.iterator();
                for (VectorSource source : encoders) {
                    if (source.stored) {
                        run.addStored(source, stored.next());
                    } else {
                        run.add(source);
                    }
                }
                result = run.score();
                if (options.predictions() != null) {
                    output.write(options.predictions(), run::writePredictions);
                }
            }
            EvaluationView view =
                    new EvaluationView(result, questions.source(), name -> "The option '" + name.name() + "'");
            writeReports(view, benchmarkName(ids, questions), options, output);
            return result;
        } finally {
            sets.forEach(MatchedVectors::close);
        }
    }

    /** The texts that {@link #compare} needs a vector for, each once and with no line break in it. */
    public static List<String> texts(@Nullable AnalogyIndex index, QuestionSet questions) {
        // All of an index's sentences are candidates, whichever of its analogies are asked.
        QuestionSet listed = questions.questions() == null && index != null
                ? QuestionSet.of(List.of()).withCandidates(questions.candidates())
                : questions;
        return new EvaluationRun(idsOf(index), listed, EvaluationOptions.DEFAULT, Progress.NONE).neededTexts();
    }

    private static @Nullable IdIndex idsOf(@Nullable AnalogyIndex index) {
        return index == null ? null : StoredIndex.of(index).ids();
    }

    private static void requireDistinctNames(List<VectorSource> encoders) {
        Set<String> names = new HashSet<>();
        for (VectorSource source : encoders) {
            if (!names.add(source.name)) {
                throw new BadInputException("names", "two encoders are called " + source.name, Hint.of("rename one"));
            }
        }
    }

    private static MatchedVectors acquire(@Nullable AnalogyIndex index, String name) {
        if (index == null) {
            throw new BadInputException("names", "the stored set " + name + " needs its index", null);
        }
        return StoredIndex.of(index).embeddings().acquire(name);
    }

    private static OutputFiles checkedOutput(
            @Nullable IdIndex ids, List<VectorSource> encoders, QuestionSet questions, EvaluationOptions options) {
        OutputFiles output = new OutputFiles(options.force())
                .withInputs(questions.inputs())
                .withInputs(Stream.ofNullable(options.phenomena()).toList())
                .withInputs(encoders.stream()
                        .flatMap(source -> source.inputs.stream())
                        .toList());
        output = ids == null ? output : ids.protectedFrom(output);
        Set<Path> files = new HashSet<>();
        for (Path file : Stream.of(options.report(), options.predictions(), options.latex())
                .filter(Objects::nonNull)
                .toList()) {
            output.check(file);
            if (!files.add(file.toAbsolutePath().normalize())) {
                throw new BadInputException(file + " is named for two outputs; give each its own file");
            }
        }
        if (options.figures() != null) {
            output.checkFolder(options.figures(), FIGURES, EvaluationFigures.FILES);
        }
        return output;
    }

    private static String benchmarkName(@Nullable IdIndex ids, QuestionSet questions) {
        if (!questions.name().isEmpty() || ids == null) {
            return questions.name();
        }
        List<String> files =
                ids.manifest().files().stream().map(FileNames::stem).toList();
        return "the formal analogies of " + (files.isEmpty() ? "an index" : QuestionSet.firstOf(files));
    }

    private static void writeReports(EvaluationView view, String name, EvaluationOptions options, OutputFiles output) {
        if (options.report() != null) {
            output.writeText(options.report(), out -> out.write(new EvaluationReport(view, name).html()));
        }
        if (options.latex() != null) {
            output.writeText(options.latex(), out -> out.write(new LatexTables(view, name).text()));
        }
        if (options.figures() != null) {
            Map<String, BarFigure> figures = new EvaluationFigures(view, name).byFile();
            output.writeFolder(options.figures(), FIGURES, EvaluationFigures.FILES, folder -> {
                for (Map.Entry<String, BarFigure> figure : figures.entrySet()) {
                    Files.writeString(
                            folder.resolve(figure.getKey()), figure.getValue().svg() + "\n");
                }
            });
        }
    }
}
