package org.analogyindex.store.internal.vectors;

import java.util.regex.Pattern;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Normalization;

/** Stable ids: 64-bit hashes of a text, the same in every index and dataset. They are part of the stored format. */
public final class TextIds {
    private static final Pattern WRITTEN = Pattern.compile("s[0-9a-f]{16}");

    private TextIds() {}

    /** The id of a text as it was written. Only the kind and amount of white space is ignored. */
    public static long of(String text) {
        return Signature.FULL.weight(Normalization.singleSpaced(text));
    }

    /** The id as one word, such as {@code s09a3c07e51b2f4d8}. */
    public static String written(String text) {
        String digits = Long.toHexString(of(text));
        return "s" + "0".repeat(16 - digits.length()) + digits;
    }

    /** Whether a key is a {@linkplain #written written} id, rather than a text. */
    static boolean isWritten(String key) {
        return key.length() == 17 && WRITTEN.matcher(key).matches();
    }

    /** The id that a row's key stands for, be the key a text or a written id. */
    public static long ofKey(String key) {
        return isWritten(key) ? Long.parseUnsignedLong(key.substring(1), 16) : of(key);
    }

    /** A hash that texts share whenever some scheme could give them the same tokens. Tokens are then compared exactly. */
    static long loose(String text) {
        String folded =
                Normalization.normalize(text, false).replace("i\u0307", "i").replace('ı', 'i');
        return Signature.FULL.weight(
                folded.replace("\u200C", "").replace("\u200D", "").replace(" ", ""));
    }

    /** The loose hash in sets that version 0.1 wrote, which tells Turkish letters and joiners apart. */
    static long formerLoose(String text) {
        return Signature.FULL.weight(Normalization.normalize(text, false).replace(" ", ""));
    }
}
