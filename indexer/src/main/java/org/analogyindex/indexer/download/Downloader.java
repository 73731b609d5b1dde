package org.analogyindex.indexer.download;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.store.internal.files.OutputFiles;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TeeInputStream;

/** Downloads one language of a public corpus. After any failure the target file is as it was before. */
public final class Downloader {
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final int MOST_REDIRECTS = 20;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    private Downloader() {}

    /**
     * Saves the corpus as {@code file}, compressed as it is published.
     *
     * @param home the corpus's {@link PublicCorpus#home home}, or a mirror with the same files under it
     * @param force whether to replace a file that is not an unedited earlier download
     * @return how many sentences it holds
     */
    public static long download(
            PublicCorpus corpus, String lang, URI home, Path file, boolean force, Progress progress) {
        if (!List.of("http", "https").contains(String.valueOf(home.getScheme())) || home.getHost() == null) {
            throw new BadInputException(home + " is not a web address; give one that starts with https://");
        }
        List<String> parts = corpus.parts(lang);
        URI folder = home.toString().endsWith("/") ? home : URI.create(home + "/");
        OutputFiles output = new OutputFiles(force);
        output.check(file);
        progress.note(corpus.licence());
        AtomicLong sentences = new AtomicLong();
        output.write(file, out -> {
            for (String part : parts) {
                sentences.addAndGet(fetch(folder.resolve(part), 0, out, progress));
            }
        });
        return sentences.get();
    }

    private static long fetch(URI address, int redirects, OutputStream out, Progress progress) {
        try {
            // Unlike java.net.http on Java 17, this client also times out when a body stalls halfway.
            HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
            connection.setConnectTimeout(TIMEOUT_MILLIS);
            connection.setReadTimeout(TIMEOUT_MILLIS);
            // Left to itself, it follows neither a 308 nor a move from http to https.
            connection.setInstanceFollowRedirects(false);
            try {
                int status = connection.getResponseCode();
                String location = connection.getHeaderField("Location");
                if (REDIRECTS.contains(status) && location != null) {
                    return fetch(redirected(address, location, redirects), redirects + 1, out, progress);
                } else if (status == HttpURLConnection.HTTP_NOT_FOUND) {
                    throw new BadInputException(
                            "lang", address + " answered with HTTP 404", Hint.of("check %s", Hint.option("lang")));
                } else if (status != HttpURLConnection.HTTP_OK) {
                    throw new IOException("it answered with HTTP " + status + "; try again later");
                }
                progress.stage(
                        "Downloading " + FilenameUtils.getName(address.getPath()), connection.getContentLengthLong());
                return copy(address, connection.getInputStream(), out, progress);
            } finally {
                connection.disconnect();
            }
        } catch (UnknownHostException e) {
            throw new IoFailureException("cannot find " + address.getHost() + "; check the network connection", e);
        } catch (IOException e) {
            throw IoErrors.cannot("download " + address, e);
        }
    }

    /** Where a redirect leads. It may move from http to https, and to no other scheme. */
    private static URI redirected(URI from, String location, int redirects) throws IOException {
        if (redirects == MOST_REDIRECTS) {
            throw new IOException("it redirects more than " + MOST_REDIRECTS + " times");
        }
        try {
            URI to = from.resolve(new URI(location));
            if (to.getHost() != null
                    && ("https".equals(to.getScheme()) || from.getScheme().equals(to.getScheme()))) {
                return to;
            }
            throw new IOException("it redirects to " + location + ", which is not an https address");
        } catch (URISyntaxException e) {
            throw new IOException("it redirects to a malformed address", e);
        }
    }

    /** Reads the corpus while it is copied, so that its checksum shows a body that was cut short or damaged. */
    private static long copy(URI address, InputStream body, OutputStream out, Progress progress) throws IOException {
        InputStream counted = new ProxyInputStream(body) {
            @Override
            protected void afterRead(int bytes) {
                progress.advance(Math.max(bytes, 0));
            }
        };
        InputStream in = new BufferedInputStream(new TeeInputStream(counted, out));
        in.mark(1);
        int first = in.read();
        in.reset();
        if (first != 0x1f && first != 'B') {
            throw new BadInputException(
                    address + " sent something other than the compressed corpus, perhaps a login page");
        }
        AtomicLong sentences = new AtomicLong();
        ReadOptions options = ReadOptions.DEFAULT.withLang("all");
        CorpusReader.read(address.toString(), in, options, source -> sentences.incrementAndGet(), Progress.NONE);
        return sentences.get();
    }
}
