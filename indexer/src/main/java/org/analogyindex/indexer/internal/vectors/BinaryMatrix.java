package org.analogyindex.indexer.internal.vectors;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.apache.commons.io.IOUtils;

/** A matrix of packed numbers, as a header describes it. Each row is one vector. */
record BinaryMatrix(long rows, long dimension, NumberType type, ByteOrder order) {
    /** How much of a matrix that is stored by columns is held at once. */
    private static final int BLOCK_BYTES = 1 << 23;

    /** Takes the shape (n, d), or (n, 1, d) as encoding one sentence at a time gives it. */
    static BinaryMatrix of(String name, List<Long> shape, NumberType type, ByteOrder order) {
        if (!isMatrix(shape)) {
            throw new BadInputException(name + " has the shape " + shape
                    + " and is not a matrix: save an array of the shape (sentences, dimensions)");
        }
        return new BinaryMatrix(shape.get(0), shape.get(shape.size() - 1), type, order);
    }

    static boolean isMatrix(List<Long> shape) {
        return shape.size() == 2 || (shape.size() == 3 && shape.get(1) == 1);
    }

    long bytes() {
        return rows * dimension * type.bytes;
    }

    /** Reads numbers that are stored row after row. */
    void readByRows(InputStream in, RowSink sink) throws IOException {
        sink.expect(rows, dimension);
        double[] values = new double[(int) dimension];
        byte[] bytes = new byte[type.bytes * values.length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(order);
        for (long row = 1; row <= rows; row++) {
            IOUtils.readFully(in, bytes);
            fill(values, buffer, 0, type.bytes);
            sink.accept(null, values, "row " + row);
        }
    }

    /** Reads numbers that are stored column after column from that place on, a block of rows at a time. */
    void readByColumns(FileChannel file, long start, RowSink sink) throws IOException {
        sink.expect(rows, dimension);
        double[] values = new double[(int) dimension];
        int rowBytes = type.bytes * values.length;
        if (rows > (file.size() - start) / rowBytes) {
            throw new EOFException();
        }
        int blockRows = (int) Math.min(rows, BLOCK_BYTES / rowBytes);
        ByteBuffer block = ByteBuffer.allocate(blockRows * rowBytes).order(order);
        for (long first = 0; first < rows; first += blockRows) {
            int count = (int) Math.min(blockRows, rows - first);
            int columnBytes = count * type.bytes;
            for (int column = 0; column < values.length; column++) {
                IOUtils.readFully(
                        file.position(start + (column * rows + first) * type.bytes),
                        block.slice(column * columnBytes, columnBytes));
            }
            for (int row = 0; row < count; row++) {
                fill(values, block, row * type.bytes, columnBytes);
                sink.accept(null, values, "row " + (first + row + 1));
            }
        }
    }

    private void fill(double[] values, ByteBuffer buffer, int first, int stride) {
        for (int i = 0; i < values.length; i++) {
            values[i] = type.read(buffer, first + i * stride);
        }
    }
}
