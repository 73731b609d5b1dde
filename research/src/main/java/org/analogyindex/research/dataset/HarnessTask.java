package org.analogyindex.research.dataset;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.research.internal.SplitFile;

/** The file that makes a dataset's multiple choice a task of EleutherAI's lm-evaluation-harness. */
final class HarnessTask {
    static final String FILE = "lm-eval.yaml";

    private static final String TASK = """
            # A task for lm-evaluation-harness. Its paths are relative, so run it in this folder:
            #   lm_eval --model hf --model_args pretrained=MODEL --include_path . --tasks sentence_analogies \\
            #       --log_samples --output_path OUT
            # `analogy evaluate --choices . --scores FILE` then reads the samples_*.jsonl that it leaves under OUT.
            task: sentence_analogies
            output_type: multiple_choice
            doc_to_text: "{{a}} : {{b}} :: {{c}} :"
            doc_to_choice: choices
            doc_to_target: label
            metric_list:
              - {metric: acc, aggregation: mean, higher_is_better: true}
              - {metric: acc_norm, aggregation: mean, higher_is_better: true}
            metadata: {version: 1.0}
            dataset_path: json
            dataset_kwargs:
              data_files:
            """;

    private HarnessTask() {}

    /** The file's lines, or none if there is no multiple choice. A dataset with nothing held out is tested on train. */
    static List<String> lines(DatasetFiles dataset) {
        List<Split> splits = List.of(Split.values()).stream()
                .filter(split -> dataset.hasRows(SplitFile.CHOICES.of(split)))
                .toList();
        if (splits.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(TASK.lines().toList());
        splits.forEach(split -> lines.add("    " + split + ": " + SplitFile.CHOICES.of(split)));
        lines.add("test_split: " + splits.get(splits.size() - 1));
        if (splits.size() > 1) {
            lines.add("fewshot_split: " + splits.get(0));
        }
        return lines;
    }
}
