package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.ngrams.NgramCounter;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.verify.IndexCheck;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.searcher.verify.Verifier;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioRecords;
import org.analogyindex.store.internal.sentences.SentenceRecord;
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
        assertThat(problemsWith(x -> x, (sides, counts) -> {})).isEmpty();
        assertThat(problemsWith(x -> record(x.originals(), x.tokens(), x.signature() + 1), (sides, counts) -> {}))
                .contains("sentence 0 has a signature");
        List<DistinctText> other = List.of(new DistinctText(new Source("i tea like .", "f", 1, null), 1));
        assertThat(problemsWith(x -> record(other, x.tokens(), x.signature()), (sides, counts) -> {}))
                .contains("has tokens that its text does not give");
        assertThat(problemsWith(x -> x, (sides, counts) -> counts[0] = 2))
                .contains("sentence 0 counts 2 analogies, but is in 1");
        assertThat(problemsWith(x -> x, (sides, counts) -> sides[1] = 3))
                .contains("sentences 0 and 3 do not have the ratio");
    }

    /** Writes a copy of the index in which the first sentence and the ratios are changed, and checks it. */
    private String problemsWith(UnaryOperator<SentenceRecord> change, BiConsumer<long[], long[]> changeRatios)
            throws IOException {
        try (AnalogyIndex index = AnalogyIndex.open(work.index());
                Directory copy = new ByteBuffersDirectory()) {
            IndexStore.Fields fields = StoredIndex.of(index).store().fields();
            List<SentenceRecord> records = new ArrayList<>();
            for (int id = 0; id < BASE.size(); id++) {
                records.add(record(
                        fields.texts().originals(id),
                        fields.tokens().of(id),
                        fields.signatures().of(id)));
            }
            records.set(0, change.apply(records.get(0)));
            List<Long> pairs = new ArrayList<>();
            RatioKey key = fields.ratios().largest(2);
            fields.ratios().forEachPair(key, (first, second) -> pairs.add(IntPair.of(first, second)));
            long[] sides = {pairs.get(0), pairs.get(1)};
            RatioRecords ratios = new RatioRecords(
                    sides, List.of(new RatioRecords.Run(key.distance(), 2, 2)), new long[] {1, 1, 1, 1}, new int[] {
                        0, 1, 2, 3
                    });
            changeRatios.accept(sides, ratios.analogies());
            Manifest manifest = StoredIndex.of(index).store().manifest();
            try (IndexDraft draft = new IndexDraft(copy, "copy")) {
                draft.write(List.of("i", "like", ".", "tea", "coffee", "hot"), records.iterator());
                draft.write(ratios, 1);
                draft.commit(manifest.tokenizer(), manifest.signature(), manifest.statistics(), List.of());
            }
            return String.join(
                    "\n", IndexCheck.verify(copy, "copy", Progress.NONE).problems());
        }
    }

    private static SentenceRecord record(List<DistinctText> texts, int[] tokens, long signature) {
        return new SentenceRecord(
                texts, tokens, signature, new NgramCounter(new int[][] {tokens}, new long[6]).bucket(0));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(work.index().resolve("sentences"))) {
            return files.filter(file -> !file.endsWith("write.lock")).sorted().toList();
        }
    }
}
