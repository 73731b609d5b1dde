package org.analogyindex.cli.internal;

import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.Hint;

/** Words the library's errors and hints for the command line. */
public final class ErrorText {
    private ErrorText() {}

    /** The problem, and then the hint if there is one. */
    public static String of(AnalogyException error) {
        Hint hint = error.hint();
        return hint == null ? error.problem() : error.problem() + ": " + of(hint);
    }

    public static String of(Hint hint) {
        return hint.text(name -> switch (name.kind()) {
            case OPTION -> "--" + name.name().replace('_', '-');
            case OPERATION -> "'analogy " + name.name() + "'";
            case HEAP -> "ANALOGY_JAVA_OPTS=-Xmx" + name.name();
        });
    }
}
