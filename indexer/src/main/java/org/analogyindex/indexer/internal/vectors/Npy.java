package org.analogyindex.indexer.internal.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.FileContent;

/**
 * Streams a matrix in NumPy's format, versions 1 to 3. DJL's decoder holds a whole array in one buffer, and so stops at
 * 2 GB, which a million sentences of 768 dimensions exceed.
 */
final class Npy {
    static final String MAGIC = "\u0093NUMPY";

    private static final int LONGEST_HEADER = 1 << 16;
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|])(f[248]|[iu][1248])'");
    private static final Pattern FORTRAN_ORDER = Pattern.compile("'fortran_order':\\s*True");
    private static final Pattern SHAPE = Pattern.compile("'shape':\\s*\\(([^)]*)\\)");
    private static final Pattern LENGTH = Pattern.compile("\\d{1,18}");
    private static final int START = MAGIC.length() + 2;

    private Npy() {}

    static void read(String name, FileContent in, RowSink sink) throws IOException {
        String start = in.peek(START + Integer.BYTES + LONGEST_HEADER);
        String header = start.substring(0, headerEnd(name, start));
        Matcher type = TYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!type.find()) {
            throw new BadInputException(name + " holds neither floats nor integers: save it as"
                    + " numpy.asarray(vectors, dtype='float32')");
        }
        BinaryMatrix matrix = BinaryMatrix.of(
                name,
                LENGTH.matcher(shape.find() ? shape.group(1) : "")
                        .results()
                        .map(length -> Long.parseLong(length.group()))
                        .toList(),
                NumberType.ofNumpy(type.group(2)),
                type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        boolean goesOn;
        if (FORTRAN_ORDER.matcher(header).find()) {
            try (FileChannel file = in.randomAccess()) {
                matrix.readByColumns(file, header.length(), sink);
                goesOn = file.size() > header.length() + matrix.bytes();
            }
        } else {
            in.skipNBytes(header.length());
            matrix.readByRows(in, sink);
            goesOn = in.read() >= 0;
        }
        if (goesOn) {
            throw new BadInputException(
                    name + " goes on after its matrix: join the batches with numpy.concatenate, and save them once");
        }
    }

    /** Where the numbers begin, in a file with this start. */
    private static int headerEnd(String name, String start) throws EOFException {
        if (start.length() < START + Integer.BYTES) {
            throw new EOFException();
        }
        int version = start.charAt(MAGIC.length());
        ByteBuffer size = ByteBuffer.wrap(start.getBytes(ISO_8859_1))
                .order(ByteOrder.LITTLE_ENDIAN)
                .position(START);
        int length = version == 1 ? Short.toUnsignedInt(size.getShort()) : size.getInt();
        if (version < 1 || version > 3 || length < 0 || length > LONGEST_HEADER) {
            throw new BadInputException(name + " has a damaged header: save it again with numpy.save");
        } else if (size.position() + length > start.length()) {
            throw new EOFException();
        }
        return size.position() + length;
    }
}
