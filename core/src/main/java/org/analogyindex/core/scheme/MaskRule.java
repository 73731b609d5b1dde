package org.analogyindex.core.scheme;

import java.math.BigDecimal;
import java.util.Locale;
import org.analogyindex.core.BadInputException;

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

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        return end.name().toLowerCase(Locale.ROOT) + ":" + share.toPlainString();
    }
}
