package org.analogyindex.core.scheme;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Mask;

/**
 * Which token types to mask: from the rarest up or from the commonest down, stopping before the masked share of
 * running tokens would pass {@code share}. On a tie the lower code point goes first.
 */
public record MaskRule(End end, BigDecimal share) {
    /** The end of the frequency list at which masking starts. */
    public enum End {
        LEAST,
        MOST
    }

    public MaskRule {
        if (share.signum() <= 0 || share.compareTo(BigDecimal.ONE) >= 0) {
            throw new BadInputException("a mask's share must be above 0 and below 1, but is " + share);
        }
        share = share.stripTrailingZeros();
    }

    /** Reads {@code least}, {@code most}, {@code least:S} or {@code most:S}. S is 0.2 by default. */
    public static MaskRule parse(String text) {
        String[] parts = text.split(":", 2);
        try {
            return new MaskRule(
                    End.valueOf(parts[0].toUpperCase(Locale.ROOT)),
                    new BigDecimal(parts.length == 2 ? parts[1] : "0.2"));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("'" + text + "' is no mask: write least, most, least:0.3 or the like", e);
        }
    }

    /** Applies the rule to a corpus, given the frequency of each of its types. */
    public Mask fit(Map<String, Long> frequencies) {
        Comparator<Map.Entry<String, Long>> rarestFirst = Map.Entry.comparingByValue();
        List<Map.Entry<String, Long>> ranked = new ArrayList<>(frequencies.entrySet());
        ranked.sort((end == End.LEAST ? rarestFirst : rarestFirst.reversed())
                .thenComparing(Map.Entry::getKey, MaskRule::compareCodePoints));
        long total = ranked.stream().mapToLong(Map.Entry::getValue).sum();
        long room = share.multiply(BigDecimal.valueOf(total))
                .setScale(0, RoundingMode.FLOOR)
                .longValue();
        int masked = 0;
        while (masked < ranked.size() && ranked.get(masked).getValue() <= room) {
            room -= ranked.get(masked++).getValue();
        }
        Set<String> common = new HashSet<>();
        (end == End.LEAST ? ranked.subList(masked, ranked.size()) : ranked.subList(0, masked))
                .forEach(type -> common.add(type.getKey()));
        return new Mask(this, common);
    }

    private static int compareCodePoints(String x, String y) {
        return Arrays.compare(x.codePoints().toArray(), y.codePoints().toArray());
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return end.name().toLowerCase(Locale.ROOT) + ":" + share.toPlainString();
    }
}
