package org.analogyindex.core.internal;

import java.util.Locale;
import org.analogyindex.core.Statistics;

/** How messages and reports write numbers for people, whatever the locale. */
public final class NumberText {
    private NumberText() {}

    /** A count with commas between thousands. */
    public static String count(long count) {
        return count >= 0 && count < 1000 ? Long.toString(count) : String.format(Locale.ROOT, "%,d", count);
    }

    /** A count with its noun, such as "1 run", "2,010 runs" or "2 analogies". */
    public static String count(long count, String noun) {
        return count(count, noun, noun.endsWith("y") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s");
    }

    /** The same for a noun with another plural. */
    public static String count(long count, String one, String many) {
        return count(count) + " " + (count == 1 ? one : many);
    }

    public static String density(double density) {
        return density == 0 ? "0" : String.format(Locale.ROOT, "%.2e", density);
    }

    public static String percent(double percent) {
        return decimal(percent, 2) + "%";
    }

    public static String spread(Statistics.Spread spread) {
        return decimal(spread.mean(), 2) + " ± " + decimal(spread.deviation(), 2);
    }

    public static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }

    /** A time as minutes and seconds, with hours before them if there are any. */
    public static String clock(double seconds) {
        long s = Math.round(seconds);
        return s >= 3600
                ? String.format(Locale.ROOT, "%d:%02d:%02d", s / 3600, s / 60 % 60, s % 60)
                : String.format(Locale.ROOT, "%d:%02d", s / 60, s % 60);
    }
}
