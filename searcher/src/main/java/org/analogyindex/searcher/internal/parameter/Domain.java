package org.analogyindex.searcher.internal.parameter;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.analogyindex.core.internal.Limits;

/**
 * The values that a parameter can have.
 *
 * @param type their class; a parameter whose type is {@link List} may be repeated, and each time adds a string
 * @param label what stands for a value in a command's help
 * @param wanted the values in words, for an error
 * @param schema the same as JSON Schema
 * @param parser the value that a text means, if it is one of these
 */
public record Domain<T>(
        Class<?> type, String label, String wanted, Map<String, ?> schema, Function<String, Optional<T>> parser) {
    public static final Domain<Boolean> FLAG = new Domain<>(
            Boolean.class,
            "",
            "one of false, true",
            Map.of("type", "boolean"),
            text -> text.equals("true") || text.equals("false") ? Optional.of(text.equals("true")) : Optional.empty());

    /** Whoever cuts a sentence into tokens checks its length. */
    public static final Domain<String> SENTENCE = new Domain<>(
            String.class,
            "SENTENCE",
            "a sentence",
            Map.of("type", "string", "minLength", 1, "maxLength", Limits.SENTENCE_CHARACTERS),
            Optional::of);

    public static Domain<String> text(String label) {
        return new Domain<>(String.class, label, "a text", Map.of("type", "string"), Optional::of);
    }

    public static Domain<List<String>> texts(String label) {
        Map<String, ?> schema = Map.of("type", "array", "items", Map.of("type", "string"));
        return new Domain<>(List.class, label, "a text", schema, text -> Optional.of(List.of(text)));
    }

    public static Domain<Integer> atLeast(int least) {
        return between(least, Integer.MAX_VALUE);
    }

    public static Domain<Integer> between(int least, int most) {
        return new Domain<>(
                Integer.class,
                "N",
                "a whole number from " + least + (most == Integer.MAX_VALUE ? " up" : " to " + most),
                Map.of("type", "integer", "minimum", least, "maximum", most),
                text -> number(text, Integer::valueOf, value -> value >= least && value <= most));
    }

    public static Domain<Double> share() {
        return new Domain<>(
                Double.class,
                "S",
                "a number from 0 to 1",
                Map.of("type", "number", "minimum", 0, "maximum", 1),
                text -> number(text, Double::valueOf, value -> value >= 0 && value <= 1));
    }

    /** These constants, each known by its string. */
    public static <E extends Enum<E>> Domain<E> oneOf(List<E> choices) {
        List<String> names = choices.stream().map(E::toString).toList();
        return new Domain<>(
                choices.get(0).getDeclaringClass(),
                String.join("|", names),
                "one of " + String.join(", ", names),
                Map.of("type", "string", "enum", names),
                text -> names.contains(text) ? Optional.of(choices.get(names.indexOf(text))) : Optional.empty());
    }

    private static <T> Optional<T> number(String text, Function<String, T> parser, Predicate<T> isInRange) {
        try {
            return Optional.of(parser.apply(text)).filter(isInRange);
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
