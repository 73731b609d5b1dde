package org.analogyindex.indexer.internal.vectors;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Streams one matrix of a safetensors file: the length of a JSON header, that header, and then the tensors' bytes. */
final class Safetensors {
    private static final int LONGEST_HEADER = 1 << 20;

    /** {@code offsets} are those of its first byte and of the byte after its last, counted from the header's end. */
    private record Tensor(String name, String type, List<Long> shape, List<Long> offsets) {
        Tensor(String name, JsonNode entry) {
            this(name, entry.path("dtype").asText(), numbers(entry.path("shape")), numbers(entry.path("data_offsets")));
        }
    }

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
        long length = EndianUtils.readSwappedLong(in);
        if (length > LONGEST_HEADER) {
            throw new BadInputException(file + " has a header past the limit of 1 MiB: save the vectors on their own");
        }
        try {
            return new ObjectMapper()
                    .readTree(IOUtils.readFully(in, (int) length))
                    .propertyStream()
                    .filter(entry ->
                            entry.getValue().isObject() && !entry.getKey().equals("__metadata__"))
                    .map(entry -> new Tensor(entry.getKey(), entry.getValue()))
                    .toList();
        } catch (JsonProcessingException e) {
            throw damaged(file);
        }
    }

    /** Whatever is no number reads as -1, which no size or offset is. */
    private static List<Long> numbers(JsonNode list) {
        return list.valueStream().map(number -> number.asLong(-1)).toList();
    }

    private static BadInputException damaged(String file) {
        return new BadInputException(file + " has a damaged safetensors header: save it again");
    }
}
