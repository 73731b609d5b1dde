package org.analogyindex.indexer.internal.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TokenFilesTest {
    private static final List<String> FOUR =
            Reading.FOUR.stream().map(text -> text.replace(".", " .")).toList();
    private static final Map<String, String> TAGS = Map.of("I", "PRP", "like", "VBP", "hot", "JJ", ".", ".");

    /** "~" is a line's end and ">>" a tab. W is the word, T its tag, N its number and S that of its sentence. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                                        |                     | {W}                                 | ~
                                        |                     | {W}                                 |
                                        |                     | {W}~                                |
            -DOCSTART- -X- -X- O~~      |                     | {W} {T} I-NP O                      | ~
                                        |                     | {W} {T}                             | ~
                                        |                     | {W}>>O                              | >>~
                                        |                     | {W}/{T}                             | ~
                                        |                     | `{W}|{W}|{T}`                       | ~
                                        |                     | O>>{W}                              | ~
                                        |                     | {W}>>{T}>>{W}                       |
                                        |                     | {W}>>noun,common                    | EOS~
            Word>>POS~                  |                     | {W}>>{T}                            | ~
            My corpus>>~~               |                     | {T}>>{W}                            | ~
            `# Source: mine~`           |                     | {W}>>{T}                            | ~
            lemma>>word>>pos~           |                     | x{W}>>{W}>>{T}                      | ~
            text>>label~                |                     | {W}>>O                              | ~
            token>>word>>pos~           |                     | {N}>>{W}>>{T}                       | ~
            token>>lang~                |                     | {W}>>en                             | ~
            token, tag~                 |                     | {W}, {T}                            | ~
            token,tag~                  |                     | {W},{T}                             | ,~
            Sentence #,Word,POS,Tag~    |                     | Sentence: {S},{W},{T},O             |
                                        | # id a1 domain=en~  | {W} _ _ O                           | ~
                                        | # sent_id = {S}~    | {N}   {W} {W} {T} _ _ 0 dep _ _     | ~
                                        |                     | {N} {W} {W} {T} _ _ 0 dep _ _       | ~
                                        | # sent_id = {S}~    | {N}>>{W}>>O>>->>-                   | ~
                                        |                     | {N}>>{W}>>{T}                       |
            `#begin document (a)~`      |                     | bc/a_01 0 {N} {W} {T} * - -         | ~
            `#FORMAT=WebAnno TSV 3.3~~` |                     | {S}-{N}>>0-{N}>>{W}>>_              | ~
            <doc>~                      | <s>~                | {W}                                 | </s>~
            <?xml version="1.0"?>~<doc id="a">~ | <p>~<s id="{S}">~ | {W}>>{T}>>{W}                 | </s>~</p>~
            <text id="a">~              |                     | {W}>>{T}                            |
                                        | <s>~                | <name>~{W}>>{T}~</name>             | </s>~
            """)
    void eachLayoutGivesTheSentences(String top, String before, String token, String after) {
        StringBuilder file = new StringBuilder(Objects.toString(top, ""));
        for (int s = 0; s < FOUR.size(); s++) {
            StringBuilder sentence = new StringBuilder(Objects.toString(before, ""));
            String[] words = FOUR.get(s).split(" ", -1);
            for (int n = 0; n < words.length; n++) {
                sentence.append(token.replace("{W}", words[n])
                                .replace("{T}", TAGS.getOrDefault(words[n], "NN"))
                                .replace("{N}", Integer.toString(n + 1)))
                        .append('~');
            }
            file.append(sentence.toString().replace("{S}", Integer.toString(s + 1)))
                    .append(Objects.toString(after, ""));
        }
        Reading reading = Reading.of("-", expand(file.toString()));
        assertThat(reading.texts()).isEqualTo(FOUR);
        assertThat(reading.skipped()).isEqualTo(SkippedLines.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            I~like~tea.~~You~do~too.                                          | I like tea.~You do too.
            `#tea>>O~in>>O~New York>>B-LOC~~#>>O~1>>O`                        | `#tea in New York~# 1`
            i PRON~like VERB~tea NOUN~~i PRON~like VERB~it PRON               | i like tea~i like it
            a_1 0 Go VB * (V*)~a_1 1 on RP * *~a_1 2 . . * *~~a_1 0 Hi UH *~a_1 1 . . * | Go on .~Hi .
            Add/VB~1/2/CD~./.~~Go/VB~on/RP~./.                                | Add 1/2 .~Go on .
            <doc>~<s>~R&amp;D~<g/>~!~</s>~<s>~Go~</s>~</doc>                  | R&D!~Go
            "~Go~on~.~"~Go~on~.~"~Go~on~!~"                                   | " Go on . "~Go on .~" Go on ! "
            """)
    void oddTokensAreKept(String file, String sentences) {
        assertThat(Reading.of("-", expand(file)).texts())
                .isEqualTo(expand(sentences).lines().toList());
    }

    @Test
    void aColumnIsAnAnalysisOfTheText() {
        String file = expand("<s id='a'>~Cats>>NNS~purr>>VBP~</s>~<s id='b'>~Go>>VB~</s>");
        assertThat(Reading.of("-", file, "2", null).sources())
                .startsWith(new Source("Cats purr", "-", 2, "a").withAnalysis("NNS VBP"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "walk~walks~walked~~talk~talks~talked",
                "king~queen~man~~king~queen~boy",
                "!~,~.~?~a~b~c~…",
                "he/she~him/her~~he/she~his/her",
                "<s>~a~b~c~</s>",
                "Roses are red~Violets are blue.~~Roses are red~And so are you.",
                "HEY HO~GO ON~~HEY HO~GO ON",
                "i like tea ?~i like tea .~~i like tea ?~i like tea .",
                "床前明月光，~疑是地上霜。~~举头望明月，~低头思故乡。",
                "Go.~Run!~~Hi.~Stop!"
            })
    void wordListsAndPoemsAreLeftAsLines(String file) {
        assertThat(Reading.of("-", expand(file)).texts())
                .isEqualTo(expand(file.replace("~~", "~")).lines().toList());
    }

    @Test
    void tagsNeverStandInForAnEmptyColumnOfWords() {
        String file = expand("word>>pos>>tag~>>PRP>>O~>>VBP>>O~>>.>>O~~>>NNP>>B-PER~>>VBZ>>O~>>.>>O");
        assertThat(Reading.of("-", file).texts()).isEmpty();
    }

    @Test
    void tablesWithBlankLinesStayTables() {
        assertThat(Reading.of("-", expand("Go on.>>O~We do.>>B-Claim~~Hi.>>O~No way.>>O"), "1", null)
                        .texts())
                .hasSize(4);
        String forms = "walk>>walks>>V;3;SG~walk>>walked>>V;PST~~talk>>talks>>V;3;SG~talk>>talked>>V;PST~";
        assertThat(Reading.of("-", expand(forms), "2", null).texts())
                .containsExactly("walks", "walked", "talks", "talked");
        assertThat(Reading.of("-", expand("1>>cats>>NOUN~2>>dogs>>NOUN~~1>>eats>>VERB~2>>runs>>VERB"), "2", null)
                        .texts())
                .containsExactly("cats", "dogs", "eats", "runs");
    }

    private static String expand(String text) {
        return text.replace("~", "\n").replace(">>", "\t");
    }
}
