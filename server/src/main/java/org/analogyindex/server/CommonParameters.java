package org.analogyindex.server;

import java.util.List;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.result.Translations;

/** The parameters that routes of several kinds take. */
final class CommonParameters {
    private static final int USUAL_PAGE = 20;

    static final Parameter<String> INDEX = Parameter.of(
                    "index",
                    Domain.text("NAME"),
                    "The last name of the index's folder. The default is the first that is served.")
            .withExample("default");
    static final Parameter<Format> FORMAT = Parameter.of(
                    "format",
                    Domain.oneOf(List.of(Format.JSON, Format.JSONL, Format.TSV, Format.CSV)),
                    "TSV has no header. CSV has one, and no cell that runs as a formula.")
            .withDefault(Format.JSON);
    static final Parameter<Boolean> BOM =
            Parameter.flag("bom", "Start CSV with a byte-order mark, by which Excel knows that it is UTF-8.");

    static final Parameter<String> A =
            sentence("a", "The first term.", "I like tea.").required();
    static final Parameter<String> B =
            sentence("b", "The second term.", "I like coffee.").required();
    static final Parameter<String> C =
            sentence("c", "The third term.", "I like hot tea.").required();

    static final Parameter<Integer> OFFSET = Parameter.of(
                    "offset", Domain.atLeast(0), "How many items to pass over first.")
            .withDefault(0);
    static final Parameter<Integer> LIMIT = most("limit", RequestLimits.PAGE, "items on the page");
    static final Parameter<Integer> SHORT_LIMIT = most("limit", RequestLimits.SHORT_PAGE, "items on the page");

    static final Parameter<Boolean> TRANSLATIONS = Parameter.flag("translations", "Add each sentence's translations.");
    static final Parameter<Boolean> TRANSLATED = Parameter.flag(
            "translated",
            "Only analogies whose translations also form one under the word scheme, with those four. The index must have translations.");

    private CommonParameters() {}

    static Parameter<String> sentence(String name, String description, String example) {
        return Parameter.of(name, Domain.SENTENCE, description).withExample(example);
    }

    /** A limit on how many of some things a page has. */
    static Parameter<Integer> most(String name, int highest, String things) {
        return Parameter.of(name, Domain.between(1, highest), "The most " + things + ".")
                .withDefault(USUAL_PAGE);
    }

    /** What {@link #TRANSLATIONS} and {@link #TRANSLATED} ask for. */
    static Translations translations(Parameters given) {
        Translations otherwise = given.get(TRANSLATIONS) ? Translations.SHOWN : Translations.NONE;
        return given.get(TRANSLATED) ? Translations.ANALOGOUS : otherwise;
    }
}
