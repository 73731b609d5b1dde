package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;

/**
 * Reads an edit. Its sides may be text, as in {@code in>through}, or tokens as a cluster's label shows them, as in
 * {@code ∅ → ▁do … ▁not}. An edit is read both ways, so that any label can be pasted.
 */
final class EditSyntax {
    private static final Pattern LABEL_ARROW = Pattern.compile("→");
    private static final Pattern TYPED_ARROW = Pattern.compile("(?<=.)->|>");
    private static final String SHOWN_MASK = Normalization.singleSpaced(Mask.LABEL);

    private EditSyntax() {}

    /** The differences that an edit may mean, the likelier first. */
    static List<Difference> readings(String written, Tokenizer tokenizer) {
        String edit = Normalization.singleSpaced(written);
        if (edit.equals("reordering")) {
            return List.of(new Difference(List.of(), List.of()));
        }
        boolean isLabel = edit.contains("→");
        String[] sides = (isLabel ? LABEL_ARROW : TYPED_ARROW).split(edit.replace(" (and reordering)", ""), -1);
        if (sides.length != 2 || Limits.isTooLong(edit)) {
            throw new BadInputException(
                    "edit",
                    "an edit is what goes and what comes, with one > between them",
                    Hint.of("write it as in \"in>through\" or \">not\", or with → if a side holds a >"));
        }
        Difference asText = read(sides, tokenizer::tokens);
        Difference asLabel = read(sides, side -> labelTokens(side, tokenizer));
        List<Difference> readings = (isLabel ? Stream.of(asLabel, asText) : Stream.of(asText, asLabel))
                .distinct()
                .toList();
        if (readings.get(0).isZero()) {
            throw new BadInputException(
                    "edit",
                    "both sides of the edit have the same tokens"
                            + (tokenizer.mask() == null ? "" : " under this index's mask"),
                    Hint.of("give two that differ, or the edit \"reordering\""));
        }
        return readings.stream().filter(reading -> !reading.isZero()).toList();
    }

    private static Difference read(String[] sides, Function<String, List<String>> tokens) {
        return Difference.of(tokens.apply(sides[0].strip()), tokens.apply(sides[1].strip()));
    }

    private static List<String> labelTokens(String side, Tokenizer tokenizer) {
        List<String> tokens = new ArrayList<>();
        if (side.equals("∅")) {
            return tokens;
        }
        Mask mask = tokenizer.mask();
        String[] parts = mask == null ? new String[] {side} : side.split(Pattern.quote(SHOWN_MASK), -1);
        for (int i = 0; i < parts.length; i++) {
            if (i > 0) {
                tokens.add(Mask.LABEL);
            }
            String separator = tokenizer.scheme() == Scheme.CHAR ? "" : " ";
            String part = Normalization.normalize(parts[i], tokenizer.keepCase());
            Stream<String> pieces = separator.isEmpty()
                    ? part.codePoints().mapToObj(c -> c == '␣' ? " " : Character.toString(c))
                    : Stream.of(part.split(separator, -1));
            pieces.filter(token -> !token.isEmpty() && !(token.equals("…") && !side.equals("…")))
                    .forEach(token -> tokens.add(mask == null ? token : mask.apply(token)));
        }
        return tokens;
    }
}
