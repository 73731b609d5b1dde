package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.formats.Cue.Line;
import org.analogyindex.indexer.internal.prose.RunningText;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * What is said in SRT, WebVTT and SBV subtitles. This class finds the cues, {@link RollingCues} their new lines, and {@link
 * SpokenTurns} the turns in those. Each turn is a row.
 */
public final class SubtitleRows implements RowSource {
    private static final String TIME = "-?\\d+:\\d+(:\\d+)?([.,:]\\d+)?";
    private static final Pattern TIMING = Pattern.compile(
            "\\s*" + TIME + "\\s*-- ?>\\s*" + TIME + ".*|\\d:\\d\\d:\\d\\d\\.\\d{3},\\d:\\d\\d:\\d\\d\\.\\d{3}");
    private static final int LINES_BEFORE_FIRST_CUE = 3;

    private final LineReader lines;
    private final boolean webVtt;
    private final boolean joinsCues;
    private final Queue<TableRow> rows = new ArrayDeque<>();
    private final RollingCues cues = new RollingCues();
    private final SpokenTurns turns = new SpokenTurns();

    /** The times of the cue whose text comes next, or null at the end of the file. */
    private @Nullable String timing;

    /** With {@code joinsCues}, a cue that goes on with the sentence of the one before is added to that one's row. */
    public SubtitleRows(LineReader lines, boolean joinsCues) throws IOException {
        this.joinsCues = joinsCues;
        this.lines = lines;
        this.webVtt = firstLines(lines).get(0).startsWith("WEBVTT");
        this.timing = readToTiming(new ArrayList<>());
    }

    public static boolean fits(LineReader lines) {
        List<String> first = firstLines(lines);
        return !first.isEmpty()
                && (first.get(0).matches("WEBVTT(\\s.*)?") || first.stream().anyMatch(SubtitleRows::isTiming));
    }

    private static List<String> firstLines(LineReader lines) {
        boolean named = FileNames.extension(lines.file()).equals(".srt");
        return lines.head().stream()
                .filter(line -> !line.isBlank())
                .limit(named ? LineReader.HEAD_LINES : LINES_BEFORE_FIRST_CUE)
                .toList();
    }

    private static boolean isTiming(String line) {
        return line.indexOf(':') > 0 && TIMING.matcher(line).matches();
    }

    @Override
    public List<String> keys() {
        return List.of("");
    }

    @Override
    public ReadOptions resolve(ReadOptions options) {
        return options.column() == null ? options.withColumn("1") : options;
    }

    @Override
    public String description() {
        return "subtitles";
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (cues.hasRolled()) {
            notes.add("the captions roll, so each line is read once");
        }
        if (turns.hasLeftOut()) {
            notes.add("speakers' names, sounds and musical notes are left out");
        }
        return notes;
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        if (peek() == null) {
            return null;
        }
        TableRow row = rows.remove();
        while (joinsCues && runsOn(row.cell(0), peek())) {
            StringBuilder text = new StringBuilder(row.cell(0));
            RunningText.join(text, rows.remove().cell(0));
            row = new TableRow(row.line(), List.of(text.toString()));
        }
        return row;
    }

    /** Captions that have no capitals have no stops either, and would all run together. */
    private static boolean runsOn(String text, @Nullable TableRow next) {
        return next != null
                && !next.cell(0).isEmpty()
                && !FinalMarks.endsSentence(text)
                && (text.endsWith(",") || Character.isLowerCase(next.cell(0).codePointAt(0)))
                && text.chars().anyMatch(Character::isUpperCase)
                && !Limits.isTooLong(text + " " + next.cell(0));
    }

    private @Nullable TableRow peek() throws IOException {
        while (rows.isEmpty() && (timing != null || !cues.isEmpty())) {
            if (timing != null && cues.wantsMore()) {
                readCue(timing);
            } else {
                cues.take().forEach(this::addTurns);
            }
        }
        return rows.peek();
    }

    /** A cue that says nothing is a blank row. */
    private void addTurns(List<Line> cue) {
        List<Line> said = turns.of(cue, SpokenTurns.areNamed(cues.nearby()));
        said.forEach(turn -> rows.add(new TableRow(turn.number(), List.of(turn.text()))));
        if (said.isEmpty()) {
            rows.add(new TableRow(lines.number(), List.of("")));
        }
    }

    /** Gathers the lines up to the next cue's times, and returns those; or null if the file ended first. */
    private @Nullable String readToTiming(List<Line> between) throws IOException {
        long first = lines.number() + 1;
        long size = 0;
        for (String line; (line = lines.next()) != null; ) {
            if (isTiming(line) || (line.contains("-->") && (webVtt || followsNumber(between)))) {
                return line;
            }
            size += line.length() + 1;
            if (size > LineReader.LIMIT) {
                throw lines.tooLong(first, "give each cue its times");
            }
            between.add(new Line(lines.number(), line));
        }
        return null;
    }

    /**
     * Reads the lines between these times and the next. The next cue's number or name ends them. In WebVTT an empty line ends
     * the text, and notes may follow; SRT files often have empty lines within a text.
     */
    private void readCue(String times) throws IOException {
        List<Line> between = new ArrayList<>();
        timing = readToTiming(between);
        int end = between.size();
        boolean named = webVtt ? end > 1 && between.get(end - 2).text().isBlank() : followsNumber(between);
        end -= timing != null && named ? 1 : 0;
        int textEnd = end;
        for (int i = 1; i < end; i++) {
            Line line = between.get(i);
            String before = between.get(i - 1).text();
            boolean aside = line.text().matches("(NOTE|STYLE|REGION|\uFEFF?WEBVTT)(\\s.*)?");
            // Automatic captions start with a line of one space, which an editor may have emptied.
            if (!line.text().isBlank()
                    && (i > 1 || aside || !webVtt)
                    && (webVtt ? before.isEmpty() : before.isBlank() && InputColumn.isNumber(line.text()))) {
                textEnd = Math.min(textEnd, i);
                if (!aside) {
                    rows.add(new TableRow(line.number(), List.of(), "starts a cue that has no times"));
                }
            }
        }
        cues.add(Cue.of(times, between.subList(0, textEnd)));
    }

    /** Whether the last line is a number. Files that were joined keep a byte-order mark before it. */
    private static boolean followsNumber(List<Line> between) {
        return !between.isEmpty()
                && InputColumn.isNumber(between.get(between.size() - 1).text().replace("\uFEFF", ""));
    }
}
