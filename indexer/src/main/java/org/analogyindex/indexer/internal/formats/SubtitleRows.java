package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.prose.RunningText;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * The text of SRT, WebVTT and SBV subtitles, without numbers, times or tags. A cue is one row, with its lines joined, but each
 * speaker's turn in it, which a dash or a voice tag starts, is a row of its own.
 */
public final class SubtitleRows implements RowSource {
    private static final String TIME = "-?\\d+:\\d+(:\\d+)?([.,:]\\d+)?";
    private static final Pattern TIMING = Pattern.compile(
            "\\s*" + TIME + "\\s*-- ?>\\s*" + TIME + ".*|\\d:\\d\\d:\\d\\d\\.\\d{3},\\d:\\d\\d:\\d\\d\\.\\d{3}");
    private static final Pattern TAG = Pattern.compile(
            "(?i)<rt>[^<]*|</?(?:[biusc]|em|font|span|v|lang|ruby|rt)(?:[\\s.][^<>]*)?>|<\\d[\\d:.]*>|\\{(?:\\\\|y:)[^{}]*}|\\{/?[biu]}");
    private static final Pattern LINE_BREAK = Pattern.compile("(?i)<br ?/?>|\\\\N");
    private static final Pattern DASH = Pattern.compile("[-‐–—](?![-\\d])\\s*");
    private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,7})|#[xX](\\p{XDigit}{1,6})|([a-z]{2,4}));");
    private static final Map<String, String> NAMED_ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "nbsp", " ", "lrm", "", "rlm", "");
    private static final int LINES_BEFORE_FIRST_CUE = 3;

    private record Line(long number, String text) {}

    private final LineReader lines;
    private final boolean webVtt;
    private final boolean joinsCues;
    private final Queue<TableRow> rows = new ArrayDeque<>();
    private boolean started;

    /** With {@code joinsCues}, a cue that goes on with the sentence of the one before is added to that one's row. */
    public SubtitleRows(LineReader lines, boolean joinsCues) {
        this.joinsCues = joinsCues;
        this.lines = lines;
        this.webVtt = firstLines(lines).get(0).startsWith("WEBVTT");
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
    public String description() {
        return "subtitles";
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
        while (rows.isEmpty()) {
            List<Line> between = new ArrayList<>();
            boolean more = readToTiming(between);
            if (started) {
                addCue(between, more);
            }
            started = more;
            if (!more) {
                break;
            }
        }
        return rows.peek();
    }

    /** Gathers the lines up to the next cue's times. Returns false if the file ended first. */
    private boolean readToTiming(List<Line> between) throws IOException {
        long first = lines.number() + 1;
        long size = 0;
        for (String line; (line = lines.next()) != null; ) {
            if (isTiming(line) || (line.contains("-->") && (webVtt || followsNumber(between)))) {
                return true;
            }
            size += line.length() + 1;
            if (size > LineReader.LIMIT) {
                throw lines.tooLong(first, "give each cue its times");
            }
            between.add(new Line(lines.number(), line));
        }
        return false;
    }

    /**
     * Adds what the lines between two timings say. The next cue's number or name ends them. In WebVTT an empty line ends
     * the text, and notes may follow; SRT files often have empty lines within a text.
     */
    private void addCue(List<Line> between, boolean beforeCue) {
        int end = between.size();
        boolean named = webVtt ? end > 1 && between.get(end - 2).text().isBlank() : followsNumber(between);
        end -= beforeCue && named ? 1 : 0;
        int textEnd = end;
        List<TableRow> strays = new ArrayList<>();
        for (int i = 1; i < end; i++) {
            Line line = between.get(i);
            String before = between.get(i - 1).text();
            if (!line.text().isBlank()
                    && (webVtt ? before.isEmpty() : before.isBlank() && InputColumn.isNumber(line.text()))) {
                textEnd = Math.min(textEnd, i);
                if (!line.text().matches("(NOTE|STYLE|REGION|\uFEFF?WEBVTT)(\\s.*)?")) {
                    strays.add(new TableRow(line.number(), List.of(), "starts a cue that has no times"));
                }
            }
        }
        addTurns(between.subList(0, textEnd));
        rows.addAll(strays);
    }

    /** Whether the last line is a number. Files that were joined keep a byte-order mark before it. */
    private static boolean followsNumber(List<Line> between) {
        return !between.isEmpty()
                && InputColumn.isNumber(between.get(between.size() - 1).text().replace("\uFEFF", ""));
    }

    private void addTurns(List<Line> cue) {
        StringBuilder turn = new StringBuilder();
        long start = lines.number();
        for (Line line : cue) {
            for (String part : LINE_BREAK.split(line.text(), -1)) {
                String text = ENTITY.matcher(TAG.matcher(part).replaceAll(""))
                        .replaceAll(entity -> Matcher.quoteReplacement(decode(entity)))
                        .strip();
                Matcher dash = DASH.matcher(text);
                boolean dashed = dash.lookingAt();
                if ((dashed || part.startsWith("<v ") || part.startsWith("<v.")) && !turn.isEmpty()) {
                    rows.add(new TableRow(start, List.of(turn.toString())));
                    turn.setLength(0);
                }
                start = turn.isEmpty() ? line.number() : start;
                RunningText.join(turn, dashed ? text.substring(dash.end()) : text);
            }
        }
        rows.add(new TableRow(start, List.of(turn.toString())));
    }

    private static String decode(MatchResult entity) {
        if (entity.group(3) != null) {
            return NAMED_ENTITIES.getOrDefault(entity.group(3), entity.group());
        }
        int code = entity.group(1) != null ? Integer.parseInt(entity.group(1)) : Integer.parseInt(entity.group(2), 16);
        boolean character =
                code > 0 && Character.isValidCodePoint(code) && Character.getType(code) != Character.SURROGATE;
        return character ? Character.toString(code) : entity.group();
    }
}
