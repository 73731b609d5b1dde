package org.analogyindex.indexer.internal.files;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file's name says about its content. */
public final class FileNames {
    private static final List<String> PACKED = List.of(".gz", ".bz2", ".xz", ".zst", ".tgz", ".tar", ".zip");
    private static final List<String> TEXT = List.of(
            ".txt",
            ".tsv",
            ".tab",
            ".csv",
            ".jsonl",
            ".ndjson",
            ".json",
            ".conllu",
            ".tmx",
            ".srt",
            ".vtt",
            ".parquet",
            ".xlsx");

    private FileNames() {}

    /** The extension under any packing, in lower case, such as ".csv" for {@code a.CSV.gz}; empty if unknown. */
    public static String extension(String file) {
        return ending(without(file, PACKED), TEXT);
    }

    /** Whether the file is one that travels beside a corpus, such as a licence or a hidden file. */
    public static boolean isSideFile(String path) {
        return SideFiles.NAME.matcher(path.toLowerCase(Locale.ROOT)).matches();
    }

    /** The name without its folder and its known extensions. */
    public static String stem(String file) {
        String name = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        return without(without(name, PACKED), TEXT);
    }

    private static String without(String name, List<String> endings) {
        String ending = ending(name, endings);
        return ending.isEmpty() ? name : without(name.substring(0, name.length() - ending.length()), endings);
    }

    private static String ending(String name, List<String> endings) {
        int dot = name.lastIndexOf('.');
        String last = dot > 0 ? name.substring(dot).toLowerCase(Locale.ROOT) : "";
        return endings.contains(last) ? last : "";
    }

    /** Compiled only when a folder or an archive is read. */
    private static final class SideFiles {
        static final Pattern NAME =
                Pattern.compile("(.*/)?((__macosx|\\.[^/.][^/]*)/.*|(\\.|~\\$)[^/]*|[^/]*\\.(md|pdf)"
                        + "|(_about|_success|readme|licen[cs]e|copying|notice|citation)(\\.[^/]*)?"
                        + "|_(common_)?metadata|_(started|committed)_[^/]*|_temporary/.*"
                        + "|thumbs\\.db|desktop\\.ini|dataset_infos?\\.json|stats\\.xml|eval\\.log)");
    }
}
