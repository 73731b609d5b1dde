package org.analogyindex.indexer.internal.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.apache.commons.io.IOUtils;

/**
 * Streams a matrix in NumPy's format, versions 1 to 3. DJL's decoder holds a whole array in one buffer, and so stops at
 * 2 GB, which a million sentences of 768 dimensions exceed.
 */
final class Npy {
    static final String MAGIC = "\u0093NUMPY";

    private static final int LONGEST_HEADER = 1 << 16;
    private static final Pattern TYPE = Pattern.compile("'descr':\\s*'([<>|])(f2|f4|f8|i1|i2|i4|i8)'");
    private static final Pattern C_ORDER = Pattern.compile("'fortran_order':\\s*False");
    private static final Pattern SHAPE = Pattern.compile("'shape':\\s*\\((\\d{1,18})L?,\\s*(\\d{1,18})L?,?\\s*\\)");

    private Npy() {}

    static void read(String name, InputStream in, RowSink sink) throws IOException {
        String header = header(name, in);
        Matcher type = TYPE.matcher(header);
        Matcher shape = SHAPE.matcher(header);
        if (!type.find()) {
            throw new BadInputException(name + " holds neither floats nor signed integers: save it as"
                    + " numpy.asarray(vectors, dtype='float32')");
        }
        if (!shape.find()) {
            throw new BadInputException(name + " is not a matrix: save an array of the shape (sentences, dimensions)");
        }
        if (!C_ORDER.matcher(header).find()) {
            throw new BadInputException(name + " is in Fortran order: save numpy.ascontiguousarray(vectors)");
        }
        long rows = Long.parseLong(shape.group(1));
        long dimension = Long.parseLong(shape.group(2));
        sink.expect(rows, dimension);
        boolean floats = type.group(2).charAt(0) == 'f';
        int width = type.group(2).charAt(1) - '0';
        double[] values = new double[(int) dimension];
        byte[] bytes = new byte[width * values.length];
        ByteOrder order = type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        for (long row = 1; row <= rows; row++) {
            IOUtils.readFully(in, bytes);
            ByteBuffer buffer = ByteBuffer.wrap(bytes).order(order);
            for (int i = 0; i < values.length; i++) {
                values[i] = switch (width) {
                    case 1 -> buffer.get();
                    case 2 -> floats ? half(buffer.getShort()) : buffer.getShort();
                    case 4 -> floats ? buffer.getFloat() : (double) buffer.getInt();
                    default -> floats ? buffer.getDouble() : (double) buffer.getLong();
                };
            }
            sink.accept(null, values, "row " + row);
        }
        if (in.read() >= 0) {
            throw new BadInputException(
                    name + " goes on after its matrix: join the batches with numpy.concatenate, and save them once");
        }
    }

    private static String header(String name, InputStream in) throws IOException {
        int version = IOUtils.readFully(in, MAGIC.length() + 2)[MAGIC.length()];
        byte[] size = new byte[Integer.BYTES];
        IOUtils.readFully(in, size, 0, version == 1 ? Short.BYTES : Integer.BYTES);
        int length = ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (version < 1 || version > 3 || length < 0 || length > LONGEST_HEADER) {
            throw new BadInputException(name + " has a damaged header: save it again with numpy.save");
        }
        return new String(IOUtils.readFully(in, length), ISO_8859_1);
    }

    /** A float16. In a float's place its exponent is too small by 112, subnormal numbers included. */
    private static float half(short bits) {
        if ((bits & 0x7C00) == 0x7C00) {
            return Float.NaN;
        }
        return Float.intBitsToFloat((bits & 0x8000) << 16 | (bits & 0x7FFF) << 13) * 0x1p112f;
    }
}
