package org.analogyindex.store.internal.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the folder after each step of a switch is what a kill at that step would leave. */
class FolderSwitchTest {
    static final String KIND = "data";
    static final Map<String, String> OLD = Map.of("a.txt", "old a", "sub/b.txt", "old b", "gone/c.txt", "old c");
    static final Map<String, String> NEW = Map.of("a.txt", "new a", "sub/b.txt", "new b", "come/d.txt", "new d");
    static final Map<String, String> MINE = Map.of("notes.txt", "mine", "sub/mine.txt", "mine too");
    static final List<String> NAMES = List.of("a.txt", "sub/b.txt", "gone/c.txt", "come/d.txt");

    @TempDir
    Path temp;

    @Test
    void aKillAtAnyStepLeavesTheOldOrTheNewAndARerunWorks() throws IOException {
        List<Path> killed = statesOfASwitch(true);
        List<Map<String, String>> seen = new ArrayList<>();
        for (Path folder : killed) {
            seen.add(visible(folder));
            rerun(folder);
        }
        assertThat(seen.stream().distinct()).containsExactly(withMine(OLD), withMine(NEW));
    }

    @Test
    void withNoSymbolicLinksAKillLeavesNoMixtureAndSaysThatTheFolderIsIncomplete() throws IOException {
        int incomplete = 0;
        for (Path folder : statesOfASwitch(false)) {
            Map<String, String> files = visible(folder);
            if (OutputFiles.isIncomplete(folder, KIND)) {
                incomplete++;
                assertThat(files.values().stream()
                                .map(text -> text.substring(0, 3))
                                .distinct()
                                .filter(List.of("old", "new")::contains))
                        .hasSizeLessThan(2);
            } else {
                assertThat(files).isIn(withMine(OLD), withMine(NEW));
            }
            rerun(folder);
        }
        assertThat(incomplete).isPositive();
    }

    @Test
    void aFailureBeforeTheSwitchLeavesTheOldFilesAsTheyWere() throws IOException {
        Path folder = sealed(temp.toRealPath().resolve("out"), OLD);
        AtomicInteger steps = new AtomicInteger();
        FolderSwitch failing = new FolderSwitch(folder, KIND, () -> {
            if (steps.incrementAndGet() == NAMES.size() + 1) {
                throw new IllegalStateException("the disk is full");
            }
        });
        assertThatThrownBy(() -> failing.replace(NAMES, sealed(temp.resolve("draft"), NEW)))
                .hasMessage("the disk is full");
        assertThat(visible(folder)).isEqualTo(OLD);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.txt", "sub", "gone", ".analogy-data");
    }

    private List<Path> statesOfASwitch(boolean linksWork) throws IOException {
        Path folder = sealed(temp.toRealPath().resolve("out"), OLD);
        fill(folder, MINE);
        List<Path> states = new ArrayList<>();
        Runnable snapshot = () -> states.add(copy(folder, temp.resolve("killed" + states.size())));
        FolderSwitch change = new FolderSwitch(folder, KIND, snapshot) {
            @Override
            boolean tryFirstLink() {
                return linksWork && super.tryFirstLink();
            }
        };
        change.replace(NAMES, sealed(temp.resolve("draft"), NEW));
        snapshot.run();
        return states;
    }

    private static void rerun(Path folder) throws IOException {
        new OutputFiles(false).writeFolder(folder, KIND, NAMES, draft -> fill(draft, NEW));
        assertThat(visible(folder)).isEqualTo(withMine(NEW));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("a.txt", "sub", "come", "notes.txt", ".analogy-data");
        try (Stream<Path> paths = Files.walk(folder)) {
            assertThat(paths).noneMatch(Files::isSymbolicLink);
        }
    }

    private static Path sealed(Path folder, Map<String, String> files) throws IOException {
        fill(folder, files);
        OutputFiles.seal(folder, OutputRecord.nameFor(KIND));
        return folder;
    }

    private static void fill(Path folder, Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static Map<String, String> withMine(Map<String, String> output) {
        Map<String, String> all = new TreeMap<>(output);
        all.putAll(MINE);
        return all;
    }

    private static Map<String, String> visible(Path folder) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String name : FolderSwitch.namesIn(folder)) {
            if (!name.startsWith(".")) {
                files.put(name, Files.readString(folder.resolve(name)));
            }
        }
        return files;
    }

    private static Path copy(Path from, Path to) {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path).toString()), NOFOLLOW_LINKS);
            }
            return to;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
