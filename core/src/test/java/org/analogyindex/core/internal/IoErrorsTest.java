package org.analogyindex.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.IoFailureException;
import org.junit.jupiter.api.Test;

class IoErrorsTest {
    @Test
    void aWrongPathOrFileIsTheCallersToCure() {
        for (IOException fault : List.of(
                new NoSuchFileException("a"),
                new AccessDeniedException("a"),
                new EOFException(),
                new FileSystemException("a/b", null, "Not a directory"))) {
            assertThat(IoErrors.cannot("read a", fault)).isInstanceOf(BadInputException.class);
        }
    }

    @Test
    void aFailingDiskOrNetworkIsNot() {
        for (IOException fault : List.of(
                new IOException("No space left on device"),
                new FileSystemException("a", null, "Disk quota exceeded"),
                new SocketTimeoutException("Read timed out"))) {
            assertThat(IoErrors.cannot("write a", fault))
                    .isInstanceOf(IoFailureException.class)
                    .hasCause(fault);
        }
    }
}
