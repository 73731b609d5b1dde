package org.analogyindex.indexer.internal.subword;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sets our models beside those of SentencePiece's own programs. Skipped where they are not on the PATH. */
class SentencePieceProgramsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "BPE, tatoeba/en-small.tok.txt, 7841",
        "UNIGRAM, tatoeba/en-small.tok.txt, 7841",
        "BPE, multi30k/en.tok.txt.gz, 30014",
        "UNIGRAM, multi30k/en.tok.txt.gz, 30014",
        "BPE, tatoeba/de.txt.gz, 5000",
        "UNIGRAM, tatoeba/de.txt.gz, 5000"
    })
    void eachReadsTheOthersModelAndBothCutAboutAsFinely(Scheme scheme, String corpus, int lines) throws Exception {
        List<String> sentences = TestData.lines("corpora/" + corpus, lines).stream()
                .map(line -> Normalization.normalize(line, false))
                .toList();
        Files.write(folder.resolve("text"), sentences);
        Files.write(folder.resolve("ours.model"), SubwordTrainer.train(scheme, sentences, 1000));
        run(
                "spm_train",
                "--input=text",
                "--model_prefix=theirs",
                "--model_type=" + scheme,
                "--vocab_size=1000",
                "--character_coverage=1.0",
                "--normalization_rule_name=identity",
                "--hard_vocab_limit=false",
                "--num_threads=1");
        assertThat(encodeBothWays(scheme, "ours.model", sentences))
                .isCloseTo(encodeBothWays(scheme, "theirs.model", sentences), withinPercentage(3));
    }

    /** Checks that spm_encode gives our pieces, and returns their number. */
    private int encodeBothWays(Scheme scheme, String model, List<String> sentences) throws Exception {
        run("spm_encode", "--model=" + model, "--input=text", "--output=pieces");
        Tokenizer tokenizer = Tokenizer.of(scheme, false, Files.readAllBytes(folder.resolve(model)));
        List<String> ours = new ArrayList<>();
        int pieces = 0;
        for (String sentence : sentences) {
            List<String> tokens = tokenizer.tokens(sentence);
            pieces += tokens.size();
            ours.add(String.join(" ", tokens));
        }
        assertThat(ours).isEqualTo(Files.readAllLines(folder.resolve("pieces")));
        return pieces;
    }

    private void run(String... command) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            abort(command[0] + " is not installed");
            return;
        }
        assertThat(process.waitFor()).as(Files.readString(log)).isZero();
    }
}
