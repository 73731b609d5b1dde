package org.analogyindex.research.dataset;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.research.internal.DatasetRows;

/**
 * The front matter of a data card, which tells Hugging Face {@code datasets} the files and their types. MTEB's
 * retrieval loader asks for the configs {@code corpus}, {@code queries} and {@code qrels}, and reranks {@code
 * top_ranked}. Empty files are left out, since {@code datasets} refuses them.
 */
final class CardConfigs {
    // Types are declared where a column may be null in the first rows. Each is a name, ":" and a type.
    private static final String ABOUT_THE_EDIT = " edit:string cluster:int64 degree:int64 phenomenon:string";
    private static final String QUESTIONS = "a:string b:string c:string d:string answers:strings id:string"
            + " a_id:string b_id:string c_id:string answer_ids:strings" + ABOUT_THE_EDIT;
    private static final String CHOICES = "a:string b:string c:string choices:strings label:int64 kinds:strings"
            + " id:string choice_ids:strings" + ABOUT_THE_EDIT + " group:int64";
    private static final String SENTENCES = "text:string id:string split:string kind:string source_id:string";

    private final List<SplitRows> splits;
    private final StringBuilder configs = new StringBuilder("configs:\n");
    private final StringBuilder features = new StringBuilder("dataset_info:\n");
    private boolean first = true;

    private CardConfigs(List<SplitRows> splits) {
        this.splits = splits;
    }

    static String of(List<SplitRows> splits, RetrievalRows retrieval, boolean meaning) {
        CardConfigs card = new CardConfigs(splits);
        card.add("questions", card.files(SplitRows::questions, DatasetRows::questionsFile), QUESTIONS);
        card.add(
                "choices",
                card.files(SplitRows::groups, DatasetRows::choicesFile),
                meaning ? CHOICES + " source:strings" : CHOICES);
        card.add("reorderings", card.files(SplitRows::reorderings, DatasetRows::reorderingsFile), CHOICES);
        card.add("sentences", file("sentences", DatasetFiles.SENTENCES), SENTENCES);
        if (!retrieval.documents().isEmpty()) {
            card.add("corpus", file("corpus", DatasetFiles.CORPUS), "");
            card.add("queries", file("queries", DatasetFiles.QUERIES), "");
            card.add("qrels", card.files(rows -> retrieval.judgements(rows.split()), DatasetFiles::qrels), "");
            card.add(
                    "top_ranked", card.files(rows -> retrieval.shortlists(rows.split()), DatasetFiles::shortlists), "");
        }
        return card.configs.toString() + card.features;
    }

    private void add(String name, String files, String columns) {
        if (files.isEmpty()) {
            return;
        }
        configs.append(
                "- config_name: " + name + "\n" + (first ? "  default: true\n" : "") + "  data_files:\n" + files);
        first = false;
        if (!columns.isEmpty()) {
            features.append("- config_name: " + name + "\n  features:\n");
            Stream.of(columns.split(" ", -1)).map(CardConfigs::feature).forEach(features::append);
        }
    }

    private static String feature(String column) {
        return "  - {name: " + column.replace(":", ", dtype: ").replace("dtype: strings", "sequence: string") + "}\n";
    }

    private String files(Function<SplitRows, List<?>> rows, Function<Split, String> path) {
        return splits.stream()
                .filter(split -> !rows.apply(split).isEmpty())
                .map(split -> file(split.split().toString(), path.apply(split.split())))
                .collect(Collectors.joining());
    }

    private static String file(String split, String path) {
        return "  - split: " + split + "\n    path: " + path + "\n";
    }
}
