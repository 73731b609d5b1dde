package org.analogyindex.cli.study;

import java.util.Locale;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.core.Statistics;

/** How a study writes numbers for people. */
final class NumberText {
    private NumberText() {}

    static String count(long count) {
        return ResultText.number(count);
    }

    static String density(double density) {
        return density == 0 ? "0" : String.format(Locale.ROOT, "%.2e", density);
    }

    static String percent(double percent) {
        return decimal(percent, 2) + "%";
    }

    static String spread(Statistics.Spread spread) {
        return decimal(spread.mean(), 2) + " ± " + decimal(spread.deviation(), 2);
    }

    static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }
}
