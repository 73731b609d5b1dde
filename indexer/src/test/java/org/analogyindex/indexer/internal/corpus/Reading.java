package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.corpus.ReadOptions;

/** All that one reading of a corpus gave. */
record Reading(List<Source> sources, SkippedLines skipped, List<String> notes) {
    static final List<String> FOUR = List.of("I like tea.", "I like coffee.", "I like hot tea.", "I like hot coffee.");

    static Reading of(String name, String content) {
        return of(name, content, null, null);
    }

    static Reading of(String name, String content, String column, String lang) {
        return of(name, content.getBytes(UTF_8), new ReadOptions(column, lang, UTF_8));
    }

    static Reading of(String name, String content, ReadOptions options) {
        return of(name, content.getBytes(UTF_8), options);
    }

    static Reading of(String name, byte[] content, ReadOptions options) {
        return of((sink, progress) ->
                CorpusReader.read(name, new ByteArrayInputStream(content), options, sink, progress));
    }

    static Reading of(Path file, ReadOptions options) {
        return of((sink, progress) -> CorpusReader.read(file.toString(), options, sink, progress));
    }

    private static Reading of(BiFunction<Consumer<Source>, Progress, SkippedLines> reader) {
        List<Source> sources = new ArrayList<>();
        List<String> notes = new ArrayList<>();
        Progress progress = new Progress() {
            @Override
            public void note(String message) {
                notes.add(message);
            }
        };
        SkippedLines skipped = reader.apply(sources::add, progress);
        return new Reading(sources, skipped, notes);
    }

    List<String> texts() {
        return sources.stream().map(Source::text).toList();
    }

    List<String> ids() {
        return sources.stream().map(Source::id).toList();
    }

    /** Ordinary sentences, full of the marks that tables are made of. */
    static List<String> sentences(Random random, int count) {
        String[] words = {"tom", "likes", "hot", "tea", "Maße", "語", "😀", "it's", "1,000", "3,5", "a\\b", "text", "id"
        };
        String[] gaps = {" ", " ", " ", ", ", "; ", " , ", ": "};
        String[][] frames = {{"", "."}, {"", "?"}, {"\"", ".\""}, {"\"", ",\" he said."}, {"{", "}."}, {"Say \"", "\"."}
        };
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String[] frame = frames[random.nextInt(frames.length)];
            StringBuilder text = new StringBuilder(frame[0]).append(words[random.nextInt(words.length)]);
            for (int more = 1 + random.nextInt(4); more > 0; more--) {
                text.append(gaps[random.nextInt(gaps.length)]).append(words[random.nextInt(words.length)]);
            }
            sentences.add(text + frame[1]);
        }
        return sentences;
    }
}
