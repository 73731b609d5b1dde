package org.analogyindex.indexer.internal.vectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Streams one matrix of a safetensors file: the length of a JSON header, that header, and then the tensors' bytes. */
final class Safetensors {
    private static final int LONGEST_HEADER = 1 << 20;

    /** {@code offsets} are those of its first byte and of the byte after its last, counted from the header's end. */
    private record Tensor(String name, String type, List<Long> shape, List<Long> offsets) {}

    private Safetensors() {}

    /** Whether a file that starts with these bytes, given as Latin-1, is in this format. */
    static boolean starts(String start) {
        return start.startsWith("\0\0\0\0{", Integer.BYTES);
    }

    /** Reads the tensor of that name, or else the file's only matrix. */
    static void read(String file, InputStream in, @Nullable String wanted, RowSink sink) throws IOException {
        List<Tensor> tensors = header(file, in);
        List<Tensor> matrices = tensors.stream()
                .filter(tensor -> tensors.size() == 1 || BinaryMatrix.isMatrix(tensor.shape()))
                .toList();
        List<Tensor> fitting = matrices.stream()
                .filter(tensor -> wanted == null || tensor.name().equals(wanted))
                .toList();
        if (matrices.isEmpty()) {
            throw new BadInputException(file + " holds no tensor of the shape (sentences, dimensions)");
        } else if (fitting.size() != 1) {
            throw Unpacker.choosePart(
                    file,
                    "matrices",
                    wanted,
                    matrices.stream().map(Tensor::name).toList());
        }
        Tensor tensor = fitting.get(0);
        NumberType type = Arrays.stream(NumberType.values())
                .filter(known -> known.name().equals(tensor.type()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(file + " holds numbers of the type "
                        + MessageExcerpts.quote(tensor.type()) + ": save them as float32"));
        BinaryMatrix matrix = BinaryMatrix.of(file, tensor.shape(), type, ByteOrder.LITTLE_ENDIAN);
        List<Long> offsets = tensor.offsets();
        if (offsets.size() != 2 || offsets.get(0) < 0 || offsets.get(1) - offsets.get(0) != matrix.bytes()) {
            throw damaged(file);
        }
        in.skipNBytes(offsets.get(0));
        matrix.readByRows(in, sink);
        IOUtils.consume(in); // A compressor's checksum stands at the end.
    }

    private static List<Tensor> header(String file, InputStream in) throws IOException {
        byte[] size = new byte[Long.BYTES];
        IOUtils.readFully(in, size);
        long length = ByteBuffer.wrap(size).order(ByteOrder.LITTLE_ENDIAN).getLong();
        if (length > LONGEST_HEADER) {
            throw new BadInputException(file + " has a header past the limit of 1 MiB: save the vectors on their own");
        }
        byte[] header = new byte[(int) length];
        IOUtils.readFully(in, header);
        List<Tensor> tensors = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(header)) {
            parser.nextToken();
            for (String name; (name = parser.nextFieldName()) != null; ) {
                if (parser.nextToken() == JsonToken.START_OBJECT && !name.equals("__metadata__")) {
                    tensors.add(tensor(name, parser));
                } else {
                    parser.skipChildren();
                }
            }
        } catch (JsonProcessingException e) {
            throw damaged(file);
        }
        return tensors;
    }

    private static Tensor tensor(String name, JsonParser parser) throws IOException {
        String type = "";
        List<Long> shape = List.of();
        List<Long> offsets = List.of();
        for (String field; (field = parser.nextFieldName()) != null; ) {
            parser.nextToken();
            switch (field) {
                case "dtype" -> type = parser.getText();
                case "shape" -> shape = numbers(parser);
                case "data_offsets" -> offsets = numbers(parser);
                default -> parser.skipChildren();
            }
        }
        return new Tensor(name, type, shape, offsets);
    }

    private static List<Long> numbers(JsonParser parser) throws IOException {
        List<Long> numbers = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            numbers.add(parser.getLongValue());
        }
        return numbers;
    }

    private static BadInputException damaged(String file) {
        return new BadInputException(file + " has a damaged safetensors header: save it again");
    }
}
