package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.analogyindex.testing.TestData;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Evaluation with no index. */
class EvaluateCommandTest {
    private static final String PAIRS = "man\twoman\nking\tqueen/monarch\n";
    private static final Map<String, String> VECTORS =
            Map.of("man", "1, 0, 0", "woman", "1, 1, 0", "king", "0, 0, 1", "queen", "0, 1, 1", "monarch", "0, -1, 1");

    @TempDir
    Path folder;

    @Test
    void theListedTextsAreEncodedElsewhereAndScoredFromAFile() throws IOException {
        Path questions = file("gender.txt", PAIRS);
        List<String> texts =
                Run.ok("evaluate", "--questions", questions, "--list-texts").lines();
        assertThat(texts).containsExactlyInAnyOrderElementsOf(VECTORS.keySet());
        Path keys = Files.write(folder.resolve("texts.txt"), texts);
        Path vectors = Files.write(
                folder.resolve("v.jsonl"),
                texts.stream().map(text -> "[" + VECTORS.get(text) + "]").toList());
        Path predictions = folder.resolve("predictions.jsonl");
        Path plain = file("plain.txt", "man\twoman\nking\tqueen\n");
        Run.of("evaluate", vectors, "--questions", plain).isRefusedWith("--keys");
        Run.of("evaluate", vectors, "--keys", file("few.txt", "man\n"), "--questions", plain)
                .isRefusedWith("5 rows", "1 keys");
        Run.of("evaluate", vectors, "--keys", keys, "--questions", plain, "--predictions", keys, "--force")
                .isRefusedWith("is an input");
        Run scored = Run.ok(
                "evaluate",
                "--questions",
                questions,
                "mine=" + vectors,
                "--keys",
                keys,
                "--predictions",
                predictions,
                "--table",
                "groups",
                "--format",
                "tsv");
        assertThat(scored.out()).contains("3cosadd\texcluded\t2\t2\tmine\tcorpus\t1.000000\tgender");
        assertThat(Files.readAllLines(predictions))
                .hasSize(2 * 8)
                .startsWith("{\"encoder\":\"mine\",\"method\":\"3cosadd\",\"group\":\"gender\",\"a\":\"man\","
                        + "\"b\":\"woman\",\"c\":\"king\",\"d\":\"queen\",\"prediction\":\"queen\",\"rank_allowed\":1,"
                        + "\"rank_excluded\":1,\"phenomenon\":\"other\"}");
    }

    @Test
    void anExcludedAnswerHasNoRankAndAMissingWordIsNamed() throws IOException {
        Path questions = file("q.txt", ": s\nman man King King\nman woman King emperor\n");
        Path predictions = folder.resolve("predictions.jsonl");
        assertThat(Run.ok("evaluate", words(), "--questions", questions, "--predictions", predictions)
                        .out())
                .contains("1 of 2 questions", "'emperor'", "In 1 question the answer is A, B or C");
        assertThat(predictions)
                .content()
                .contains("\"prediction\":\"woman\",\"rank_allowed\":1,\"rank_excluded\":null");
    }

    @Test
    void googlesFileKeepsItsSections() {
        assertThat(Run.ok("evaluate", "--questions", TestData.file("questions/google-questions-words.txt"))
                        .out())
                .contains("19,544 questions in 14 groups among 905 candidates", "gram9-plural-verbs");
    }

    @Test
    void namesStayTextInFiguresAndTables() throws Exception {
        Path questions =
                file("q.txt", ": <b>&50%_\nman woman king queen\n: " + "long ".repeat(40) + "\nking queen man woman\n");
        Path figures = folder.resolve("figures");
        Path latex = folder.resolve("scores.tex");
        Path report = folder.resolve("report.html");
        Run.ok(
                "evaluate",
                words(),
                "b=" + words(),
                "--questions",
                questions,
                "--title",
                "My <set>",
                "--figures",
                figures,
                "--latex",
                latex,
                "--report",
                report);
        String drawn = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(figures.resolve("by-group.svg").toFile())
                .getDocumentElement()
                .getTextContent();
        assertThat(drawn).contains("Accuracy on My <set> by group", "<b>&50%_", "…");
        assertThat(latex).content().contains("\\textless{}b\\textgreater{}\\&50\\%\\_ & 1 & ");
        assertThat(report)
                .content()
                .contains("Sentence encoders on My &lt;set&gt;")
                .doesNotContain("<b>", "<script");
    }

    @Test
    void choicesNeedOnlyTheirOwnKeys() throws IOException {
        String row =
                "{\"a\":\"a x\",\"b\":\"a %s\",\"c\":\"c x\",\"choices\":[\"c y\",\"c z\"],\"label\":%d,\"group\":1}\n";
        Path rows = file("rows.jsonl", row.formatted("y", 0) + row.formatted("z", 1));
        assertThat(Run.ok("evaluate", "--choices", rows).out())
                .contains("by chance 50.0%, macro 50.0%, and 25.0% of groups wholly right")
                .containsPattern("word-counts +2 +100.0 +100.0 +1.000 +100.0");
        Run.of("evaluate", "--choices", file("bad.jsonl", row.formatted("y", 2)))
                .isRefusedWith("line 1", "'label'");
    }

