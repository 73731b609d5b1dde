package org.analogyindex.store.internal.vectors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import org.analogyindex.core.TextEncoder;

/**
 * The vectors that one encoder has made for a set, and that no commit holds yet. They outlive a failure or a crash, so
 * that the next run need not make them again. Each record is its length, its checksum, a vector and its key. The first
 * record that is not whole ends the file. Only the holder of the set's {@link VectorDraft} uses it. Not thread-safe.
 */
public final class VectorJournal implements Closeable {
    private static final String PREFIX = "unfinished-";
    private static final int LONGEST_RECORD = 1 << 20;

    /** Takes rows, in the order in which they were saved. */
    public interface RowConsumer {
        void accept(String key, float[] unit) throws IOException;
    }

    private final Path file;
    private final DataOutputStream out;

    /** Goes on with that encoder's journal. Encoders that have no identity cannot be told apart, and start afresh. */
    VectorJournal(Path folder, TextEncoder.Identity encoder) throws IOException {
        String identity = String.join("|", encoder.model(), encoder.endpoint(), encoder.fingerprint());
        file = folder.resolve(PREFIX + TextIds.written(identity));
        long whole = encoder.isKnown() && Files.exists(file) ? read((key, unit) -> {}) : 0;
        FileChannel channel = FileChannel.open(file, CREATE, WRITE);
        out = new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
        channel.truncate(whole).position(whole);
    }

    /** Saves rows. Once this returns they are the operating system's to keep. */
    public void append(List<String> keys, float[][] units) throws IOException {
        for (int i = 0; i < units.length; i++) {
            byte[] key = keys.get(i).getBytes(UTF_8);
            int floats = Float.BYTES * units[i].length;
            ByteBuffer record = ByteBuffer.allocate(Integer.BYTES + floats + key.length);
            record.putInt(units[i].length).asFloatBuffer().put(units[i]);
            record.put(Integer.BYTES + floats, key);
            out.writeInt(record.capacity());
            out.writeInt(checksum(record.array()));
            out.write(record.array());
        }
        out.flush();
    }

    /** Reads every whole row, and returns the number of bytes that they take. */
    public long read(RowConsumer rows) throws IOException {
        long whole = 0;
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16))) {
            for (int length; (length = in.readInt()) > 0 && length <= LONGEST_RECORD; ) {
                int checksum = in.readInt();
                byte[] bytes = new byte[length];
                in.readFully(bytes);
                if (checksum(bytes) != checksum) {
                    break;
                }
                ByteBuffer record = ByteBuffer.wrap(bytes);
                float[] unit = new float[record.getInt()];
                record.asFloatBuffer().get(unit);
                int key = Integer.BYTES + Float.BYTES * unit.length;
                rows.accept(new String(bytes, key, length - key, UTF_8), unit);
                whole += 2 * Integer.BYTES + length;
            }
        } catch (EOFException expected) {
            // The end, or a record that a crash cut short.
        }
        return whole;
    }

    private static int checksum(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }

    static void deleteAll(Path folder) throws IOException {
        try (DirectoryStream<Path> journals = Files.newDirectoryStream(folder, PREFIX + "*")) {
            for (Path journal : journals) {
                Files.delete(journal);
            }
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
        if (Files.size(file) == 0) {
            Files.delete(file);
        }
    }
}
