package org.analogyindex.cli;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.Hint;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

/** A mixin with one option for each parameter of a query record. The record checks their ranges. */
@Command
class QueryOptions<Q> implements QueryParameters.Given {
    private final QueryParameters<Q> parameters;
    private final Map<String, OptionSpec> options = new HashMap<>();

    QueryOptions(QueryParameters<Q> parameters) {
        this.parameters = parameters;
    }

    /** Picocli calls this when it takes in the mixin. */
    @Spec
    void declareIn(CommandSpec mixin) {
        for (Parameter<?> parameter : parameters.all()) {
            Class<?> type = parameter.domain().type();
            String description = parameter.description().replace("%", "%%");
            if (parameter.byDefault() != null && type != Boolean.class) {
                description = description.replaceFirst("\\.$", " (default: " + parameter.byDefault() + ").");
            }
            OptionSpec option = OptionSpec.builder(Hint.option(parameter.name()).flag())
                    .type(type)
                    .auxiliaryTypes(type == List.class ? String.class : type)
                    .required(parameter.isRequired())
                    .paramLabel(parameter.domain().label())
                    .description(description)
                    .build();
            options.put(parameter.name(), option);
            mixin.addOption(option);
        }
    }

    Q query() {
        return parameters.read(this);
    }

    @Override
    public <T> @Nullable T optional(Parameter<T> parameter) {
        return Objects.requireNonNull(options.get(parameter.name())).getValue();
    }
}
