package org.analogyindex.core;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * Advice that each front end words for its own users. {@code Hint.of("choose with %s", Hint.option("min_size"))}
 * reads "choose with --min-size" on the command line, and "choose with 'min_size'" in Java.
 *
 * @param template fixed text with a {@code %s} for each argument; users' text belongs in the arguments
 * @param arguments a {@link Name} is worded by the front end, and anything else is shown as it is
 */
public record Hint(String template, List<Serializable> arguments) implements Serializable {
    /** What a name refers to. */
    public enum Kind {
        /** An option of the call, such as {@code column}. */
        OPTION,
        /** Something that the product does, such as {@code index} or {@code export sentences}. */
        OPERATION,
        /** A heap size to give Java, such as {@code 8g}. */
        HEAP
    }

    /** Something that has a different name in each front end. */
    public record Name(Kind kind, String name) implements Serializable {
        /** How a command line spells the option of this name, such as {@code --min-size}. */
        public String flag() {
            return "--" + name.replace('_', '-');
        }
    }

    public static Hint of(String template, Serializable... arguments) {
        return new Hint(template, List.copyOf(Arrays.asList(arguments)));
    }

    /** An option, named in snake case. */
    public static Name option(String name) {
        return new Name(Kind.OPTION, name);
    }

    public static Name operation(String name) {
        return new Name(Kind.OPERATION, name);
    }

    /** The setting that gives Java a heap of so many gigabytes. */
    public static Name heap(long gigabytes) {
        return new Name(Kind.HEAP, gigabytes + "g");
    }

    /** The advice, with each name as {@code wording} gives it. */
    public String text(Function<Name, String> wording) {
        Object[] worded = arguments.stream()
                .map(argument -> argument instanceof Name name ? wording.apply(name) : argument)
                .toArray();
        return String.format(Locale.ROOT, template, worded);
    }

    /** The advice for Java callers. */
    @Override
    public String toString() {
        return text(name -> name.kind() == Kind.HEAP ? "-Xmx" + name.name() : "'" + name.name() + "'");
    }
}
