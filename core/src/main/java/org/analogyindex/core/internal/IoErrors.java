package org.analogyindex.core.internal;

import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.IoFailureException;

/** Puts I/O faults into words. The JDK names many of them only by their class. */
public final class IoErrors {
    /** Faults of a path that have no exception class of their own, in the system's words. */
    private static final List<String> BAD_PATH = List.of(
            "Is a directory",
            "Not a directory",
            "name too long",
            "symbolic links",
            "Read-only file system",
            "not permitted",
            "Permission denied");

    private IoErrors() {}

    /**
     * A one-line report such as "cannot read a.txt: no such file", where the action is "read a.txt". It is a {@link
     * BadInputException} if the path or the file's content is wrong, and otherwise an {@link IoFailureException}.
     */
    public static AnalogyException cannot(String action, IOException fault) {
        String problem = "cannot " + action + ": " + reason(fault);
        return callerCanCure(fault) ? new BadInputException(problem, fault) : new IoFailureException(problem, fault);
    }

    private static boolean callerCanCure(IOException fault) {
        return fault instanceof NoSuchFileException
                || fault instanceof FileNotFoundException
                || fault instanceof AccessDeniedException
                || fault instanceof FileAlreadyExistsException
                || fault instanceof NotDirectoryException
                || fault instanceof DirectoryNotEmptyException
                || fault instanceof EOFException
                || fault instanceof CharacterCodingException
                || BAD_PATH.stream().anyMatch(reason(fault)::contains);
    }

    private static String reason(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return "no such file";
        } else if (fault instanceof AccessDeniedException) {
            return "permission denied";
        } else if (fault instanceof FileAlreadyExistsException inTheWay) {
            return "the file " + inTheWay.getFile() + " is in the way";
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? fault.getClass().getSimpleName() : reason;
    }
}
