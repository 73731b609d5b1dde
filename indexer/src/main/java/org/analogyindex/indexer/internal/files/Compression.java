package org.analogyindex.indexer.internal.files;

import java.io.IOException;
import java.io.InputStream;
import org.analogyindex.core.BadInputException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.jspecify.annotations.Nullable;

/** The compressed formats. Each is read through all of its concatenated streams, as parallel compressors write them. */
public enum Compression {
    GZIP(CompressorStreamFactory.GZIP),
    BZIP2(CompressorStreamFactory.BZIP2),
    XZ(CompressorStreamFactory.XZ),
    ZSTD(CompressorStreamFactory.ZSTANDARD);

    private final String format;

    Compression(String format) {
        this.format = format;
    }

    /**
     * The format of a file that starts with these bytes, given as Latin-1. The library's own detection is slow to load,
     * and would take a sentence that starts with "x^" or "BZh" for compressed data.
     */
    static @Nullable Compression of(String start) {
        if (start.startsWith("\u001f\u008b")) {
            return GZIP;
        } else if (start.startsWith("BZh") && (start.startsWith("1AY&SY", 4) || start.startsWith("\u0017rE8P", 4))) {
            return BZIP2;
        } else if (start.startsWith("\u00fd7zXZ\0")) {
            return XZ;
        }
        // pzstd starts with a skippable frame.
        return start.startsWith("(\u00b5/\u00fd") || start.startsWith("P*M\u0018") ? ZSTD : null;
    }

    public InputStream unpack(String name, InputStream in) throws IOException {
        try {
            return Library.unpack(format, in);
        } catch (UnsatisfiedLinkError e) {
            throw new BadInputException(name + ": the " + format + " library does not load here; unpack it first", e);
        }
    }

    /** A class of its own, so that the JVM loads the library only when a file is compressed. */
    private static final class Library {
        static InputStream unpack(String format, InputStream in) throws IOException {
            return new CompressorStreamFactory(true).createCompressorInputStream(format, in);
        }
    }
}