    @Test
    void aModelsOwnScoresJoinTheTables() throws IOException {
        Path rows = file("rows.jsonl", """
                {"id":"x","a":"man","b":"woman","c":"king","choices":["monarch","queen"],"label":1,"contrast":"b"}
                {"a":"woman","b":"man","c":"king","choices":["monarch","queen"],"label":0,"contrast":"a"}
                """);
        assertThat(Run.ok("evaluate", "--choices", rows, "--list-questions").lines())
                .endsWith(
                        "{\"id\":\"1\",\"a\":\"woman\",\"b\":\"man\",\"c\":\"king\",\"choices\":[\"monarch\",\"queen\"]}");
        String first = "{\"id\":\"x\",\"scores\":[1e-12,1e-9]}\n";
        Path half = file("half.jsonl", "{\"id\":1,\"scores\":[-Infinity,0]}\n" + first);
        Path logged = file("samples.jsonl", """
                {"doc_id":0,"doc":{"id":"x","choices":["monarch","queen"]},"filtered_resps":[["-inf","False"],["-2.5","False"]]}
                {"doc_id":1,"doc":{},"filtered_resps":[["-1e-05","True"],["-2.5","False"]]}
                """);
        assertThat(Run.ok(
                                "evaluate",
                                words(),
                                "--choices",
                                rows,
                                "--scores",
                                half,
                                "--scores",
                                "lm=" + logged,
                                "--report",
                                folder.resolve("r.html"))
                        .out())
                .containsPattern("half +scores +1 +50.0")
                .containsPattern("lm +scores +2 +100.0")
                .containsPattern("words − half .* \\+50.0")
                .containsPattern("half − lm .* −50.0")
                .containsPattern("Method +a \\(1\\) +b \\(1\\)(?s:.*)half +scores +0.0 +100.0");
        assertThat(folder.resolve("r.html")).content().contains("cos(X, B), which ignores A and C");

        Map.of(
                        first,
                        "no scores for 1 of 2 questions",
                        first + "{\"id\":1,\"scores\":[1]}",
                        "1 score for 2 choices",
                        first + "{\"id\":1,\"scores\":[1,NaN]}",
                        "needs a number",
                        first + "{\"id\":1,\"scores\":[1,2],\"choices\":[\"queen\",\"monarch\"]}",
                        "other 'choices'",
                        first + first.replace("12", "2"),
                        "repeats the id")
                .forEach((text, cause) -> Run.of(
                                "evaluate", "--choices", rows, "--scores", Uncheck.get(() -> file("bad.jsonl", text)))
                        .isRefusedWith(cause));
        Run.of("evaluate", "--questions", file("pairs.txt", "a\tb\nc\td\n"), "--scores", half)
                .isRefusedWith("--choices");
    }

    @Test
    void questionsWithOneIdGetTheirScoresByTheirChoicesOrInOrder() throws IOException {
        String row =
                "{\"id\":\"x\",\"a\":\"a\",\"b\":\"b\",\"c\":\"c\",\"choices\":[\"d\",\"%s\"],\"label\":%d,\"scores\":%s}\n";
        String first = row.formatted("e", 0, "[1,0]");
        String second = row.formatted("f", 1, "[0,1]");
        Path rows = file("rows.jsonl", first + second);
        for (String scores : List.of(second + first, (first + second).replace("choices", "unread"))) {
            assertThat(Run.ok("evaluate", "--choices", rows, "--scores", file("m.jsonl", scores))
                            .out())
                    .containsPattern("m +scores +2 +100.0");
        }
    }

    @Test
    void aTripletIsRightIfItsAnchorIsNearerToThePositive() throws IOException {
        Path rows = file("triplets.jsonl", """
                {"anchor":"man","positive":"woman","negative":"king","phenomenon":"kept"}
                {"anchor":"king","positive":"man","negative":"queen","phenomenon":"lost"}
                """);
        assertThat(Run.ok("evaluate", words(), "--triplets", rows).out())
                .contains("Asked 2 triplets", "by chance 50.0%", "king → queen")
                .containsPattern("words +cosine +1 +50.0")
                .containsPattern("kept +1 +100.0(?s:.*)lost +1 +0.0")
                .doesNotContain("3cosadd", "only-c");
    }

    private Path words() throws IOException {
        return Files.write(
                folder.resolve("words.txt"),
                VECTORS.entrySet().stream()
                        .map(row -> row.getKey() + " " + row.getValue().replace(",", ""))
                        .toList());
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
