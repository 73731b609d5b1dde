package org.analogyindex.server;

import static java.util.Map.entry;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.therapi.runtimejavadoc.Comment;
import com.github.therapi.runtimejavadoc.CommentFormatter;
import com.github.therapi.runtimejavadoc.RuntimeJavadoc;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.Statistic;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.result.Page;
import org.jspecify.annotations.Nullable;

/**
 * Derives the JSON Schema of each reply from its records. Jackson says which keys a record has, {@link Nullable} which may
 * be null, and the record's Javadoc, which the build keeps, what they mean.
 */
final class ReplySchemas {
    private static final Map<Class<?>, String> SCALARS = Map.ofEntries(
            entry(String.class, "string"),
            entry(boolean.class, "boolean"),
            entry(int.class, "integer"),
            entry(Integer.class, "integer"),
            entry(long.class, "integer"),
            entry(float.class, "number"),
            entry(double.class, "number"));

    private final ObjectNode named;

    /** Each record's schema will be added to {@code named}, under its simple name. */
    ReplySchemas(ObjectNode named) {
        this.named = named;
    }

    ObjectNode of(Route.Reply reply) {
        ObjectNode result = of(reply.result());
        String name = reply.result().getSimpleName();
        if (reply.shape().canBeTruncated()) {
            allowTruncated(name);
        }
        if (reply.shape() == Route.Shape.PAGE) {
            ObjectNode page = define(name + "Page", Page.class);
            addKeys(page, Page.class);
            page.withObject("/properties/items").set("items", result);
            if (reply.further() != null) {
                addKeys(page, reply.further());
            }
            allowTruncated(name + "Page");
            return reference(name + "Page");
        }
        boolean isOne = reply.shape() == Route.Shape.ONE || reply.shape() == Route.Shape.JSON;
        return isOne ? result : typed("array").set("items", result);
    }

    ObjectNode of(Class<?> type) {
        if (type.isEnum()) {
            return typed("string").set("enum", Json.MAPPER.valueToTree(type.getEnumConstants()));
        }
        if (!type.isRecord()) {
            return typed(Objects.requireNonNull(SCALARS.get(type), type.getName()));
        }
        if (!named.has(type.getSimpleName())) {
            ObjectNode schema = define(type.getSimpleName(), type);
            if (type == Statistics.class) {
                addStatistics(schema);
            } else {
                addKeys(schema, type);
            }
        }
        return reference(type.getSimpleName());
    }

    private ObjectNode of(AnnotatedType use, boolean mayBeNull) {
        Type type = use.getType();
        // A type that is not a class is a list, or the item of a page, which is filled in afterwards.
        ObjectNode schema = use instanceof AnnotatedParameterizedType list
                ? typed("array").set("items", of(list.getAnnotatedActualTypeArguments()[0], true))
                : type instanceof Class<?> plain ? of(plain) : Json.MAPPER.createObjectNode();
        return mayBeNull && use.isAnnotationPresent(Nullable.class) ? orNull(schema) : schema;
    }

    private ObjectNode define(String name, Class<?> record) {
        ObjectNode schema = named.putObject(name).put("type", "object").put("additionalProperties", false);
        return described(schema, RuntimeJavadoc.getJavadoc(record).getComment());
    }

    private void addKeys(ObjectNode schema, Class<?> record) {
        BeanDescription bean = Json.MAPPER.getSerializationConfig().introspect(Json.MAPPER.constructType(record));
        for (BeanPropertyDefinition key : bean.findProperties()) {
            if (key.getAccessor().hasAnnotation(JsonUnwrapped.class)) {
                addKeys(schema, key.getRawPrimaryType());
                continue;
            }
            JsonInclude.Value inclusion =
                    bean.findPropertyInclusion(JsonInclude.Value.empty()).withOverrides(key.findInclusion());
            boolean isAlwaysThere = inclusion.getValueInclusion() == JsonInclude.Include.USE_DEFAULTS;
            ObjectNode value = of(((Method) key.getAccessor().getMember()).getAnnotatedReturnType(), isAlwaysThere);
            RuntimeJavadoc.getJavadoc(record).getRecordComponents().stream()
                    .filter(component -> component.getName().equals(key.getInternalName()))
                    .forEach(component -> described(value, component.getComment()));
            addKey(schema, key.getName(), value, isAlwaysThere);
        }
    }

    private void addStatistics(ObjectNode schema) {
        for (Statistic statistic : Statistic.values()) {
            ObjectNode value = switch (statistic.kind) {
                case SCHEME -> of(Scheme.class);
                case FLAG -> typed("boolean");
                case OPTIONAL_TEXT -> orNull(typed("string"));
                case OPTIONAL_COUNT -> orNull(typed("integer"));
                case COUNT -> typed("integer");
                case DENSITY, SHARE, RATIO, PERCENT, SPREAD -> typed("number");
            };
            statistic.keys().forEach(key -> addKey(schema, key, value, true));
        }
    }

    private void allowTruncated(String name) {
        addKey(named.withObjectProperty(name), "truncated", reference("Truncated"), false);
    }

    private static void addKey(ObjectNode schema, String key, ObjectNode value, boolean isRequired) {
        schema.withObjectProperty("properties").set(key, value);
        if (isRequired) {
            schema.withArrayProperty("required").add(key);
        }
    }

    private static ObjectNode described(ObjectNode schema, Comment javadoc) {
        String text = new CommentFormatter()
                .format(javadoc)
                .replaceAll("\\{@link #?(.*?)}", "$1")
                .replaceAll("\\s+", " ");
        return text.isEmpty() ? schema : schema.put("description", text);
    }

    private static ObjectNode orNull(ObjectNode schema) {
        ObjectNode either = Json.MAPPER.createObjectNode();
        either.putArray("anyOf").add(schema).add(typed("null"));
        return either;
    }

    private static ObjectNode typed(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    private static ObjectNode reference(String name) {
        return Json.MAPPER.createObjectNode().put("$ref", "#/components/schemas/" + name);
    }
}
