package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.tables.Languages;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * The segments of a TMX translation memory. Each is a row with its unit's id, its language, its text and, if one was
 * asked for, its translation. A table's rules for a column of languages then apply.
 */
public final class TmxRows implements RowSource {
    /** These hold the formatting codes of the document that was translated, such as an escaped HTML tag. */
    private static final Set<String> CODES = Set.of("bpt", "ept", "it", "ph", "ut");

    /** The type or content of a code that parts words: a break, a tab, a space or the edge of a block. */
    private static final Pattern BREAK = Pattern.compile(
            "(?i)^(x-)?([lpc]b|br|tab|nbsp|(line-?)?break)\\b"
                    + "|</?(\\w+:)?(br|cr|hr|p|div|li|t[dhr]|h\\d|tab|line-break)\\b|\\\\(line|par|tab|[nrt])\\b|&nbsp;|^\\S* \\s+$");

    /** A placeholder of any other kind parts words too, unless it is one of those that may stand within a word. */
    private static final Pattern WITHIN_WORD = Pattern.compile("(?i)hyphen|shy|\\\\-|bookmark|index|proofErr");

    /** Stands for a code that parts words, until the text after it is known. */
    private static final String GAP = "\uFDD1";

    private static final Pattern GAP_BETWEEN_WORDS =
            Pattern.compile("(?<=[\\p{L}\\p{M}\\p{N}.,;:!?)»”&&[^\\p{IsHan}\\p{IsHira}\\p{IsKana}]])" + GAP
                    + "+(?=[\\p{L}\\p{N}(«“¿¡])");

    private static final int UNIT_DEPTH = 3;
    private static final int LISTED_LANGUAGES = 100;

    private record Segment(long line, String language, String text) {}

    private final String file;
    private final XmlCursor xml;
    private final @Nullable String lang;
    private final @Nullable String translation;
    private final Queue<TableRow> rows = new ArrayDeque<>();
    private final Set<String> languages = new TreeSet<>();
    private boolean anyTranslation;

    public TmxRows(String file, FileContent content, ReadOptions options) throws IOException {
        this.file = file;
        this.xml = new XmlCursor(
                file, content, Markup.declaredEncoding(content, options.encoding()), UNIT_DEPTH, ControlMasker::of);
        this.lang = options.lang() != null ? options.lang() : options.column();
        this.translation = options.translation();
    }

    @Override
    public List<String> keys() {
        return List.of("id", "lang", "text", "translation");
    }

    @Override
    public ReadOptions resolve(ReadOptions options) {
        return options.withLang(lang).withColumn("text").withTranslation(translation == null ? null : "translation");
    }

    @Override
    public String description() {
        return "TMX";
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        while (rows.isEmpty() && xml.find("tu")) {
            readUnit();
        }
        if (rows.isEmpty() && translation != null && !anyTranslation) {
            throw new BadInputException(
                    "translation",
                    file + " has no translation into " + MessageExcerpts.quote(translation),
                    Hint.of(
                            "choose with %s: %s",
                            Hint.option("translation"), MessageExcerpts.list(List.copyOf(languages))));
        }
        return rows.poll();
    }

    private void readUnit() throws IOException {
        String id = Objects.requireNonNullElse(xml.attribute("tuid"), "");
        List<Segment> texts = new ArrayList<>();
        List<String> translations = new ArrayList<>();
        String language = "";
        long line = xml.line();
        boolean forbidden = id.indexOf(ControlMasker.MASK) >= 0;
        for (int unit = xml.depth(); xml.nextWithin(unit); ) {
            if (xml.name().equals("tuv")) {
                language = Objects.requireNonNullElse(xml.attribute("lang"), "");
                if (languages.size() < LISTED_LANGUAGES) {
                    languages.add(Languages.tidy(language));
                }
            } else if (xml.name().equals("seg")) {
                Segment segment = new Segment(xml.line(), language, readSegment());
                forbidden |= segment.text().indexOf(ControlMasker.MASK) >= 0;
                if (translation != null
                        && Languages.matches(translation, language)
                        && !language.equalsIgnoreCase(lang)) {
                    translations.add(segment.text());
                } else {
                    texts.add(segment);
                }
            }
        }
        if ((long) texts.size() * translations.size() > LineReader.HEAD_LINES) {
            throw new BadInputException(
                    file + ": the unit at line " + xml.line() + " is past the limit of 1,000 pairs of segments");
        }
        anyTranslation |= !translations.isEmpty();
        if (forbidden) {
            rows.add(new TableRow(line, List.of(), "starts a unit that holds a character which XML forbids"));
            return;
        }
        for (Segment text : texts) {
            for (String translated : translations.isEmpty() ? List.of("") : translations) {
                rows.add(new TableRow(text.line(), List.of(id, text.language(), text.text(), translated)));
            }
        }
    }

    private String readSegment() throws IOException {
        String text = xml.text(() -> CODES.contains(xml.name()) ? readCode() : "");
        return (text.contains(GAP)
                        ? GAP_BETWEEN_WORDS.matcher(text).replaceAll(" ").replace(GAP, "")
                        : text)
                .strip();
    }

    private String readCode() throws IOException {
        boolean placeholder = xml.name().equals("ph");
        String code = Objects.requireNonNullElse(xml.attribute("type"), "") + " " + xml.text();
        return BREAK.matcher(code).find()
                        || (placeholder && !WITHIN_WORD.matcher(code).find())
                ? GAP
                : "";
    }
}
