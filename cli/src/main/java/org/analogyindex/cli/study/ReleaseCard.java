package org.analogyindex.cli.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.cli.internal.Terminal;

/** The Markdown page that tells what a release holds, where it came from and how it was made. */
final class ReleaseCard {
    private static final String PAGE = """
            # Clusters of formal analogies between sentences

            Extracted by Analogy Index, by the method of Fam and Lepage, "A resource of sentence analogies on the level
            form extracted from corpora in various languages".

            ## Sources

            %s
            The sentences are those of the sources, and stay under their licences: credit their authors, and check that
            you may pass them on. Nothing was filtered or reviewed. An analogy here is one of form, and need not be one
            of meaning.

            ## Settings

            %s
            ## Definitions

            A : B :: C : D holds when each token's count changes from A to B as it does from C to D, and the insertion
            and deletion distances agree: d(A,B) = d(C,D) and d(A,C) = d(B,D). Under a mask, the rarest (`least`) or the
            commonest (`most`) token types, up to the given share of the text, count as one, so the sentences as written
            need not form an analogy.

            %s Clusters may overlap, and between them hold every analogy.

            ## Files

            Each run has two files, in UTF-8, with one cluster a line and sentences as they were written.

            - `.jsonl`: an object with the cluster's `number`, `edit`, `size`, `class_size` and `pairs`, each an `a` and a `b`.
            - `.nlg.txt`: `A : B :: C : D :: …`, which the authors' tool, nlg, reads. The first line is `#`, and a colon
              in the text is written `\\:`.

            %s""";

    private ReleaseCard() {}

    static String markdown(StudyOptions plan, List<StudyCorpus> subjects, List<StudyRun> results) {
        List<String> header = new ArrayList<>(StudyRun.HEADER);
        header.add("Files");
        return PAGE.formatted(
                table(
                        StudyCorpus.PROVENANCE,
                        subjects.stream().map(StudyCorpus::provenance).toList()),
                table(List.of("Setting", "Value"), plan.settings()),
                StudyReport.MEASURES,
                table(header, results.stream().map(ReleaseCard::row).toList()));
    }

    private static List<String> row(StudyRun run) {
        List<String> cells = new ArrayList<>(run.cells());
        cells.add(Release.stem(run.subject(), run.statistics().settings()));
        return cells;
    }

    private static String table(List<String> header, List<List<String>> rows) {
        return line(header)
                + line(Collections.nCopies(header.size(), "---"))
                + rows.stream().map(ReleaseCard::line).collect(Collectors.joining());
    }

    private static String line(List<String> cells) {
        return cells.stream().map(ReleaseCard::escape).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static String escape(String text) {
        return Terminal.plain(text).replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0");
    }
}
