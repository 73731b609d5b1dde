package org.analogyindex.core;

/**
 * A fault that the user can cure: a bad file, option or question. The message is one line that names the cause and,
 * where there is one, the cure. Front ends show it as it is, with no stack trace.
 */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
