package org.analogyindex.indexer.internal.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.internal.formats.Cue.Line;
import org.analogyindex.indexer.internal.prose.RunningText;

/**
 * Finds what each speaker says in the lines of a cue. A turn starts at a dash, a voice tag, {@code >>} or a speaker's name.
 * Names, descriptions of sounds and musical notes are left out.
 */
final class SpokenTurns {
    private static final String DASH = "[-‐–—](?![-\\d])";
    private static final String ASIDE = "[(\\[][^()\\[\\]]*[)\\]]";
    private static final String CAPITALS = "\\p{Lu}[\\p{Lu}.'’-]*\\p{Lu}\\.?";
    private static final String MORE_CAPITALS = "(?: [\\p{Lu}\\d#&][\\p{Lu}\\d.'’-]*)";

    /** A name in capitals. Where all is in capitals, three words before a colon are more likely speech. */
    private static final String NAME = CAPITALS + "(?:" + MORE_CAPITALS + "?|" + MORE_CAPITALS
            + "{2}(?=[^:]*:[^\\p{Ll}]*\\p{Ll}))(?: ?" + ASIDE + ")? ?:(?= |$|\\p{L})";

    private static final Pattern LEADING_NAME = Pattern.compile("(?:" + ASIDE + " ?)?" + NAME);

    /** A name as the transcripts of meetings write it, before nearly every cue. Elsewhere it may be speech: "Look: tea." */
    private static final Pattern PLAIN_NAME =
            Pattern.compile("\\p{Lu}[\\p{L}.'’-]*(?:,? [\\p{Lu}\\d][\\p{L}\\d.'’-]*){0,3}(?: " + ASIDE + ")?: ");

    private static final String AFTER_SENTENCE = "(?<=[" + FinalMarks.ALL + ")\\]♪])";
    private static final Pattern NEW_TURN =
            Pattern.compile(">>+|(?<=[\\p{Ll}\\d][" + FinalMarks.ALL + "]) (?=" + NAME + ")");
    private static final Pattern LEADING_DASH = Pattern.compile(DASH + " ?");
    private static final Pattern SECOND_DASH = Pattern.compile(AFTER_SENTENCE + " ?(?=" + DASH + ")");

    /** What brackets hold, but for a longer remark in the middle of a sentence, and the like of "f(x)". */
    private static final Pattern SOUND = Pattern.compile("(?:\\[[^\\[\\]]*]|【[^【】]*】|（[^（）]*）"
            + "|(?<![\\p{Ll},] |\\p{L})\\([^()]*\\)|(?<!\\p{L})\\((?:[^() ]*(?: [^() ]*)?\\)|[^()\\p{Ll}]*\\)|[^()]*\\)$)"
            + "|^\\*[^*]+\\*$):?|[♪♫♬♩]+|^#+(?: |$)| #+$");

    private static final Pattern STRAY_SPACE = Pattern.compile(" +(?=\0+[,.])");

    private boolean leftOut;

    /** Whether three cues in four start with what could be a name. */
    static boolean areNamed(List<Cue> cues) {
        long named = cues.stream()
                .filter(cue -> !cue.lines().isEmpty()
                        && PLAIN_NAME.matcher(cue.lines().get(0).text()).lookingAt())
                .count();
        return named > 1 && 4 * named >= 3L * cues.size();
    }

    /** The turns of these lines that say something. With {@code named}, a name need not be in capitals. */
    List<Line> of(List<Line> lines, boolean named) {
        List<Line> turns = new ArrayList<>();
        StringBuilder turn = new StringBuilder();
        long start = 0;
        for (Line line : lines) {
            List<String> parts = parts(line.text());
            for (int i = 0; i < parts.size(); i++) {
                String part = parts.get(i).strip();
                String undashed = after(LEADING_DASH, part);
                String said = after(LEADING_NAME, named && turn.isEmpty() ? after(PLAIN_NAME, undashed) : undashed);
                leftOut |= said.length() < undashed.length();
                if (i > 0 || said.length() < part.length()) {
                    endTurn(turn, start, turns);
                }
                start = turn.isEmpty() ? line.number() : start;
                RunningText.join(turn, said.strip());
            }
        }
        endTurn(turn, start, turns);
        return turns;
    }

    /** Whether a name or a sound has been left out. */
    boolean hasLeftOut() {
        return leftOut;
    }

    /** The line, cut where another speaker starts. French may be quoted {@code << so >>}. */
    private static List<String> parts(String line) {
        Pattern cut = LEADING_DASH.matcher(line).lookingAt() ? SECOND_DASH : NEW_TURN;
        return line.contains("<<") ? List.of(line) : List.of(cut.split(line, -1));
    }

    private void endTurn(StringBuilder turn, long line, List<Line> turns) {
        String text = turn.toString();
        turn.setLength(0);
        String marked = SOUND.matcher(text).replaceAll("\0");
        if (!marked.equals(text)) {
            leftOut = true;
            text = after(
                    LEADING_DASH,
                    Normalization.singleSpaced(STRAY_SPACE
                            .matcher(marked)
                            .replaceAll("")
                            .replaceAll("(?<=\\p{LC})\0+(?=\\p{LC})", " ")
                            .replace("\0", "")));
            text = text.codePoints().anyMatch(Character::isLetterOrDigit) ? text : "";
        }
        if (!text.isEmpty()) {
            turns.add(new Line(line, text));
        }
    }

    private static String after(Pattern start, String text) {
        Matcher found = start.matcher(text);
        return found.lookingAt() ? text.substring(found.end()) : text;
    }
}
