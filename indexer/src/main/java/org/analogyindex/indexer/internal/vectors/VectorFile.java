package org.analogyindex.indexer.internal.vectors;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.Unpacker;

/** Picks the reader of a vector file by the file's first bytes. */
public final class VectorFile {
    private static final int PEEK = 1 << 15;
    private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0e-\\x19]");
    private static final Pattern JSON_START =
            Pattern.compile("\\s*(\\{\\s*\"[^\"]*\"\\s*:|\\[\\s*-?[0-9][^,\\s]*\\s*[,\\]])");

    private VectorFile() {}

    public static void read(String file, Charset encoding, RowSink sink) {
        Unpacker.open(file, new Unpacker.TextHandler<Boolean>() {
            @Override
            public Boolean read(String name, FileContent in) throws IOException {
                VectorFile.read(name, in, encoding, sink);
                return true;
            }

            @Override
            public Boolean readPart(String name, FileContent in, String tensor) throws IOException {
                if (!Safetensors.starts(in.peek(PEEK))) {
                    throw Unpacker.noParts(name, tensor);
                }
                Safetensors.read(name, in, tensor, sink);
                return true;
            }
        });
    }

    private static void read(String name, FileContent in, Charset encoding, RowSink sink) throws IOException {
        String start = in.peek(PEEK);
        Matcher header = Word2vecText.HEADER.matcher(start.lines().findFirst().orElse(""));
        if (start.startsWith(Npy.MAGIC)) {
            Npy.read(name, in, sink);
        } else if (Safetensors.starts(start)) {
            Safetensors.read(name, in, null, sink);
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
            } else if (!Word2vecText.HEADER.matcher(first).matches() && CsvVectors.fits(lines)) {
                CsvVectors.read(lines, sink);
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
