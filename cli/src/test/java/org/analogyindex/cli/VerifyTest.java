package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.equation.NgramCounter;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.verify.IndexCheck;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.searcher.verify.Verifier;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.sentences.SentenceRecord;
import org.analogyindex.store.internal.sentences.ShortSide;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyTest {
    private Workspace work;

    @BeforeEach
    void build(@TempDir Path folder) {
        work = new Workspace(folder);
        work.buildBase();
    }

    @Test
    void aFlippedBitInAnyFileIsCaught() throws IOException {
        Random random = new Random(1);
        for (Path file : files()) {
            byte[] whole = Files.readAllBytes(file);
            for (int i = 0; i < 25; i++) {
                byte[] damaged = whole.clone();
                int at = i == 0 ? 0 : i == 1 ? whole.length - 1 : random.nextInt(whole.length);
                damaged[at] ^= (byte) (1 << random.nextInt(8));
                Files.write(file, damaged);
                assertThat(Verifier.verify(work.index(), Progress.NONE).ok())
                        .as("%s at %d", file, at)
                        .isFalse();
            }
            Files.write(file, whole);
        }
        assertThat(Verifier.verify(work.index(), Progress.NONE)).isEqualTo(new Verification(true, 4, 2, 1, List.of()));
    }

    @Test
    void aDamagedIndexIsNotExtendedButCanBeBuiltAgain() throws IOException {
        Path more = work.file("more.txt", List.of("i like milk ."));
        for (int i = 0; i < files().size(); i++) {
            for (boolean delete : new boolean[] {false, true}) {
                Path file = files().get(i);
                byte[] bytes = Files.readAllBytes(file);
                bytes[bytes.length / 2] ^= 1;
                Files.write(file, bytes);
                if (delete) {
                    Files.delete(file);
                }
                work.run("verify").isRefusedWith("analogy index");
                work.run("index", more, "--append").isRefusedWith("build");
                work.buildBase();
                assertThat(work.ok("verify").out()).contains("is whole: 4 sentences");
            }
        }
    }

    @Test
    void whatWasWrittenWronglyIsCaughtDespiteGoodChecksums() throws IOException {
        assertThat(problemsWith(first -> first)).isEmpty();
        assertThat(problemsWith(
                        x -> record(x.originals(), x.tokens(), x.signature() + 1, x.analogies(), x.shortSides())))
                .contains("sentence 0 has a signature");
        assertThat(problemsWith(x -> record(
                        List.of(new DistinctText(new Source("i tea like .", "f", 1, null), 1)),
                        x.tokens(),
                        x.signature(),
                        x.analogies(),
                        x.shortSides())))
                .contains("has tokens that its text does not give");
        assertThat(problemsWith(x -> record(x.originals(), x.tokens(), x.signature(), 2, x.shortSides())))
                .contains("sentence 0 counts 2 analogies, but is in 1");
        assertThat(problemsWith(x -> record(x.originals(), x.tokens(), x.signature(), 1, List.of())))
                .contains("lists other pairs");
        assertThat(problemsWith(
                        x -> record(x.originals(), x.tokens(), x.signature(), 1, List.of(new ShortSide(3, 77, 1, 1)))))
                .contains("sentences 0 and 3 do not have the ratio");
    }

    /** Writes a copy of the index in which the first sentence is changed, and checks it. */
    private String problemsWith(UnaryOperator<SentenceRecord> change) throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(work.index());
                Directory copy = new ByteBuffersDirectory()) {
            IndexStore.Fields fields = StoredIndex.of(index).store().fields();
            List<SentenceRecord> records = new ArrayList<>();
            for (int id = 0; id < BASE.size(); id++) {
                List<ShortSide> sides = new ArrayList<>();
                fields.ratios().forEachSide(id, sides::add);
                records.add(record(
                        fields.texts().originals(id),
                        fields.tokens().of(id),
                        fields.signatures().of(id),
                        1,
                        sides));
            }
            records.set(0, change.apply(records.get(0)));
            Manifest manifest = StoredIndex.of(index).store().manifest();
            try (IndexDraft draft = new IndexDraft(copy, "copy")) {
                draft.write(List.of("i", "like", "tea", ".", "coffee", "hot"), records.iterator());
                draft.commit(manifest.tokenizer(), manifest.signature(), manifest.statistics());
            }
            return String.join(
                    "\n", IndexCheck.verify(copy, "copy", Progress.NONE).problems());
        }
    }

    private static SentenceRecord record(
            List<DistinctText> texts, int[] tokens, long signature, long analogies, List<ShortSide> sides) {
        return new SentenceRecord(
                texts,
                tokens,
                signature,
                analogies,
                sides,
                new NgramCounter(new int[][] {tokens}, new long[6]).bucket(0));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(work.index().resolve("sentences"))) {
            return files.filter(file -> !file.endsWith("write.lock")).sorted().toList();
        }
    }
}
