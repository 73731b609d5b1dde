package org.analogyindex.searcher.internal.parameter;

import org.jspecify.annotations.Nullable;

/**
 * Something that a question may say. Start from {@link #of} or {@link #flag}.
 *
 * @param name in snake case: {@code min_size} is the option {@code --min-size}
 * @param description whole sentences that suit both a command's help and the API's description
 * @param byDefault the value where none is given, if there is such a value
 * @param example a value that fits the sample corpus; one with no default needs it
 */
public record Parameter<T>(
        String name,
        Domain<T> domain,
        String description,
        boolean isRequired,
        @Nullable T byDefault,
        @Nullable T example) {

    public static <T> Parameter<T> of(String name, Domain<T> domain, String description) {
        return new Parameter<>(name, domain, description, false, null, null);
    }

    public static Parameter<Boolean> flag(String name, String description) {
        return of(name, Domain.FLAG, description).withDefault(false);
    }

    public Parameter<T> required() {
        return new Parameter<>(name, domain, description, true, byDefault, example);
    }

    public Parameter<T> withDefault(T value) {
        return new Parameter<>(name, domain, description, isRequired, value, example);
    }

    public Parameter<T> withExample(T value) {
        return new Parameter<>(name, domain, description, isRequired, byDefault, value);
    }
}
