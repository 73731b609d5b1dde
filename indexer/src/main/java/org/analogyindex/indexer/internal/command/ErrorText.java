package org.analogyindex.indexer.internal.command;

import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.Hint;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words the library's errors and hints for a command line. They differ in how Java is given more memory. */
public enum ErrorText {
    ANALOGY("ANALOGY_JAVA_OPTS=-Xmx"),
    SPARK("--driver-memory ");

    private final String heapSetting;

    ErrorText(String heapSetting) {
        this.heapSetting = heapSetting;
    }

    /** The problem, and then the hint if there is one. */
    public String of(AnalogyException error) {
        Hint hint = error.hint();
        return hint == null ? error.problem() : error.problem() + ": " + of(hint);
    }

    public String of(Hint hint) {
        return hint.text(this::of);
    }

    public String of(Hint.Name name) {
        return switch (name.kind()) {
            case OPTION -> name.flag();
            case OPERATION -> "'analogy " + name.name() + "'";
            case HEAP -> heapSetting + name.name();
        };
    }

    /** What is wrong with the arguments, and where to read about them. */
    public String of(ParameterException fault) {
        String cause = fault.getCause() instanceof AnalogyException error ? of(error) : fault.getMessage();
        String hint = fault instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? "did you mean " + unmatched.getSuggestions().get(0) + "? See"
                : "see";
        return cause + " (" + hint + " '"
                + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help')";
    }
}
