package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.lexicon.internal.BuiltInLanguages;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MorphTest {
    private static final List<String> WALKING = List.of("I go.", "I went.", "I walk.", "I walked.");
    private static final List<String> TABLE = List.of(
            "gå\tgår\tV;PRS",
            "gå\tgick\tV;PST",
            "gå\tgå\tV;NFIN",
            "gå\tgå\tV;IMP",
            "se\tser\tV;PRS",
            "se\tsåg\tV;PST",
            "se\tse\tV;NFIN",
            "se\tse\tV;IMP");
    private static final List<String> SWEDISH = List.of("Jag går.", "Jag gick.", "Jag ser.", "Jag såg.");

    private Workspace work;

    @BeforeEach
    void open(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    @Test
    void irregularFormsMakeAnAnalogyThatIsShownAsItWasWritten() {
        assertThat(work.build(WALKING).get("analogies").asInt()).isZero();
        assertThat(work.build(WALKING, "--scheme", "morph").get("lexicon").asText())
                .isEqualTo("en");
        assertThat(work.ok("find", "I go.").out()).contains("Tense=Pres → Tense=Past", "I [walk]. : I [walked].");
        assertThat(work.ok("pairs", "--edit", "Tense=Pres>Tense=Past").out()).contains("I [go]. : I [went].");
        assertThat(work.ok("solve", "I sing.", "I sang.", "I go.").out()).contains("I went.", "attested");
        work.ok("verify");
        Run.ok("check", "I go", "I went", "I walk", "I walked", "--scheme", "morph");
    }

    @Test
    void findsExactlyTheAnalogiesOfItsTokensAlsoWhenAppending() throws IOException {
        String[][] slots = {
            {"I", "We", "You", "They"}, {"see", "saw", "book", "booked", "don't see", "didn't book"},
            {"it", "the book", "the books", "me", "us"}, {".", ".", "now."}
        };
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            List<String> lines = Stream.generate(() -> Arrays.stream(slots)
                            .map(slot -> slot[random.nextInt(slot.length)])
                            .collect(Collectors.joining(" ")))
                    .distinct()
                    .limit(24)
                    .toList();
            work.build(lines.subList(0, 12), "--scheme", "morph");
            work.ok("index", work.file("more.txt", lines.subList(12, 24)), "--append");
            // The tokens are made here again, from the lexicon itself.
            Map<List<String>, String> texts = new LinkedHashMap<>();
            for (String line : lines) {
                List<String> tokens = new ArrayList<>();
                for (Word word :
                        BuiltInLanguages.of("en").analyser().analyse(line).words()) {
                    tokens.add(word.reading().lemma().toLowerCase(Locale.ROOT));
                    tokens.add(word.reading().pos());
                    tokens.addAll(word.reading().features().tags());
                }
                texts.putIfAbsent(tokens, line);
            }
            List<String> shown = List.copyOf(texts.values());
            List<String> expected = Obvious.analogies(List.copyOf(texts.keySet())).stream()
                    .map(x -> Obvious.key(shown.get(x[0]), shown.get(x[1]), shown.get(x[2]), shown.get(x[3])))
                    .toList();
            assertThat(work.export("analogies", "tsv").stream()
                            .map(row -> row.split("\t", -1))
                            .map(x -> Obvious.key(x[0], x[1], x[2], x[3])))
                    .as("seed %d", seed)
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    @Test
    void eachRowOfATableIsAnEntryEvenWhereFormsAreEqual() {
        JsonNode stats = work.build(TABLE);
        assertThat(stats.get("scheme").asText()).isEqualTo("morph");
        assertThat(stats.get("sentences").asInt()).isEqualTo(8);
        assertThat(stats.get("analogies").asInt()).isEqualTo(6);
        assertThat(work.ok("edits", "--limit", 0).out())
                .containsPattern("NFIN → IMP|IMP → NFIN")
                .doesNotContain("reordering");
        assertThat(work.ok("solve", "gå V;IMP", "gick", "se V;IMP").out()).contains("såg", "attested");
        work.ok("verify");
        assertThat(work.build(TABLE, "--scheme", "char").get("sentences").asInt())
                .isEqualTo(6);
    }

    @Test
    void aTableIsReadInAnyOrderOfColumnsWithAHeaderAndWithBlankLines() {
        List<String> reordered = TABLE.stream()
                .map(row -> row.replaceAll("(.*)\t(.*)\t(.*)", "$3\t$2\t$1"))
                .toList();
        List<String> headed = new ArrayList<>(reordered);
        headed.add(0, "Features\tForm\tLemma");
        List<String> spaced = new ArrayList<>(TABLE);
        spaced.add(4, "");
        for (List<String> table : List.of(TABLE, reordered, headed, spaced)) {
            Run run = work.ok(
                    "index",
                    work.file("sv.txt", SWEDISH),
                    "--scheme",
                    "morph",
                    "--lexicon",
                    work.file("sv.tsv", table));
            assertThat(run.out()).as("%s", table).contains("1 analogy", "gå | V | PRS", "sv.tsv");
        }
    }

    @Test
    void aLexiconThatIsNoneIsRefusedWithItsCause() {
        Path corpus = work.file("sv.txt", SWEDISH);
        work.run("index", corpus, "--lexicon", "sv").isRefusedWith("'sv'", "en, de");
        work.run("index", corpus, "--lexicon", corpus).isRefusedWith("sv.txt, line 1", "no lemma");
        work.run("index", corpus, "--lexicon", work.file("two.tsv", List.of("gå\tgick", "se\tsåg")))
                .isRefusedWith("two.tsv", "tags");
        work.run("index", corpus, "--scheme", "morph").isRefusedWith("--lexicon");
        work.run("index", work.file("en.txt", WALKING), "--scheme", "morph", "--lexicon", "none")
                .isRefusedWith("turned off");
    }

    @Test
    void aLexiconOfAnotherLanguageIsNoted() {
        Path corpus = work.file("sv.txt", SWEDISH);
        assertThat(work.ok("index", corpus, "--lexicon", "en").err()).contains("The lexicon knows only");
        assertThat(work.ok("index", corpus, "--lexicon", work.file("sv.tsv", TABLE))
                        .err())
                .doesNotContain("knows only");
    }

    @Test
    void aStudyGoesOnWithoutTheCorpusThatHasNoLexicon(@TempDir Path out) throws IOException {
        Path swedish = work.file("sv.txt", SWEDISH);
        Run.of("study", swedish, "--scheme", "morph", "-o", out).isRefusedWith("--lexicon");
        Run.ok("study", swedish, work.file("en.txt", WALKING), "--scheme", "morph", "--mask", "none", "-o", out);
        assertThat(Files.readAllLines(out.resolve("results.csv")))
                .hasSize(3)
                .anyMatch(row -> row.startsWith("sv") && row.contains("needs a lexicon"));
    }

    @Test
    void appendingNamesALexiconThatHasMovedOrChanged() throws IOException {
        Path lexicon = work.file("sv.tsv", TABLE);
        work.build(SWEDISH, "--scheme", "morph", "--lexicon", lexicon);
        Path more = work.file("more.txt", List.of("Du ser."));
        Path moved = Files.move(lexicon, lexicon.resolveSibling("moved.tsv"));
        work.run("index", more, "--append").isRefusedWith(lexicon.toString(), "no longer there");
        // A question takes the index's own copy.
        assertThat(work.ok("solve", "Du går.", "Du gick.", "Jag ser.").out()).contains("Jag såg.");
        assertThat(work.ok("index", more, "--append", "--lexicon", moved).err()).doesNotContain("earlier");
        Files.write(moved, TABLE.subList(0, 5));
        work.run("index", more, "--append").isRefusedWith(moved.toString(), "has changed");
        assertThat(work.ok("index", more, "--append", "--lexicon", moved).err()).contains("1 earlier sentence");
        work.ok("verify");
    }

    @Test
    void aTreebankGivesItsOwnLemmasAndTeachesWhichReadingFits() {
        List<String> treebank = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            addSentence(treebank, "la/il/DET/Number=Sing porta/porta/NOUN/Number=Sing");
            addSentence(treebank, "lui/lui/PRON/_ porta/portare/VERB/Tense=Pres");
        }
        addSentence(treebank, "lui/lui/PRON/_ portò/portare/VERB/Tense=Past");
        addSentence(treebank, "lui/lui/PRON/_ va/andare/VERB/Tense=Pres");
        addSentence(treebank, "lui/lui/PRON/_ andò/andare/VERB/Tense=Past");
        Path file = work.file("it.conllu", treebank);
        assertThat(work.ok("index", file, "--scheme", "morph").out()).contains("1 analogy", "il | DET | Number=Sing");
        work.ok("verify");
        Path plain = work.file("it.txt", List.of("La porta", "Lui porta"));
        work.run("index", plain, "--append").isRefusedWith("one kind");
        assertThat(work.ok("index", plain, "--scheme", "morph", "--lexicon", file)
                        .out())
                .contains("| porta | NOUN", "| portare | VERB");
        // Other schemes take the text alone.
        work.ok("index", file, plain);
    }

    private static void addSentence(List<String> treebank, String words) {
        int id = 0;
        for (String word : words.split(" ", -1)) {
            String[] x = word.split("/", -1);
            treebank.add(String.join("\t", Integer.toString(++id), x[0], x[1], x[2], "_", x[3], "0", "dep", "_", "_"));
        }
        treebank.add("");
    }
}
