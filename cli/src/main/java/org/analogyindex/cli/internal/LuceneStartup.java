package org.analogyindex.cli.internal;

import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.analogyindex.core.internal.Parallel;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.util.RamUsageEstimator;

/**
 * Quiets Lucene's log and loads its codecs on another thread, while the command line is parsed. Both look for services in
 * every jar of the class path, which takes as long as the parsing does.
 */
public final class LuceneStartup {
    /** Held, since the logging system keeps only a weak reference, and the level would be lost. */
    private final Supplier<Logger> log = Parallel.aside(2, LuceneStartup::load);

    /** Waits until Lucene is ready. Two threads that initialise its classes at once could deadlock. */
    public void await() {
        Logger unused = log.get();
    }

    private static Logger load() {
        Logger log = Logger.getLogger("org.apache.lucene");
        log.setLevel(Level.SEVERE);
        Codec.getDefault();
        RamUsageEstimator.shallowSizeOf(log); // Its first use starts Java's management beans.
        return log;
    }
}
