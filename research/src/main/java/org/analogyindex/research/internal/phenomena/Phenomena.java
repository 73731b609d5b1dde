package org.analogyindex.research.internal.phenomena;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.lexicon.internal.Language;
import org.jspecify.annotations.Nullable;

/** Labels a pair of texts with a phenomenon, by a lexicon or by rules over its words. Immutable and thread-safe. */
public final class Phenomena {
    /** The label of a pair that no rule fits. */
    public static final String OTHER = "other";

    /** Past this many changed words, the texts must share most of theirs: unrelated sentences show no phenomenon. */
    private static final int SMALL_EDIT = 6;

    private record Expansion(RuleWord word, List<RuleWord> words) {}

    private record Rule(String name, List<RuleItem> needs, List<RuleItem> allows) {
        boolean fits(WordEdit edit) {
            WordEdit rest = edit.copy();
            boolean needed = false;
            for (RuleItem item : needs) {
                needed |= item.strike(rest);
            }
            if (needed) {
                allows.forEach(item -> item.strike(rest));
            }
            return needed && rest.size() == 0;
        }
    }

    private final Tokenizer words = Tokenizer.of(Scheme.WORD, true);
    private final List<Expansion> expansions = new ArrayList<>();
    private final List<Rule> rules = new ArrayList<>();

    private final @Nullable GrammarLabels grammar;

    private Phenomena(LineReader lines, @Nullable Language language) throws IOException {
        grammar = language == null ? null : new GrammarLabels(language);
        for (String line; (line = lines.next()) != null; ) {
            try {
                addLine(Normalization.normalize(line, true));
            } catch (IllegalArgumentException e) {
                throw lines.fault(lines.number(), String.valueOf(e.getMessage()));
            }
        }
        if (rules.isEmpty() || rules.stream().anyMatch(rule -> rule.needs().isEmpty())) {
            throw new BadInputException(
                    lines.file() + " must have a line 'phenomenon: NAME', and a line 'needs: WORDS' under each");
        }
    }

    /** The default: the grammar of a language, if it is known, and then rules that suit any. */
    public static Phenomena of(@Nullable Language language) {
        try (InputStream in = Objects.requireNonNull(Phenomena.class.getResourceAsStream("general.txt"))) {
            return new Phenomena(new LineReader("general.txt", in, UTF_8), language);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The rules of a file in UTF-8.
     *
     * @throws BadInputException at the first bad line, which it names
     */
    public static Phenomena read(Path file) {
        return Unpacker.open(file.toString(), (name, in) -> new Phenomena(new LineReader(name, in, UTF_8), null));
    }

    /** Every label that may be given, in the order of the rules, and {@link #OTHER} last. */
    public List<String> names() {
        return Stream.of(
                        grammar == null ? Stream.<String>empty() : GrammarLabels.names(),
                        rules.stream().map(Rule::name),
                        Stream.of(OTHER))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    /** The phenomenon of a pair, which is the same in both directions. */
    public String label(String a, String b) {
        Set<String> names = new HashSet<>();
        List<String> from = wordsOf(a, names);
        List<String> to = wordsOf(b, names);
        WordEdit edit = WordEdit.of(from, to, names);
        if (edit.size() > Math.max(SMALL_EDIT, (from.size() + to.size()) / 2)) {
            return OTHER;
        }
        return Optional.ofNullable(edit.size() == 0 ? null : grammar)
                .flatMap(labels -> labels.label(a, b))
                .or(() -> rules.stream()
                        .filter(rule -> rule.fits(edit))
                        .map(Rule::name)
                        .findFirst())
                .orElse(OTHER);
    }

    private List<String> wordsOf(String text, Set<String> names) {
        List<String> expanded = new ArrayList<>();
        boolean inside = false;
        for (String token : words.unmaskedTokens(text)) {
            List<String> parts = expand(token.toLowerCase(Locale.ROOT));
            if (inside && Character.isUpperCase(token.codePointAt(0))) {
                names.add(parts.get(0));
            }
            inside = token.equals(",") || !WordEdit.isPunctuation(token);
            expanded.addAll(parts);
        }
        return expanded;
    }

    private List<String> expand(String word) {
        for (Expansion expansion : expansions) {
            String stem = expansion.word().stem(word);
            if (stem != null) {
                return expansion.words().stream().map(part -> part.with(stem)).toList();
            }
        }
        return List.of(word);
    }

    private void addLine(String line) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        int colon = line.indexOf(':');
        String key = line.substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT);
        String value = line.substring(colon + 1).strip();
        Stream<String> items =
                Stream.of(value.toLowerCase(Locale.ROOT).split(" ", -1)).filter(item -> !item.isEmpty());
        switch (value.isEmpty() && key.equals("phenomenon") ? "" : key) {
            case "phenomenon" -> rules.add(new Rule(value, new ArrayList<>(), new ArrayList<>()));
            case "needs" -> items.map(RuleItem::parse).forEach(lastRule().needs()::add);
            case "allows" -> items.map(RuleItem::parse).forEach(lastRule().allows()::add);
            case "expand" -> items.map(Phenomena::expansion).forEach(expansions::add);
            default ->
                throw new IllegalArgumentException(
                        "must start with 'phenomenon: NAME', 'needs:', 'allows:' or 'expand:'");
        }
    }

    private Rule lastRule() {
        if (rules.isEmpty()) {
            throw new IllegalArgumentException("comes before the first 'phenomenon: NAME'");
        }
        return rules.get(rules.size() - 1);
    }

    private static Expansion expansion(String written) {
        if (!written.matches("[^>+]+>[^>+]+(\\+[^>+]+)*") || (written.indexOf('*') > written.indexOf('>'))) {
            throw new IllegalArgumentException("has '" + written + "', which is no expansion such as *n't>*+not");
        }
        List<RuleWord> parts =
                Stream.of(written.split("[>+]", -1)).map(RuleWord::of).toList();
        return new Expansion(parts.get(0), parts.subList(1, parts.size()));
    }
}
