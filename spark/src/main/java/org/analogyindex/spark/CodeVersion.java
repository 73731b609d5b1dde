package org.analogyindex.spark;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.search.Search;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The version that a checkpoint is tied to. Any change to the search may move an analogy from one part to another, so
 * this is a digest of the compiled code, and not a number that someone has to remember to raise.
 */
final class CodeVersion {
    private CodeVersion() {}

    static String ofThisJar() {
        try {
            return of(new File(Search.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI()));
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    static String of(File jar) {
        try (ZipFile zip = new ZipFile(jar)) {
            return DigestUtils.sha256Hex(zip.stream()
                    .filter(entry -> entry.getName().startsWith("org/analogyindex/core/")
                            || entry.getName().startsWith("org/analogyindex/spark/"))
                    .map(entry -> entry.getName() + " " + entry.getCrc())
                    .sorted()
                    .collect(Collectors.joining("\n")));
        } catch (IOException e) {
            throw IoErrors.cannot("read " + jar, e);
        }
    }
}
