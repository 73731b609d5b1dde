package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.internal.text.EditLabels;

/**
 * Reads an edit. Its sides may be text, as in {@code in>through}, or tokens as a label shows them, as in {@code ∅ → ▁do
 * … ▁not}. An edit is read both ways, so that any label that {@link EditLabels} writes can be pasted.
 *
 * <p>It is first cut into <em>units</em>: a character, a character with a backslash that makes it literal, or the mask.
 */
final class EditSyntax {
    private static final String ESCAPE = "\\\\[" + Pattern.quote(EditLabels.ESCAPABLE) + "]";
    private static final String SHOWN_MASK = Normalization.singleSpaced(Mask.LABEL);
    private static final Pattern UNIT = Pattern.compile(ESCAPE + "|.", Pattern.DOTALL);
    private static final Pattern UNIT_OR_MASK = Pattern.compile(Pattern.quote(SHOWN_MASK) + "|" + UNIT, Pattern.DOTALL);
    private static final Pattern GUARDED = Pattern.compile("'[=+@＝＋－＠-].* → ");
    private static final Hint HOW_TO_WRITE =
            Hint.of("write it as in \"in>through\", \">not\" or \"tea>*\", or with → if a side holds a >");

    private final TokenTable vocabulary;
    private final Tokenizer tokenizer;

    EditSyntax(IdReader context) {
        vocabulary = context.tokenTable();
        tokenizer = context.tokenizer().withAnalyses(null); // A side is tokens, even if it is also a sentence.
    }

    /** Whether a text has what every edit needs: an arrow, or the name of a reordering. */
    static boolean hasArrow(String written) {
        return written.contains(">") || written.contains("→") || written.strip().equals(EditLabels.REORDERING);
    }

    /** The patterns that an edit may mean, the likelier first. */
    List<EditPattern> readings(String written) {
        String edit = Normalization.singleSpaced(written);
        if (edit.equals(EditLabels.REORDERING)) {
            return List.of(new EditPattern(EditSide.NOTHING, EditSide.NOTHING));
        }
        boolean moves = edit.endsWith(EditLabels.AND_REORDERING);
        List<String> units =
                units(edit.substring(0, edit.length() - (moves ? EditLabels.AND_REORDERING.length() : 0)), "edit");
        String arrow = units.contains("→") ? "→" : ">";
        int at = units.indexOf(arrow);
        if (at < 0 || at != units.lastIndexOf(arrow)) {
            throw new BadInputException(
                    "edit", "an edit is what goes and what comes, with one > between them", HOW_TO_WRITE);
        }
        // In "->" or "=>" alone, the first sign is what goes.
        boolean hasShaft =
                arrow.equals(">") && at > 0 && List.of("-", "=").contains(units.get(at - 1)) && units.size() > 2;
        List<String> from = units.subList(0, hasShaft ? at - 1 : at);
        List<String> to = units.subList(at + 1, units.size());
        EditPattern asText = EditPattern.of(side(from, false, "edit"), side(to, false, "edit"));
        EditPattern asLabel = EditPattern.of(side(from, true, "edit"), side(to, true, "edit"));
        boolean onlyLabel = Stream.of(SHOWN_MASK, "␣", "…").anyMatch(units::contains);
        List<EditPattern> readings =
                onlyLabel ? List.of(asLabel) : arrow.equals("→") ? List.of(asLabel, asText) : List.of(asText, asLabel);
        if (readings.get(0).size() == 0) {
            throw sameSides(units.contains("*"));
        }
        // CSV puts an apostrophe before a label that a spreadsheet would take for a formula.
        List<EditPattern> unguarded = GUARDED.matcher(edit).lookingAt() ? readings(edit.substring(1)) : List.of();
        return Stream.concat(readings.stream(), unguarded.stream())
                .filter(reading -> reading.size() > 0)
                .distinct()
                .toList();
    }

    /** What an edit is to add or remove. It has at most one star. */
    EditSide part(String written, String parameter) {
        List<String> units = units(Normalization.singleSpaced(written), parameter);
        EditSide part = side(units, true, parameter);
        if (tokenizer.scheme().isSubword() && !written.contains("▁") && !units.contains(SHOWN_MASK)) {
            // "not" is the word's piece ▁not, but "ing" is the piece of that name if no piece is the whole word.
            EditSide asText = side(units, false, parameter);
            part = part.size() == 1 && asText.size() > 1 ? part : asText;
        }
        if (part.size() == 0 || part.patterns().size() > 1) {
            throw new BadInputException(
                    parameter,
                    "what an edit " + parameter + (part.size() == 0 ? " is blank" : " has more than one *"),
                    Hint.of("give a token, such as \"not\" or \"*n't\""));
        }
        return part;
    }

    /** A pattern as it could be typed. */
    String write(EditPattern pattern) {
        String from = write(pattern.removed());
        String to = write(pattern.added());
        boolean isPlain = !tokenizer.scheme().isSubword() && (from + to).matches("[\\p{L}\\p{M}\\p{N}'*]*");
        return isPlain ? from + ">" + to : (from.isEmpty() ? "∅" : from) + " → " + (to.isEmpty() ? "∅" : to);
    }

