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
 * file's number with two flags, its line less the sentence's number, its occurrences and its id if the flags say so
 * and, after the first, the text itself. Format 1 has no flags: it has the line, the occurrences, and a byte before the id. {@link
 * AnnotationReader} adds the translations and analyses.
 */
public final class TextReader {
    private static final String TEXT = "text";
    private static final String SOURCES = "sources";
    private static final int REPEATED = 1;
    private static final int HAS_ID = 2;
    private static final int FLAG_BITS = 2;

    private final ColumnReader.Bytes text;
    private final ColumnReader.Bytes sources;
    private final AnnotationReader annotations;
    private final List<String> files;
    private final boolean formatOne;

    TextReader(LeafReader reader, Manifest manifest) {
        text = new ColumnReader.Bytes(reader, TEXT);
        sources = new ColumnReader.Bytes(reader, SOURCES);
        annotations = new AnnotationReader(reader);
        files = manifest.files();
        formatOne = manifest.format() == 1;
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
                int header = in.readVInt();
                String file = files.get(formatOne ? header : header >>> FLAG_BITS);
                long line = formatOne ? in.readVLong() : sentence + in.readZLong();
                int occurrences = formatOne || (header & REPEATED) != 0 ? in.readVInt() : 1;
                String id = (formatOne ? in.readByte() : header & HAS_ID) == 0 ? null : in.readString();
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
        private int sentence;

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
                int occurrences = originals.get(i).occurrences();
                int file = files.computeIfAbsent(source.file(), name -> files.size());
                sources.writeVInt(
                        file << FLAG_BITS | (occurrences == 1 ? 0 : REPEATED) | (source.id() == null ? 0 : HAS_ID));
                sources.writeZLong(source.line() - sentence);
                if (occurrences != 1) {
                    sources.writeVInt(occurrences);
                }
                if (source.id() != null) {
                    sources.writeString(source.id());
                }
                if (i > 0) {
                    sources.writeString(source.text());
                }
            }
            sentence++;
        }

        List<String> files() {
            return List.copyOf(files.keySet());
        }
    }
}
