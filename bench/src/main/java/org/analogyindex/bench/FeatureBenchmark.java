package org.analogyindex.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.encoder.EndpointEncoder;
import org.analogyindex.encoder.OnnxEncoder;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.research.dataset.DatasetOptions;
import org.analogyindex.research.dataset.DatasetWriter;
import org.analogyindex.research.evaluation.EvaluationOptions;
import org.analogyindex.research.evaluation.Evaluator;
import org.analogyindex.research.evaluation.QuestionSet;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.generate.GenerateQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.pairs.Phenomenon;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.result.Translations;

/**
 * The Java side of {@code bench/features.py}. Each line of its input names a call of the public API, in JSON. It makes
 * the call, and prints the number of results. Indexes stay open.
 */
public final class FeatureBenchmark {
    private static final String VECTORS = "mock";
    private static final int PAGE = 10;
    private static final Map<Path, AnalogyIndex> OPEN = new HashMap<>();

    private final JsonNode call;
    private final Path folder;

    private FeatureBenchmark(JsonNode call) {
        this.call = call;
        folder = Path.of(text("index"));
    }

    public static void main(String[] args) throws IOException {
        ObjectMapper json = new ObjectMapper();
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            System.out.println(new FeatureBenchmark(json.readTree(line)).run());
        }
    }

    private long run() throws IOException {
        return switch (text("call")) {
            case "index" -> build();
            case "vectors" -> encode();
            case "solve" -> questions().mapToInt(q -> solve(q).answers().size()).sum();
            case "check" ->
                questions()
                        .filter(q -> index().check(q.get(0), q.get(1), q.get(2), q.get(3))
                                .holds())
                        .count();
            case "pairs" -> write(Tables.PAIR, index().pairs(query()).stream());
            case "edits" -> write(Tables.EDIT, index().edits(query()));
            case "generate" -> write(Tables.NEW_SENTENCE, index().generate(GenerateQuery.DEFAULT));
            case "inflect" -> write(Tables.INFLECTED_FORM, questions().map(q -> index().inflect(q.get(0), q.get(1))));
            case "grids" ->
                index().grids(GridQuery.DEFAULT.withFill(true), 0, PAGE).items().size();
            case "find" ->
                index().find(text("sentence"), 0, PAGE, Translations.ANALOGOUS)
                        .analogies()
                        .size();
            case "analogies" -> write(Tables.TRANSLATED_ANALOGY, index().analogies(Translations.ANALOGOUS));
            case "compare" ->
                questions()
                        .map(q -> index().embeddings().compare(VECTORS, solve(q), PAGE))
                        .toList()
                        .size();
            case "nearest" ->
                index().embeddings()
                        .nearest(VECTORS, text("sentence"), PAGE, null)
                        .neighbours()
                        .size();
            case "evaluate" -> evaluate();
            case "dataset" ->
                DatasetWriter.write(
                                index(),
                                text("kind").equals("grammar") ? DatasetOptions.GRAMMAR : DatasetOptions.MEANING,
                                Path.of(text("output")),
                                Progress.NONE)
                        .splits()
                        .size();
            default -> throw new IllegalArgumentException(call.toString());
        };
    }

    private long build() {
        ReadOptions options = ReadOptions.DEFAULT
                .withColumn(call.path("column").textValue())
                .withTranslation(call.path("translation").textValue());
        if (call.has("split")) {
            options = options.withSplit(ReadOptions.Split.valueOf(text("split").toUpperCase(Locale.ROOT)));
        }
        RawCorpus corpus = RawCorpus.read(List.of(text("file")), options, Progress.NONE);
        return new IndexBuilder(
                        call.has("scheme")
                                ? BuildOptions.DEFAULT.withScheme(
                                        Scheme.valueOf(text("scheme").toUpperCase(Locale.ROOT)))
                                : BuildOptions.DEFAULT)
                .build(corpus, folder)
                .analogies()
                .count();
    }

    private long encode() {
        if (call.has("endpoint")) {
            return store(EndpointEncoder.of(text("endpoint"), text("model")));
        }
        try (OnnxEncoder model = OnnxEncoder.open(text("model"))) {
            return store(model);
        }
    }

    private long store(TextEncoder encoder) {
        return new EncodedVectors(encoder).addTo(folder, text("name"), Progress.NONE);
    }

    private long evaluate() {
        QuestionSet questions = QuestionSet.read(List.of(Path.of(text("file"))), UTF_8, Progress.NONE);
        EvaluationOptions options = EvaluationOptions.DEFAULT.withPredictions(Path.of(text("output")));
        return Evaluator.evaluate(index(), List.of(VECTORS), questions, options, Progress.NONE)
                .scores()
                .size();
    }

    private Solution solve(List<String> question) {
        return index().solve(question.get(0), question.get(1), question.get(2));
    }

    private <T> long write(Table<T> table, Stream<T> results) throws IOException {
        List<T> page = results.limit(call.path("limit").asLong(Long.MAX_VALUE)).toList();
        ResultWriter.of(Format.CSV, table, true, OutputStream.nullOutputStream())
                .writeAll(page.iterator());
        return page.size();
    }

    private EditQuery query() {
        Phenomenon phenomenon =
                call.has("phenomenon") ? Phenomenon.valueOf(text("phenomenon").toUpperCase(Locale.ROOT)) : null;
        return EditQuery.ANY
                .withEdits(given("edit"))
                .withAdds(given("adds"))
                .withRemoves(given("removes"))
                .withMaxTokens(call.path("max_tokens").asInt())
                .withPhenomenon(phenomenon)
                .withSentence(call.path("of").textValue());
    }

    private Stream<List<String>> questions() {
        return call.path("questions")
                .valueStream()
                .map(terms -> terms.valueStream().map(JsonNode::asText).toList());
    }

    private AnalogyIndex index() {
        return OPEN.computeIfAbsent(folder, AnalogyIndex::open);
    }

    private List<String> given(String name) {
        return call.has(name) ? List.of(text(name)) : List.of();
    }

    private String text(String name) {
        return call.path(name).asText();
    }
}
