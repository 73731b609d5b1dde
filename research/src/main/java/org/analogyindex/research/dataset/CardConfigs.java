package org.analogyindex.research.dataset;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.research.internal.SplitFile;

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

    private final DatasetFiles dataset;
    private final StringBuilder configs = new StringBuilder();
    private final StringBuilder features = new StringBuilder("dataset_info:\n");

    private CardConfigs(DatasetFiles dataset) {
        this.dataset = dataset;
    }

    static String of(DatasetFiles dataset, DatasetOptions options) {
        String ofChoices = options.meaning() ? " source:strings" : options.grammar() ? " contrast:string" : "";
        CardConfigs card = new CardConfigs(dataset);
        card.add("questions", card.files(SplitFile.QUESTIONS), QUESTIONS);
        card.add("choices", card.files(SplitFile.CHOICES), CHOICES + ofChoices);
        card.add("triplets", card.files(SplitFile.BARE_TRIPLETS), "");
        card.add("reorderings", card.files(SplitFile.REORDERINGS), CHOICES);
        card.add("sentences", card.file("sentences", DatasetFiles.SENTENCES), SENTENCES);
        card.add("corpus", card.file("corpus", DatasetFiles.CORPUS), "");
        card.add("queries", card.file("queries", DatasetFiles.QUERIES), "");
        card.add("qrels", card.files(SplitFile.QRELS), "");
        card.add("top_ranked", card.files(SplitFile.SHORTLISTS), "");
        return "configs:\n" + card.configs.toString() + card.features;
    }

    private void add(String name, String files, String columns) {
        if (files.isEmpty()) {
            return;
        }
        String isDefault = configs.isEmpty() ? "  default: true\n" : "";
        configs.append("- config_name: " + name + "\n" + isDefault + "  data_files:\n" + files);
        if (!columns.isEmpty()) {
            features.append("- config_name: " + name + "\n  features:\n");
            Stream.of(columns.split(" ", -1)).map(CardConfigs::feature).forEach(features::append);
        }
    }

    private static String feature(String column) {
        return "  - {name: " + column.replace(":", ", dtype: ").replace("dtype: strings", "sequence: string") + "}\n";
    }

    private String files(SplitFile kind) {
        return Stream.of(Split.values())
                .map(split -> file(split.toString(), kind.of(split)))
                .collect(Collectors.joining());
    }

    private String file(String split, String path) {
        return dataset.hasRows(path) ? "  - split: " + split + "\n    path: " + path + "\n" : "";
    }
}
