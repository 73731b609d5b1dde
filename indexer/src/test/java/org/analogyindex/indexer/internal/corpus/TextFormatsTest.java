package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.LineReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFormatsTest {
    private static final String TREEBANK = """
            # newdoc id = d
            # sent_id = s1
            # text = Il parle du thé.
            # text_en = He talks of tea.
            1\tIl\til\tPRON\t_\t_\t2\tnsubj\t_\t_
            2\tparle\tparler\tVERB\t_\t_\t0\troot\t_\t_
            3-4\tdu\t_\t_\t_\t_\t_\t_\t_\t_
            3\tde\tde\tADP\t_\t_\t5\tcase\t_\t_
            4\tle\tle\tDET\t_\t_\t5\tdet\t_\t_
            4.1\tbon\tbon\tADJ\t_\t_\t_\t_\t_\t_
            5\tthé\t_\tNOUN\t_\t_\t2\tobl\t_\tSpaceAfter=No
            6\t.\t.\tPUNCT\t_\t_\t2\tpunct\t_\t_

            """;
    private static final String TMX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE tmx SYSTEM "no-such-file.dtd">
            <tmx version="1.4"><header srclang="en"><note>Not text</note></header><body>
            <tu tuid="a"><prop type="x">Nor this</prop>
            <tuv xml:lang="en-US"><seg>Tea &amp; <bpt i="1">&lt;b></bpt><hi>caf&#233;</hi><ept i="1">&lt;/b></ept>.</seg></tuv>
            <tuv xml:lang="de"><seg><![CDATA[Tee & Käse.]]></seg></tuv></tu>
            <tu><tuv lang="EN"><seg>Alone.</seg></tuv></tu>
            </body></tmx>
            """;
    private static final ReadOptions ENGLISH = ReadOptions.DEFAULT.withLang("en");

    @Test
    void aTreebankGivesItsTextsAndAnalyses() {
        Source plain = new Source("Il parle du thé.", "-", 1, "s1").withMorphology("""
                Il\til\tPRON
                parle\tparler\tVERB
                du\t\t2
                de\tde\tADP
                le\tle\tDET
                thé\tthé\tNOUN
                .\t.\tPUNCT
                """);
        assertThat(Reading.of("-", TREEBANK).sources()).containsExactly(plain);
        assertThat(Reading.of("-", TREEBANK, "upos", null).sources())
                .containsExactly(plain.withAnalysis("PRON VERB ADP DET NOUN PUNCT"));
        assertThat(Reading.of("-", TREEBANK, ReadOptions.DEFAULT.withColumn("3").withTranslation("en"))
                        .sources())
                .containsExactly(
                        plain.withAnalysis("il parler de le thé .").withTranslations(List.of("He talks of tea.")));
    }

    @Test
    void aTreebankWithNoCommentsIsSpelledOut() {
        assertThat(Reading.of("-", TREEBANK.replaceAll("#.*\n", "").repeat(2)).texts())
                .containsExactly("Il parle du thé.", "Il parle du thé.");
    }

    @Test
    void aTableOfTenColumnsIsNoTreebank() {
        assertThat(Reading.of(
                                "-",
                                "1\tI like tea.\t1\t2\t3\t4\t5\t6\t7\t8\n\n2\tI like coffee.\t1\t2\t3\t4\t5\t6\t7\t8\n")
                        .texts())
                .containsExactly("I like tea.", "I like coffee.");
    }

    @Test
    void aBrokenSentenceOfATreebankIsNamed() {
        Reading reading = Reading.of("-", TREEBANK + TREEBANK.replace("2\tparle\t", "2 parle ") + TREEBANK);
        assertThat(reading.texts()).hasSize(2);
        assertThat(reading.notes()).anyMatch(note -> note.contains("line 19 is not a word"));
        assertThat(Reading.of("-", TREEBANK.strip() + "\n" + TREEBANK).ids()).containsExactly("s1", "s1");
    }

    @Test
    void aTranslationMemoryGivesOneLanguage() {
        Source first = new Source("Tea & café.", "-", 5, "a");
        Source second = new Source("Alone.", "-", 7, null);
        assertThat(Reading.of("-", TMX, ENGLISH).sources()).containsExactly(first, second);
        assertThat(Reading.of("-", TMX, ENGLISH.withTranslation("German")).sources())
                .containsExactly(first.withTranslations(List.of("Tee & Käse.")), second);
        assertThat(Reading.of("-", TMX.getBytes(UTF_16), ENGLISH).sources()).containsExactly(first, second);
        assertThat(Reading.of("-", TMX.replace("UTF-8", "ISO-8859-1").getBytes(ISO_8859_1), ENGLISH.withLang("de"))
                        .texts())
                .containsExactly("Tee & Käse.");
        assertThatThrownBy(() -> Reading.of("-", TMX)).hasMessageContainingAll("'lang'", "de, en, en-us");
        assertThatThrownBy(() -> Reading.of("-", TMX, ENGLISH.withTranslation("fr")))
                .hasMessageContaining("no translation into");
        assertThatThrownBy(() -> Reading.of("-", TMX.replace("</body></tmx>", ""), ENGLISH))
                .hasMessageContaining("not well-formed");
        assertThatThrownBy(() -> Reading.of("-", TMX.getBytes(ISO_8859_1), ENGLISH))
                .hasMessageContaining("line 6 is not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\13", "\0", "&#x1F;", "&#11;", "&#xD83D;", "&#xFFFF;"})
    void aUnitWithAForbiddenCharacterIsRefusedAlone(String character) {
        // Units of every length put the character at every place in the parser's buffer.
        StringBuilder units = new StringBuilder();
        for (int i = 0; i < 2000; i++) {
            units.append("<tu><tuv lang='en'><seg>" + "&amp;".repeat(i % 7) + character + "</seg></tuv></tu>");
        }
        Reading reading = Reading.of("-", TMX.replace("<body>", "<body>" + units), ENGLISH);
        assertThat(reading.texts()).containsExactly("Tea & café.", "Alone.");
        assertThat(reading.skipped().refused()).isEqualTo(2000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the<ph type="lb"/>door                              | the door
            Stop.<ph x="1">&lt;br/></ph><ph/>Go                 | Stop. Go
            the<ut>\\line </ut>door                              | the door
            the <ph type="lb"/>door<ph type="fnote">1</ph>.     | the door.
            d<bpt i="1">&lt;b></bpt>oo<ept i="1">&lt;/b></ept>r | door
            door<ph type="x-softhyphen"/>way                    | doorway
            お茶<ph type="lb"/>です                             | お茶です
            """)
    void aCodeThatPartsWordsLeavesASpace(String segment, String text) {
        assertThat(Reading.of("-", TMX.replace("Alone.", segment), ENGLISH).texts())
                .endsWith(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id': 0, 'tokens': ['I', 'like', 'tea', '.'], 'ner_tags': [0, 0, 0, 0]}",
                "{'id': 'a', 'source': 'wiki', 'words': ['I', 'like', 'tea', '.'], 'pos': ['PRP', 'VBP', 'NN', '.']}",
                "{'doc_key': 'a', 'sentences': [['I', 'like', 'tea', '.']]}",
                "{'tokens': [{'text': 'I'}, {'text': 'like'}, {'text': 'tea'}, {'text': '.'}]}",
                "['I', 'like', 'tea', '.']",
                "{'messages': [{'role': 'user', 'content': 'I like tea .'}]}",
                "{'messages': [{'role': 'user', 'content': [{'type': 'text', 'text': 'I like tea .'}]}]}",
                "{'id': 'x_1', 'conversations': [{'from': 'human', 'value': 'I like tea .'}]}",
                "{'review': 'I like tea .', 'tokens': ['i', 'like'], 'spans': [{'id': 1, 'lang': 'en'}, {'id': 2, 'lang': 'de'}]}"
            })
    void aListMayHoldTheText(String row) {
        String tea = row.replace('\'', '"');
        String coffee = tea.replace("tea", "coffee");
        assertThat(Reading.of("a.jsonl", tea + "\n" + coffee).texts())
                .containsExactly("I like tea .", "I like coffee .");
        assertThat(Reading.of("a.json", "[" + tea + "," + coffee + "]").texts())
                .containsExactly("I like tea .", "I like coffee .");
    }

    @Test
    void eachMessageIsASentenceWithItsRowsId() {
        String chat =
                "{\"id\": 7, \"messages\": [{\"content\": \"Hi\"}, {\"content\": null}, {\"content\": \"Yes\"}]}\n";
        assertThat(Reading.of("-", chat.repeat(2), "content", null).sources())
                .hasSize(4)
                .startsWith(new Source("Hi", "-", 1, "7"), new Source("Yes", "-", 1, "7"));
        assertThat(Reading.of("-", "{\"id\": 0, \"tokens\": [\"Tea\", \".\"], \"tags\": [0, 0]}")
                        .texts())
                .containsExactly("Tea .");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'id': 1}", "{'n': 1, 'input_ids': [5, 6]}", "{'score': 0.5}", "{'guid': 'train-1'}"})
    void numbersAreTheTextOnlyOnRequest(String row) {
        String rows = (row + "\n" + row.replace('1', '2')).replace('\'', '"');
        assertThatThrownBy(() -> Reading.of("-", rows)).hasMessageContaining("no column that looks like text");
        assertThat(Reading.of("-", rows, "1", null).texts()).hasSize(2);
    }

    @Test
    void noEntityIsEverRead(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        String tmx = TMX.replace("SYSTEM \"no-such-file.dtd\"", "[<!ENTITY e SYSTEM \"" + other.toUri() + "\">]")
                .replace("Alone.", "&e;");
        assertThatThrownBy(() -> Reading.of("-", tmx, ENGLISH))
                .hasMessageContaining("not well-formed")
                .hasMessageNotContaining("private");
    }

    @Test
    void aRecordIsBoundedAndADocumentIsNot() {
        String huge = "x".repeat(2 * LineReader.LIMIT);
        assertThatThrownBy(() -> Reading.of("-", TMX.replace("Tee & Käse.", huge), ENGLISH))
                .hasMessageContaining("1,048,576");
        assertThatThrownBy(() -> Reading.of("-", "[\"a\", \"" + huge + "\"]")).hasMessageContaining("1,048,576");
        assertThat(Reading.of("-", "[" + "\"I like hot coffee.\",".repeat(250_000) + "\"Tea.\"]")
                        .texts())
                .hasSize(250_001);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<?xml version=\"1.0\"?>\n<xliff><source>Tea.</source></xliff>",
                "<!DOCTYPE html><p>Tea.",
                "<p>Tea.</p>\n<p>Coffee.</p>",
                "<doc id=\"1\">\nTea.\n</doc>",
                "<s id=\"1\">Tea.</s>"
            })
    void otherMarkupIsRefused(String text) {
        assertThatThrownBy(() -> Reading.of("-", text)).hasMessageContaining("XML or HTML");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<s> tea </s>\n<s> tea too </s>",
                "<unk>\n<s>\n</s>",
                "<i>Tea.</i>\nYes.",
                "<img src=x onerror=alert(1)> tea\n<2fr> tea",
                "[laughs] Tea.\n[1] Yes.",
                "{name} likes tea.",
                "[1]\n[2]"
            })
    void sentencesMayStartLikeMarkupOrJson(String text) {
        assertThat(Reading.of("-", text).texts()).isEqualTo(text.lines().toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        1
        00:00:01,000 --> 00:00:02,000
        - I like tea.
        - <i>I like coffee.</i>
        2
        00:00:03,000 --> 00:00:04,000 X1:4
        {\\an8}I like

        hot tea.

        3
        00:00:05.000 --> 00:00:06.000
        <font color="red">I like hot</font> coffee.
        """, """
        WEBVTT - a title
        Language: en

        STYLE
        ::cue { color: red }

        first
        00:01.000 --> 00:02.000 align:start
        <v Ann>I like&nbsp;tea.</v>
        <v.loud Bo>I like <00:01.500><c.x>coffee&#46;</c>

        NOTE not text

        00:03.000 --> 00:04.000
        I like
        hot tea.

        4
        00:05.000 --> 00:06.000
        I like hot <ruby>coffee<rt>kofi</rt></ruby>."""})
    void subtitlesGiveTheirText(String text) {
        Reading reading = Reading.of("-", text.replace("\n", "\r\n"));
        assertThat(reading.texts()).isEqualTo(Reading.FOUR);
        assertThat(reading.skipped()).isEqualTo(SkippedLines.NONE);
    }

    @Test
    void cuesAreJoinedAndCutIntoSentencesOnRequest() {
        String cues = "0:01 --> 0:02\nI like tea. I like\n\n0:02 --> 0:03\ncoffee.\n\n0:03 --> 0:04\nThe End\n";
        assertThat(Reading.of("-", cues).texts()).containsExactly("I like tea. I like", "coffee.", "The End");
        assertThat(Reading.of("-", cues, ReadOptions.DEFAULT.withSplit(ReadOptions.Split.SENTENCES))
                        .texts())
                .containsExactly("I like tea.", "I like coffee.", "The End");
    }

    @Test
    void aNoteThatManyFilesShareIsCounted(@TempDir Path folder) throws IOException {
        for (int i = 0; i < 5; i++) {
            Files.writeString(folder.resolve(i + ".conllu"), TREEBANK);
        }
        assertThat(Reading.of(folder, ReadOptions.DEFAULT).notes())
                .hasSize(4)
                .endsWith("2 more files: read as CoNLL-U");
    }

    @Test
    void aCueWithNoTimesIsRefused() {
        Reading reading = Reading.of("-", "1\n00:00:01,000 --> 00:00:02,000\n42\n\n2\n00:00:0");
        assertThat(reading.texts()).containsExactly("42");
        assertThat(reading.skipped().refused()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['Tea.', 'No tea.']",
                "[\n 'Tea.',\n 'No tea.'\n]\n",
                "[{'id': 1, 'text': 'Tea.', 'tags': ['a']}, {'text': 'No tea.'}]",
                "[{'text': 'Tea.'},\n{'text': 'No tea.'}]",
                "{'version': 1, 'corpus': {'data': [{'text': 'Tea.'}, {'text': 'No tea.'}]}}",
                "{'text': {'0': 'Tea.', '1': 'No tea.'}}",
                "{\n 'text': 'Tea.',\n 'tags': ['a']\n}\n{\n 'text': 'No tea.'\n}"
            })
    void jsonDocumentsGiveTheirItems(String json) {
        for (String name : List.of("-", "a.json")) {
            assertThat(Reading.of(name, json.replace('\'', '"')).texts()).containsExactly("Tea.", "No tea.");
        }
    }

    @Test
    void aJsonDocumentIsReadWholeOrNotAtAll(@TempDir Path folder) throws IOException {
        assertThatThrownBy(() -> Reading.of("-", "[\n\"Tea.\",\n\"No"))
                .hasMessageContaining("line 3 is not valid JSON");
        assertThatThrownBy(() -> Reading.of("a.json", "// Tea\n[\n\"Tea.\",\n\"No tea.\"\n]"))
                .hasMessageContaining("line 1 is not valid JSON");
        Path file = Files.writeString(folder.resolve("a.json"), "{\"en\": [\"Tea.\"], \"de\": [\"Tee.\"]}");
        assertThatThrownBy(() -> Reading.of(file, ReadOptions.DEFAULT))
                .hasMessageContainingAll(file + "/en", file + "/de");
        assertThat(Reading.of(file.resolve("de"), ReadOptions.DEFAULT).texts()).containsExactly("Tee.");
    }

    @Test
    void barsPartASentenceFromItsTranslation() {
        String pairs = "I like tea. ||| Ich mag Tee.\nYes, tea. ||| Ja, Tee.\n";
        assertThat(Reading.of("-", pairs, "1", null).texts()).containsExactly("I like tea.", "Yes, tea.");
        assertThat(Reading.of("-", pairs, ReadOptions.DEFAULT.withTranslation("1"))
                        .sources()
                        .get(0))
                .isEqualTo(new Source("Ich mag Tee.", "-", 1, null).withTranslations(List.of("I like tea.")));
    }

    @ParameterizedTest
    @CsvSource({
        "fa,pes",
        "Persian,pes",
        "Farsi,pes",
        "ms,zsm",
        "Swahili,swh",
        "lv,lvs",
        "no,nob",
        "nb,nob",
        "Nepali,npi",
        "ger,deu",
        "Kabyle,kab",
        "pt-BR,por"
    })
    void aLanguageIsKnownByAnyOfItsNames(String lang, String label) {
        assertThat(Reading.of("-", "1\teng\tOne.\n2\t" + label + "\tTwo.\n3\tnno\tThree.\n", null, lang)
                        .texts())
                .containsExactly("Two.");
    }

    @ParameterizedTest
    @ValueSource(strings = {" ||| ", "\t"})
    void aTitleAbovePairsIsNoSentence(String separator) {
        String pairs = "I like tea.|Ich mag Tee.\nYes, tea.|Ja, Tee.\nNo tea.|Kein Tee.\n".replace("|", separator);
        Reading titled = Reading.of("-", "English and German\n\n" + pairs, "1", null);
        assertThat(titled.texts()).containsExactly("I like tea.", "Yes, tea.", "No tea.");
        assertThat(titled.skipped().header()).isOne();
        assertThat(Reading.of("-", "It has no translation.\n" + pairs, "1", null)
                        .texts())
                .hasSize(4);
    }

    @Test
    void aFolderIsReadInTheOrderOfItsNames(@TempDir Path folder) throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("b")).resolve("a.json"),
                "[\"I like hot tea.\", \"I like hot coffee.\"]");
        Files.writeString(folder.resolve("a.txt"), "I like tea.\nI like coffee.\n");
        Files.writeString(folder.resolve("README.md"), "About");
        Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("HEAD"), "ref");
        Reading reading = Reading.of(folder, ReadOptions.DEFAULT);
        assertThat(reading.texts()).isEqualTo(Reading.FOUR);
        assertThat(reading.notes()).containsExactly(folder + ": passed over .git, README.md");
    }
}