    /** A side as it could be typed. */
    String write(EditSide side) {
        List<String> words = new ArrayList<>();
        side.tokens().forEach(token -> words.add(EditLabels.escape(token).replace(' ', '␣')));
        if (tokenizer.scheme() == Scheme.CHAR && !words.isEmpty()) {
            String letters = String.join("", words);
            words.clear();
            words.add(letters);
        }
        side.patterns()
                .forEach(each -> words.add(EditLabels.escape(each.prefix()) + "*" + EditLabels.escape(each.suffix())));
        return String.join(" ", words);
    }

    private List<String> units(String text, String parameter) {
        if (Limits.isTooLong(text)) {
            throw new BadInputException(
                    parameter,
                    "the edit is too long",
                    Hint.of("it has at most %s characters", Limits.SENTENCE_CHARACTERS));
        }
        Pattern unit = tokenizer.mask() == null ? UNIT : UNIT_OR_MASK;
        return unit.matcher(text).results().map(MatchResult::group).toList();
    }

    private BadInputException sameSides(boolean hasStar) {
        return new BadInputException(
                "edit",
                "both sides of the edit have the same tokens"
                        + (tokenizer.mask() == null ? "" : " under this index's mask"),
                hasStar
                        ? Hint.of("a * is the same text on both sides, so write \"tea>*\" or \"*>*ed\"; \\* is a star")
                        : Hint.of("give two that differ, or the edit \"reordering\""));
    }

    private EditSide side(List<String> units, boolean asLabel, String parameter) {
        List<List<String>> words = split(units, " ");
        if (words.equals(List.of(List.of("∅")))) {
            return EditSide.NOTHING;
        }
        List<TokenPattern> patterns = new ArrayList<>();
        List<String> fixed = new ArrayList<>();
        for (List<String> word : words) {
            if (word.contains("*")) {
                patterns.add(pattern(word, parameter));
            } else {
                fixed.addAll(fixed.isEmpty() ? List.of() : List.of(" "));
                fixed.addAll(word);
            }
        }
        List<String> tokens = !asLabel
                ? tokenizer.tokens(literal(fixed))
                : tokenizer.scheme() == Scheme.CHAR ? labelCharacters(fixed) : labelWords(fixed);
        return new EditSide(tokens, patterns);
    }

    private TokenPattern pattern(List<String> word, String parameter) {
        int star = word.indexOf("*");
        if (star != word.lastIndexOf("*")) {
            throw new BadInputException(
                    parameter,
                    "a token of the pattern has more than one *",
                    Hint.of("use one, and write a star as \\*"));
        }
        return new TokenPattern(normalized(word.subList(0, star)), normalized(word.subList(star + 1, word.size())));
    }

    private List<String> labelCharacters(List<String> units) {
        List<String> tokens = new ArrayList<>();
        for (String unit : units) {
            if (unit.equals(SHOWN_MASK)) {
                tokens.add(Mask.LABEL);
            } else if (unit.equals("␣") || unit.equals(" ")) {
                tokens.add(tokenizer.mask() == null ? " " : tokenizer.mask().apply(" "));
            } else if (!unit.equals("…") || units.size() == 1) {
                tokens.addAll(tokenizer.tokens(literal(List.of(unit))));
            }
        }
        return tokens;
    }

    /** A word of a label is a token of the index, or else several that were written with no space between them. */
    private List<String> labelWords(List<String> units) {
        List<String> tokens = new ArrayList<>();
        for (List<String> word : split(units, " ")) {
            if (word.equals(List.of(SHOWN_MASK))) {
                tokens.add(Mask.LABEL);
            } else if (!word.equals(List.of("…")) || units.size() == 1) {
                String text = normalized(word);
                tokens.addAll(
                        vocabulary.has(text) || (tokenizer.scheme() == Scheme.MORPH && text.contains("="))
                                ? List.of(text)
                                : tokenizer.tokens(text));
            }
        }
        return tokens;
    }

    private String normalized(List<String> units) {
        String text = literal(units);
        // Under morph, lemmas are in lower case, and tags keep their capitals.
        boolean tag = tokenizer.scheme() == Scheme.MORPH && (vocabulary.has(text) || text.contains("="));
        return tag ? text : tokenizer.normalize(text);
    }

    private static String literal(List<String> units) {
        StringBuilder text = new StringBuilder();
        units.forEach(unit -> text.append(unit.length() > 1 && unit.startsWith("\\") ? unit.substring(1) : unit));
        return text.toString();
    }

    /** The runs of units between separators, without the empty ones. */
    private static List<List<String>> split(List<String> units, String separator) {
        List<List<String>> runs = new ArrayList<>();
        for (int start = 0, end = 0; end <= units.size(); end++) {
            if (end == units.size() || units.get(end).equals(separator)) {
                if (end > start) {
                    runs.add(units.subList(start, end));
                }
                start = end + 1;
            }
        }
        return runs;
    }
}
