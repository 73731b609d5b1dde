package org.analogyindex.research.internal.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Writes the README.md that describes a dataset or a release, from a template in this package's resources. */
public final class DataCard {
    public static final String FILE = "README.md";

    private DataCard() {}

    /** Writes the card of a folder. The values fill the template as in {@link String#format}. */
    public static void write(Path folder, String template, Object... values) throws IOException {
        Files.writeString(folder.resolve(FILE), String.format(Locale.ROOT, ReportPage.resource(template), values));
    }
}
