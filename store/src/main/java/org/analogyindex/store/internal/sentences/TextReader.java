package org.analogyindex.store.internal.sentences;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Source;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * Reads sentences as they were written. Not thread-safe.
 *
 * <p>The column {@code text} holds the text that is shown. The column {@code sources} holds, for each distinct text: its
 * file's number, its line, its occurrences, its id and, after the first, the text itself. {@link
 * AnnotationReader} adds the translations and analyses.
 */
public final class TextReader {
    private static final String TEXT = "text";
    private static final String SOURCES = "sources";

    private final ColumnReader.Bytes text;
    private final ColumnReader.Bytes sources;
    private final AnnotationReader annotations;
    private final List<String> files;

    TextReader(LeafReader reader, List<String> files) {
        text = new ColumnReader.Bytes(reader, TEXT);
        sources = new ColumnReader.Bytes(reader, SOURCES);
        annotations = new AnnotationReader(reader);
        this.files = files;
    }

    /** The first text that gave the sentence. */
    public String of(int sentence) {
        BytesRef bytes = text.get(sentence);
        return new String(bytes.bytes, bytes.offset, bytes.length, UTF_8);
    }

    /** Every distinct text that gave the sentence, in the order of the input. */
    public List<DistinctText> originals(int sentence) {
        List<DistinctText> originals = new ArrayList<>(1);
        try {
            for (ByteArrayDataInput in = sources.open(sentence); !in.eof(); ) {
                String file = files.get(in.readVInt());
                long line = in.readVLong();
                int occurrences = in.readVInt();
                String id = in.readByte() == 0 ? null : in.readString();
                String written = originals.isEmpty() ? of(sentence) : in.readString();
                originals.add(new DistinctText(new Source(written, file, line, id), occurrences));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        annotations.annotate(sentence, originals);
        return originals;
    }

    /** The distinct translations of all the texts that gave the sentence, in the order of those texts. */
    public List<String> translations(int sentence) {
        List<DistinctText> originals = originals(sentence);
        return originals.size() == 1
                ? originals.get(0).source().translations()
                : originals.stream()
                        .flatMap(original -> original.source().translations().stream())
                        .distinct()
                        .toList();
    }

    static final class Writer {
        private final ColumnBuffer text;
        private final ColumnBuffer allSources;
        private final Map<String, Integer> files = new LinkedHashMap<>();

        Writer(SegmentBuffer segment) {
            text = segment.binaryColumn(TEXT);
            allSources = segment.binaryColumn(SOURCES);
        }

        void add(List<DistinctText> originals) throws IOException {
            byte[] shown = originals.get(0).source().text().getBytes(UTF_8);
            text.next().writeBytes(shown, shown.length);
            DataOutput sources = allSources.next();
            for (int i = 0; i < originals.size(); i++) {
                Source source = originals.get(i).source();
                sources.writeVInt(files.computeIfAbsent(source.file(), file -> files.size()));
                sources.writeVLong(source.line());
                sources.writeVInt(originals.get(i).occurrences());
                sources.writeByte((byte) (source.id() == null ? 0 : 1));
                if (source.id() != null) {
                    sources.writeString(source.id());
                }
                if (i > 0) {
                    sources.writeString(source.text());
                }
            }
        }

        List<String> files() {
            return List.copyOf(files.keySet());
        }
    }
}
