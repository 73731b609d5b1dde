package org.analogyindex.indexer.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the cues below, "|" ends a cue and "~" a line. */
class CaptionsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "1|1~2|2~3|3~4",
                "1~2|2~3|3~4",
                "1|1~2|1~2~3|2~3~4",
                "1|1|1~2|2|2~3|3|3~4|4",
                "I|I like|1|1~I|1~I like|1~2|2~3|3~4",
                ">> 1|>> 1~JOHN: 2|JOHN: 2~3|3~4"
            })
    void rollingCaptionsGiveEachLineOnce(String cues) {
        for (int i = 0; i < 4; i++) {
            cues = cues.replace(Integer.toString(i + 1), Reading.FOUR.get(i));
        }
        for (String top : List.of("", "WEBVTT\n\n")) {
            Reading reading = Reading.of("-", top + subtitles(cues));
            assertThat(reading.texts()).isEqualTo(Reading.FOUR);
            assertThat(reading.notes()).anyMatch(note -> note.contains("each line is read once"));
        }
    }

    @Test
    void automaticCaptionsHoldEachLineForAnInstant() {
        String file = """
                WEBVTT
                Kind: captions

                00:00:00.000 --> 00:00:02.000 align:start position:0%
                \s
                i<00:00:00.500><c> like</c><c> tea</c>

                00:00:02.000 --> 00:00:02.010 align:start position:0%
                i like tea
                \s

                00:00:02.010 --> 00:00:04.000 align:start position:0%
                i like tea
                me<00:00:03.000><c> too</c>

                00:00:04.000 --> 00:00:04.010 align:start position:0%
                me too
                \s
                """;
        assertThat(Reading.of("-", file).texts()).containsExactly("i like tea", "me too");
        assertThat(Reading.of("-", file.replace("\n \n", "\n\n")).skipped()).isEqualTo(SkippedLines.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', quoteCharacter = '`', textBlock = """
            No.|No.|No.|No.                                          = No.|No.|No.|No.
            Run!|Run!~Now!|I said~so.|Go~on.                         = Run!|Run! Now!|I said so.|Go on.
            Go~on.|Go~on.|Go~on.                                     = Go on.|Go on.|Go on.
            Hi.|Hi.~No.|No.~No.|No.~Bye.                             = Hi.|No.|No.|Bye.
            Hi.|Hi.~It’s me.|It's me.~No.|No.~Bye.                   = Hi.|It’s me.|No.|Bye.
            JOHN: Tea.|(sighs) Coffee.|[door slams]|♪ ♪              = Tea.|Coffee.
            - MAN 2 (on phone): Hi.~- [gasps] No!|DR. LEE:~Sit.      = Hi.|No!|Sit.
            Hi. MARY: Bye.|[door~slams] Go (coughs), Tom.|♪ La la ♪  = Hi.|Bye.|Go, Tom.|La la
            Ann Lee: Tea?|Bo Li: Yes.|Ann Lee: Look: tea.            = Tea?|Yes.|Look: tea.
            Look: tea.|AT 10:30 WE GO.|HERE IS THE THING: NO.        = Look: tea.|AT 10:30 WE GO.|HERE IS THE THING: NO.
            He left (or so he said) with f(x).                       = He left (or so he said) with f(x).
            It&rsquo;s caf&eacute; &amp;#39;R&D&apos; &nosuch;       = It’s café 'R&D' &nosuch;
            <v Ann>Hi.</v> <v Bo>Bye.|&gt;&gt; Yes. >> No.           = Hi.|Bye.|Yes.|No.
            - Tea? - No - never.                                     = Tea?|No - never.
            """)
    void onlyWhatIsSaidIsRead(String cues, String said) {
        assertThat(Reading.of("-", subtitles(cues)).texts()).containsExactly(said.split("\\|", -1));
    }

    @Test
    void theUserIsToldWhatWasLeftOut() {
        Reading reading = Reading.of("-", subtitles("Tea.|[door slams]"));
        assertThat(reading.notes()).anyMatch(note -> note.contains("sounds"));
        assertThat(reading.skipped().blank()).isOne();
    }

    private static String subtitles(String cues) {
        StringBuilder file = new StringBuilder();
        int n = 0;
        for (String cue : cues.split("\\|", -1)) {
            file.append(String.format(
                    Locale.ROOT,
                    "%d\n00:00:%02d,000 --> 00:00:%02d,000\n%s\n\n",
                    n + 1,
                    n,
                    ++n,
                    cue.replace('~', '\n')));
        }
        return file.toString();
    }
}
