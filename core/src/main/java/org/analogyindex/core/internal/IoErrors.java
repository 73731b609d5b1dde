package org.analogyindex.core.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.analogyindex.core.BadInputException;

/** Puts I/O faults into words. The JDK names many of them only by their class. */
public final class IoErrors {
    private IoErrors() {}

    /** A one-line report such as "cannot read a.txt: no such file", where the action is "read a.txt". */
    public static BadInputException cannot(String action, IOException fault) {
        return new BadInputException("cannot " + action + ": " + reason(fault), fault);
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
