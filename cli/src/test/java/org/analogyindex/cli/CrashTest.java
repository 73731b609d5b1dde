package org.analogyindex.cli;

import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.verify.IndexCheck;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.searcher.verify.Verifier;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a rebuild ends, the folder holds the old index or the new one, whole, and the next build succeeds. */
class CrashTest {
    private static final List<String> LARGER = Stream.concat(
                    BASE.stream(), Stream.of("i like milk .", "i like hot milk ."))
            .toList();
    private static final Verification OLD = new Verification(true, 4, 2, 1, List.of());
    private static final Verification NEW = new Verification(true, 6, 3, 3, List.of());
    private static final IndexBuilder BUILDER = new IndexBuilder(BuildOptions.DEFAULT.withThreads(1));

    @TempDir
    Path folder;

    /** Rebuilds each folder on a thread of its own, from two corpora in turn, until it is killed or its parent is gone. */
    static final class Rebuilder {
        public static void main(String[] folders) throws IOException, InterruptedException {
            CountDownLatch warm = new CountDownLatch(folders.length);
            for (String folder : folders) {
                new Thread(() -> {
                            BUILDER.build(
                                    RawCorpus.of(BASE), Path.of(folder)); // This one is mostly the loading of classes.
                            warm.countDown();
                            for (int round = 0; ; round++) {
                                BUILDER.build(RawCorpus.of(round % 2 == 0 ? LARGER : BASE), Path.of(folder));
                            }
                        })
                        .start();
            }
            if (warm.await(5, TimeUnit.MINUTES)) {
                System.out.println();
                System.in.readAllBytes();
            }
            System.exit(1);
        }
    }

    /** A JVM is dear to start, so each kill strikes five rebuilds, which have drifted to five different moments. */
    @Test
    void fiftyRebuildsAreKilledAtRandomMoments() throws IOException, InterruptedException {
        Random random = new Random(1);
        List<Path> folders =
                Stream.of("a", "b", "c", "d", "e").map(folder::resolve).toList();
        for (int kill = 0; kill < 10; kill++) {
            Process child = Child.start(Rebuilder.class, List.of(), folders.toArray());
            try {
                assertThat(child.getInputStream().read()).isNotNegative();
                Thread.sleep(random.nextInt(100));
                assertThat(child.isAlive()).isTrue();
            } finally {
                child.destroyForcibly().waitFor(); // SIGKILL
            }
            for (Path index : folders) {
                assertThat(Verifier.verify(index, Progress.NONE))
                        .as("kill %d", kill)
                        .isIn(OLD, NEW);
                BUILDER.build(RawCorpus.of(LARGER), index);
                assertThat(Verifier.verify(index, Progress.NONE)).isEqualTo(NEW);
            }
        }
    }

    @Test
    void aFaultAtEachOperationInTurn() throws IOException {
        int faults = 0;
        while (true) {
            int at = faults;
            if (!rebuildFails(disk -> new FaultyDirectory(disk, at, at, Long.MAX_VALUE))) {
                break;
            }
            // The disk may also stay broken, so that nothing can be cleaned up.
            rebuildFails(disk -> new FaultyDirectory(disk, at, Long.MAX_VALUE, Long.MAX_VALUE));
            faults++;
        }
        assertThat(faults).isGreaterThan(30);
    }

    @Test
    void aDiskThatFillsAtAnyPoint() throws IOException {
        int room = 0;
        while (true) {
            int bytes = room;
            if (!rebuildFails(disk -> new FaultyDirectory(disk, -1, -1, bytes))) {
                break;
            }
            room += 53;
        }
        assertThat(room).isGreaterThan(1000);
    }

    @Test
    @SuppressWarnings("try") // The draft is held only for its lock.
    void aSecondWriterIsRefusedWhileReadersGoOn() throws IOException, InterruptedException {
        Workspace work = new Workspace(folder);
        work.buildBase();
        Path larger = work.file("larger.txt", LARGER);
        try (AnalogyIndex reader = AnalogyIndex.open(work.index())) {
            try (Directory directory = new IndexFolder(work.index()).openForWriting();
                    IndexDraft first = new IndexDraft(directory, "first")) {
                work.run("index", larger).isRefusedWith("another build is writing");
                work.run("index", larger, "--append").isRefusedWith("another build is writing");
                Child.finish(Child.start(Main.class, List.of(), "index", larger, "-i", work.index()))
                        .isRefusedWith("another build is writing");
                work.ok("solve", "--attested", BASE.get(0), BASE.get(1), BASE.get(2));
                work.ok("verify");
            }
            work.ok("index", larger);
            assertThat(reader.find(BASE.get(0)).total()).isEqualTo(1);
        }
    }

    /** Rebuilds through a faulty disk, checks what is left, and tells whether a fault struck. */
    private static boolean rebuildFails(Function<Directory, FaultyDirectory> faults) throws IOException {
        try (Directory disk = new ByteBuffersDirectory()) {
            build(BASE, disk);
            FaultyDirectory faulty = faults.apply(disk);
            boolean finished = true;
            try {
                build(LARGER, faulty);
            } catch (IOException | UncheckedIOException e) {
                finished = false;
            }
            assertThat(IndexCheck.verify(disk, "disk", Progress.NONE))
                    .isIn(finished ? List.of(NEW) : List.of(OLD, NEW));
            build(LARGER, disk);
            assertThat(IndexCheck.verify(disk, "disk", Progress.NONE)).isEqualTo(NEW);
            return faulty.hasFailed();
        }
    }

    private static void build(List<String> lines, Directory directory) throws IOException {
        new BuildPipeline(BuildOptions.DEFAULT.withThreads(1), Progress.NONE)
                .build(
                        TokenizedCorpus.of(CorpusTexts.of(lines), BuildOptions.DEFAULT, Progress.NONE),
                        directory,
                        "disk");
    }
}
