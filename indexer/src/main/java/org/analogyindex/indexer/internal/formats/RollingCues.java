package org.analogyindex.indexer.internal.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.indexer.internal.formats.Cue.Line;

/**
 * Gives each line of captions once. Live and automatic captions roll: a cue starts with the last lines of the one before,
 * and may grow word by word. People also repeat themselves, so a line is dropped only where most of the cues nearby roll.
 */
final class RollingCues {
    /** How many cues before and after one tell how it is to be read. */
    private static final int NEARBY = 8;

    /** Nobody can read a cue that is shown for fewer seconds. It only holds the text while the lines move up. */
    private static final double INSTANT = 0.1;

    /** A cue, and how many of its first lines ended the one before. */
    private record Shown(Cue cue, int repeated) {
        boolean rolls() {
            return repeated > 0 && repeated < cue.lines().size();
        }
    }

    private final List<Shown> window = new ArrayList<>();
    private int next;
    private boolean rolled;

    void add(Cue cue) {
        if (next < window.size() && grows(last().cue(), cue)) {
            window.remove(window.size() - 1);
            rolled = true;
        }
        int repeated = window.isEmpty() ? 0 : overlap(last().cue().texts(), cue.texts());
        boolean held = repeated > 0
                && cue.end() > cue.start()
                && cue.end() - cue.start() < INSTANT
                && endsWith(last().cue().texts(), cue.texts());
        rolled |= held;
        if (!held) {
            window.add(new Shown(cue, repeated));
        }
    }

    /** Whether more cues should be added, if there are any, before one is taken. */
    boolean wantsMore() {
        return window.size() - next <= NEARBY;
    }

    boolean isEmpty() {
        return next == window.size();
    }

    /** The cues around the one that was last taken. */
    List<Cue> nearby() {
        return window.stream().map(Shown::cue).toList();
    }

    /** The new lines of the next cue, in the groups that belong together: all as one, or each alone if they roll. */
    List<List<Line>> take() {
        if (next > NEARBY) {
            window.remove(0);
            next--;
        }
        Shown shown = window.get(next++);
        List<Line> lines = shown.cue().lines();
        long rolling = window.stream().filter(Shown::rolls).count();
        long tall =
                window.stream().filter(other -> other.cue().lines().size() > 1).count();
        // Three in a row are no chance, even where they follow ordinary cues.
        boolean chained = IntStream.range(Math.max(0, next - 3), Math.min(next + 1, window.size() - 2))
                .anyMatch(i -> window.subList(i, i + 3).stream().allMatch(Shown::rolls));
        boolean linked = shown.repeated() > 0 || (!isEmpty() && window.get(next).rolls());
        if (!linked || !(chained || (2 * rolling > tall && (rolling > 1 || rolled)))) {
            return List.of(lines);
        }
        rolled = true;
        return lines.stream().skip(shown.repeated()).map(List::of).toList();
    }

    boolean hasRolled() {
        return rolled;
    }

    private Shown last() {
        return window.get(window.size() - 1);
    }

    /** Whether a cue is the one before, at once, with more words on a last line that had broken off. */
    private static boolean grows(Cue before, Cue cue) {
        String text = String.join("\n", before.texts());
        return before.lines().size() == cue.lines().size()
                && !text.isEmpty()
                && Character.isLetterOrDigit(text.codePointBefore(text.length()))
                && Math.abs(cue.start() - before.end()) < INSTANT / 2
                && String.join("\n", cue.texts()).startsWith(text + " ");
    }

    /** The most first lines that ended the cue before and leave a new one; or else all, if all did. */
    private static int overlap(List<String> before, List<String> lines) {
        for (int count = Math.min(before.size(), lines.size() - 1); count > 0; count--) {
            if (endsWith(before, lines.subList(0, count))) {
                return count;
            }
        }
        return endsWith(before, lines) ? lines.size() : 0;
    }

    private static boolean endsWith(List<String> lines, List<String> end) {
        return end.size() <= lines.size()
                && lines.subList(lines.size() - end.size(), lines.size()).equals(end);
    }
}
