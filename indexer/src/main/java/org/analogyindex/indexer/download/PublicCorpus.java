package org.analogyindex.indexer.download;

import java.net.URI;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;

/** The corpora that can be downloaded. */
public enum PublicCorpus {
    TATOEBA(
            "https://downloads.tatoeba.org/exports/per_language/",
            "Tatoeba's sentences are by the contributors of tatoeba.org, under CC BY 2.0 FR"
                    + " (https://creativecommons.org/licenses/by/2.0/fr/). Credit them when you publish."),
    MULTI30K(
            "https://raw.githubusercontent.com/multi30k/dataset/master/data/task1/",
            "Multi30K (github.com/multi30k/dataset) is for non-commercial research and education. Cite Elliott, Frank,"
                    + " Sima'an and Specia 2016; for French, Elliott et al. 2017; for Czech, Barrault et al. 2018.");

    private static final List<String> MULTI30K_LANGUAGES = List.of("en", "de", "fr", "cs");

    private final String home;
    private final String licence;

    PublicCorpus(String home, String licence) {
        this.home = home;
        this.licence = licence;
    }

    /** The folder on the web under which its files lie. */
    public URI home() {
        return URI.create(home);
    }

    /** Its terms of use, and whom to credit. */
    public String licence() {
        return licence;
    }

    /** The name under which a language's file is saved. */
    public String fileName(String lang) {
        return this == TATOEBA ? checked(lang) + "_sentences.tsv.bz2" : "multi30k." + checked(lang) + ".txt.gz";
    }

    /** The compressed files, under {@link #home}, that are joined into that one file. */
    List<String> parts(String lang) {
        return this == TATOEBA
                ? List.of(checked(lang) + "/" + fileName(lang))
                : List.of("raw/train." + checked(lang) + ".gz", "raw/val." + lang + ".gz");
    }

    private String checked(String lang) {
        if (this == TATOEBA && !lang.matches("[a-z]{3,4}")) {
            throw new BadInputException(
                    "lang",
                    "Tatoeba has no language \"" + lang + "\"",
                    Hint.of("give %s a three-letter code, such as eng, deu or cmn", Hint.option("lang")));
        }
        if (this == MULTI30K && !MULTI30K_LANGUAGES.contains(lang)) {
            throw new BadInputException(
                    "lang",
                    "Multi30K has no language \"" + lang + "\"",
                    Hint.of("give %s one of %s", Hint.option("lang"), String.join(", ", MULTI30K_LANGUAGES)));
        }
        return lang;
    }
}
