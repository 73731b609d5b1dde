package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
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
        this.xml = new XmlCursor(file, content, Markup.declaredEncoding(content, options.encoding()), UNIT_DEPTH);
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
        for (int unit = xml.depth(); xml.nextWithin(unit); ) {
            if (xml.name().equals("tuv")) {
                language = Objects.requireNonNullElse(xml.attribute("lang"), "");
                if (languages.size() < LISTED_LANGUAGES) {
                    languages.add(Languages.tidy(language));
                }
            } else if (xml.name().equals("seg")) {
                Segment segment =
                        new Segment(xml.line(), language, xml.text(CODES).strip());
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
        for (Segment text : texts) {
            for (String translated : translations.isEmpty() ? List.of("") : translations) {
                rows.add(new TableRow(text.line(), List.of(id, text.language(), text.text(), translated)));
            }
        }
    }
}
