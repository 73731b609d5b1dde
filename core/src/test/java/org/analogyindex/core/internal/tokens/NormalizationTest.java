package org.analogyindex.core.internal.tokens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class NormalizationTest {
    private static String obviouslySingleSpaced(String text) {
        return text.replaceAll("[\\p{javaWhitespace}\\p{Z}\\x85]+", " ").replaceAll("^ | \\z", "");
    }

    @Test
    void everyCharacterIsWhiteSpaceOrNotAsUnicodeSays() {
        StringBuilder all = new StringBuilder();
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            all.append((char) c).append('x');
        }
        assertThat(Normalization.singleSpaced(all.toString()).equals(obviouslySingleSpaced(all.toString())))
                .isTrue();
    }

    @Test
    void singleSpacingAgreesWithARegularExpressionWhereverTheFaultStands() {
        Random random = new Random(1);
        String rare = "\t\n\r\u0001\u001F!\u007F\u00A0é\u3000";
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder();
            for (int left = random.nextInt(28); left > 0; left--) {
                int draw = random.nextInt(40);
                text.append(draw == 0 ? rare.charAt(random.nextInt(rare.length())) : draw < 8 ? ' ' : 'a');
            }
            String expected = obviouslySingleSpaced(text.toString());
            assertThat(Normalization.singleSpaced(text.toString())).isEqualTo(expected);
            assertThat(Normalization.singleSpacedUtf8(text.toString())).isEqualTo(expected.getBytes(UTF_8));
        }
    }
}
