package org.analogyindex.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.junit.jupiter.api.Test;

class PromptTest {
    @Test
    void readsQuestionsUntilQuitAndGoesOnAfterABadLine() throws IOException {
        String typed = """
                walk:walked::talk
                no colons

                at 5:30 : at 6:30 :: by 5:30? : ?
                note : a\tnote : b\tc :: a
                quit
                a : b :: c
                """;
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        List<List<String>> asked = new ArrayList<>();
        Terminal terminal = new Terminal(OutputStream.nullOutputStream(), err, "012");
        Prompt.run(terminal, new BufferedReader(new StringReader(typed)), asked::add);
        assertThat(asked)
                .containsExactly(
                        List.of("walk", "walked", "talk"),
                        List.of("at 5:30", "at 6:30", "by 5:30?"),
                        List.of("note : a", "note : b", "c :: a"));
        assertThat(err.toString(UTF_8)).containsOnlyOnce("write A : B :: C");
    }

    @Test
    void aHintIsWordedForTheCommandLine() throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(OutputStream.nullOutputStream(), err, "012");
        Prompt.run(terminal, new BufferedReader(new StringReader("a : b :: c")), question -> {
            throw new BadInputException("no answer", Hint.of("lower %s", Hint.option("min_score")));
        });
        assertThat(err.toString(UTF_8)).contains("no answer: lower --min-score");
    }
}
