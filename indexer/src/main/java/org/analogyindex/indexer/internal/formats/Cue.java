package org.analogyindex.indexer.internal.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.Normalization;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * One cue of subtitles.
 *
 * @param start when it appears, in seconds, or NaN if that cannot be read
 * @param end when it goes
 * @param lines its lines that are not blank, without tags and entities
 */
record Cue(double start, double end, List<Line> lines) {
    /** A line of text, and its number in the file. */
    record Line(long number, String text) {}

    /** Stands in a line's text where a voice tag stood. Captions for television mark a new speaker so. */
    static final String NEW_SPEAKER = ">>";

    private static final Pattern TIME = Pattern.compile("(?:(\\d{1,4}):)?(\\d{1,4}):(\\d{1,4})(?:[.,:](\\d{1,9}))?");
    private static final Pattern VOICE = Pattern.compile("<v[\\s.][^<>]*>");
    private static final Pattern TAG = Pattern.compile(
            "(?i)<rt>[^<]*|</?(?:[biusc]|em|font|span|v|lang|ruby|rt)(?:[\\s.][^<>]*)?>|<\\d[\\d:.]*>|\\{(?:\\\\|y:)[^{}]*}|\\{/?[biu]}");
    private static final Pattern LINE_BREAK = Pattern.compile("(?i)<br ?/?>|\\\\N");
    private static final Pattern DIRECTION_MARK = Pattern.compile("[\u200E\u200F\u202A-\u202E]");

    /** The cue with that line of times, and these lines as the file has them. */
    static Cue of(String timing, List<Line> written) {
        List<Line> lines = new ArrayList<>();
        for (Line line : written) {
            for (String part : LINE_BREAK.split(line.text(), -1)) {
                String bare = TAG.matcher(VOICE.matcher(part).replaceAll(" " + NEW_SPEAKER + " "))
                        .replaceAll("");
                String text = Normalization.singleSpaced(
                        DIRECTION_MARK.matcher(Markup.decodeEntities(bare)).replaceAll(""));
                if (!text.isEmpty()) {
                    lines.add(new Line(line.number(), text));
                }
            }
        }
        Matcher times = TIME.matcher(timing);
        return new Cue(nextSeconds(times), nextSeconds(times), lines);
    }

    /** The lines as they are compared with those of another cue. */
    List<String> texts() {
        return lines.stream()
                .map(line -> Normalization.normalize(line.text(), true))
                .toList();
    }

    private static double nextSeconds(Matcher time) {
        if (!time.find()) {
            return Double.NaN;
        }
        return 3600.0 * NumberUtils.toInt(time.group(1))
                + 60.0 * Integer.parseInt(time.group(2))
                + Double.parseDouble(time.group(3) + "." + Objects.requireNonNullElse(time.group(4), "0"));
    }
}
