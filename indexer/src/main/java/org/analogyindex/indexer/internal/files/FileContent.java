package org.analogyindex.indexer.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IoErrors;
import org.jspecify.annotations.Nullable;

/** The bytes of one file, out of any packing. They can be looked at first, and read in order or at random. */
public final class FileContent extends BufferedInputStream {
    private static final long COPY_LIMIT = 4L << 30;

    private final String name;
    private final @Nullable Path onDisk;

    /** {@code onDisk} is the regular file that holds just these bytes, if there is one. */
    FileContent(String name, InputStream in, @Nullable Path onDisk) {
        super(in, 1 << 16);
        this.name = name;
        this.onDisk = onDisk;
    }

    /** Up to so many of the next bytes, as Latin-1. They are left to be read. */
    public String peek(int length) throws IOException {
        mark(length + 1);
        String start = new String(readNBytes(length), ISO_8859_1);
        reset();
        return start;
    }

    /**
     * All the bytes, for a format that cannot be read in order. Call it before reading any. A pipe or a packed file is
     * copied to a temporary file, which is gone when the channel is closed.
     */
    public FileChannel randomAccess() throws IOException {
        if (onDisk != null) {
            return FileChannel.open(onDisk);
        }
        FileChannel copy = temporaryFile();
        try {
            copy.transferFrom(Channels.newChannel(this), 0, COPY_LIMIT);
            if (read() >= 0) {
                throw new BadInputException(
                        name + " is past the limit of 4 GiB for a file of its kind that is packed or piped;"
                                + " save it unpacked first");
            }
            return copy;
        } catch (IOException | RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    private FileChannel temporaryFile() {
        try {
            return FileChannel.open(Files.createTempFile("analogy-", ".tmp"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw IoErrors.cannot("make a temporary copy of " + name, e);
        }
    }
}
