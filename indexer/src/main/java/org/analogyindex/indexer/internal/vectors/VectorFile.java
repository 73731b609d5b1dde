package org.analogyindex.indexer.internal.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.corpus.LineReader;
import org.analogyindex.indexer.internal.corpus.Unpacker;

/** Picks the reader of a vector file by the file's first bytes. */
public final class VectorFile {
    private static final int PEEK = 1 << 15;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x19]");
    private static final Pattern JSON_START =
            Pattern.compile("\\s*(\\{\\s*\"[^\"]*\"\\s*:|\\[\\s*-?[0-9][^,\\s]*\\s*[,\\]])");

    private VectorFile() {}

    public static void read(String file, Charset encoding, RowSink sink) {
        Unpacker.<Boolean>open(file, (name, in) -> {
            read(name, in, encoding, sink);
            return true;
        });
    }

    private static void read(String name, InputStream in, Charset encoding, RowSink sink) throws IOException {
        in.mark(PEEK);
        String start = new String(in.readNBytes(PEEK), ISO_8859_1);
        in.reset();
        Matcher header = Word2vecText.HEADER.matcher(start.lines().findFirst().orElse(""));
        if (start.startsWith(Npy.MAGIC)) {
            Npy.read(name, in, sink);
        } else if (header.matches() && isBinary(name, start)) {
            Word2vecBinary.read(
                    name, in, Long.parseLong(header.group(1)), Long.parseLong(header.group(2)), encoding, sink);
        } else if (start.startsWith("\u0080") || start.startsWith("PAR1") || start.startsWith("\u0089HDF")) {
            throw new BadInputException(name + " is a pickle, Parquet or HDF5 file: save the vectors with numpy.save");
        } else {
            LineReader lines = new LineReader(name, in, encoding);
            String first = lines.head().stream()
                    .filter(line -> !line.isBlank())
                    .findFirst()
                    .orElse("");
            if (JSON_START.matcher(first).lookingAt()) {
                JsonVectors.read(lines, sink);
            } else {
                Word2vecText.read(lines, sink);
            }
        }
    }

    /** More than a few floats are sure to hold a control byte. For fewer, the name decides. */
    private static boolean isBinary(String name, String start) {
        return CONTROL.matcher(start).find()
                || (name.endsWith(".bin") && start.chars().anyMatch(c -> c >= 0x80));
    }
}
