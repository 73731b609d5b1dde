package org.analogyindex.searcher.internal.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The parameters that make up a query record, each with the wither that puts it there. Immutable. */
public final class QueryParameters<Q> {
    /** What a user gave, in a URL or on a command line. */
    public interface Given {
        <T> @Nullable T optional(Parameter<T> parameter);
    }

    private record Binding<Q, T>(Parameter<T> parameter, BiFunction<Q, T, Q> wither) {
        Q apply(Q query, Given given) {
            T value = given.optional(parameter);
            return value == null ? query : wither.apply(query, value);
        }
    }

    private final Q start;
    private final List<Binding<Q, ?>> bindings;

    private QueryParameters(Q start, List<Binding<Q, ?>> bindings) {
        this.start = start;
        this.bindings = bindings;
    }

    /** No parameters yet. {@code start} is the query for which nothing is given. */
    public static <Q> QueryParameters<Q> from(Q start) {
        return new QueryParameters<>(start, List.of());
    }

    /** These, and one more. */
    public <T> QueryParameters<Q> with(BiFunction<Q, T, Q> wither, Parameter<T> parameter) {
        List<Binding<Q, ?>> longer = new ArrayList<>(bindings);
        longer.add(new Binding<>(parameter, wither));
        return new QueryParameters<>(start, longer);
    }

    public List<Parameter<?>> all() {
        List<Parameter<?>> all = new ArrayList<>();
        for (Binding<Q, ?> binding : bindings) {
            all.add(binding.parameter());
        }
        return all;
    }

    public Q read(Given given) {
        Q query = start;
        for (Binding<Q, ?> binding : bindings) {
            query = binding.apply(query, given);
        }
        return query;
    }
}
