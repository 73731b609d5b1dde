package org.analogyindex.store.internal.sentences;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.Source;
import org.analogyindex.store.internal.tables.StoredTableReader;
import org.analogyindex.store.internal.tables.StoredTableWriter;
import org.analogyindex.store.internal.tables.StoredTables;
import org.analogyindex.store.internal.tables.TablesDraft;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BytesRef;

/**
 * Reads sentences as they were written. Not thread-safe.
 *
 * <p>Three tables have a row for each sentence. {@code text} holds the text that is shown. {@code sources} holds, for
 * each distinct text: its file's number with two flags, its line less the sentence's number, its occurrences and its id
 * if the flags say so and, after the first, the text itself. {@code annotations} holds, for each distinct text: the
 * number of its translations, those, and its analysis if it has one. That row is empty if the sentence has neither.
 */
public final class TextReader {
    private static final String TEXT = "text";
    private static final String SOURCES = "sources";
    private static final String ANNOTATIONS = "annotations";
    private static final int REPEATED = 1;
    private static final int HAS_ID = 2;
    private static final int FLAG_BITS = 2;

    private final StoredTableReader text;
    private final StoredTableReader sources;
    private final StoredTableReader annotations;
    private final List<String> files;

    TextReader(StoredTables tables, List<String> files) {
        text = tables.read(TEXT);
        sources = tables.read(SOURCES);
        annotations = tables.read(ANNOTATIONS);
        this.files = files;
    }

    /** The first text that gave the sentence. */
    public String of(int sentence) {
        BytesRef bytes = text.row(sentence);
        return new String(bytes.bytes, bytes.offset, bytes.length, UTF_8);
    }

    /** Every distinct text that gave the sentence, in the order of the input. */
    public List<DistinctText> originals(int sentence) {
        try {
            return decode(sentence, of(sentence), sources.open(sentence), annotations.open(sentence), files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

    /** The texts that a sentence's three rows stand for. Format 2 has the same rows. */
    static List<DistinctText> decode(
            int sentence, String shown, ByteArrayDataInput sources, ByteArrayDataInput annotations, List<String> files)
            throws IOException {
        List<DistinctText> originals = new ArrayList<>(1);
        while (!sources.eof()) {
            int header = sources.readVInt();
            long line = sentence + sources.readZLong();
            int occurrences = (header & REPEATED) == 0 ? 1 : sources.readVInt();
            String id = (header & HAS_ID) == 0 ? null : sources.readString();
            String written = originals.isEmpty() ? shown : sources.readString();
            Source source = new Source(written, files.get(header >>> FLAG_BITS), line, id);
            originals.add(new DistinctText(annotations.eof() ? source : annotated(source, annotations), occurrences));
        }
        return originals;
    }

    private static Source annotated(Source source, ByteArrayDataInput in) throws IOException {
        List<String> translations = new ArrayList<>();
        for (int left = in.readVInt(); left > 0; left--) {
            translations.add(in.readString());
        }
        return source.withTranslations(translations).withAnalysis(in.readByte() == 0 ? null : in.readString());
    }

    static final class Writer {
        private final StoredTableWriter text;
        private final StoredTableWriter sources;
        private final StoredTableWriter annotations;
        private final Map<String, Integer> files = new LinkedHashMap<>();
        private int translated;

        Writer(TablesDraft tables) throws IOException {
            text = tables.rows(TEXT);
            sources = tables.rows(SOURCES);
            annotations = tables.rows(ANNOTATIONS);
        }

        void add(int sentence, List<DistinctText> originals) throws IOException {
            byte[] shown = originals.get(0).source().text().getBytes(UTF_8);
            text.nextRow().writeBytes(shown, shown.length);
            DataOutput row = sources.nextRow();
            boolean hasTranslation = false;
            boolean hasAnalysis = false;
            for (int i = 0; i < originals.size(); i++) {
                Source source = originals.get(i).source();
                writePlace(source, originals.get(i).occurrences(), sentence, row);
                if (i > 0) {
                    row.writeString(source.text());
                }
                hasTranslation |= !source.translations().isEmpty();
                hasAnalysis |= source.analysis() != null;
            }
            translated += hasTranslation ? 1 : 0;
            row = annotations.nextRow();
            for (int i = 0; (hasTranslation || hasAnalysis) && i < originals.size(); i++) {
                writeAnnotations(originals.get(i).source(), row);
            }
        }

        private void writePlace(Source source, int occurrences, int sentence, DataOutput out) throws IOException {
            int file = files.computeIfAbsent(source.file(), name -> files.size());
            out.writeVInt(file << FLAG_BITS | (occurrences == 1 ? 0 : REPEATED) | (source.id() == null ? 0 : HAS_ID));
            out.writeZLong(source.line() - sentence);
            if (occurrences != 1) {
                out.writeVInt(occurrences);
            }
            if (source.id() != null) {
                out.writeString(source.id());
            }
        }

        private static void writeAnnotations(Source source, DataOutput out) throws IOException {
            out.writeVInt(source.translations().size());
            for (String translation : source.translations()) {
                out.writeString(translation);
            }
            out.writeByte((byte) (source.analysis() == null ? 0 : 1));
            if (source.analysis() != null) {
                out.writeString(source.analysis());
            }
        }

        void finish() throws IOException {
            text.finish();
            sources.finish();
            annotations.finish();
        }

        List<String> files() {
            return List.copyOf(files.keySet());
        }

        /** The number of sentences that have a translation. */
        int translated() {
            return translated;
        }
    }
}
