package org.analogyindex.store.internal.commit;

import java.io.IOException;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.DamagedIndexException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;

/** What error messages call an index or a vector set, and how they tell a user to cure its damage. */
public record StoredName(String name, Hint cure) {
    public static StoredName ofIndex(String name) {
        return new StoredName(name, Hint.of("build it again with %s", Hint.operation("index")));
    }

    public static StoredName ofVectors(String name) {
        return new StoredName("the vector set " + name, Hint.of("add it again with %s", Hint.operation("vectors add")));
    }

    /** What to throw when a read fails, be it for damage or for a fault of the disk. */
    public AnalogyException unreadable(IOException cause) {
        return CommitReader.isDamage(cause) ? damaged(cause) : IoErrors.cannot("read " + name, cause);
    }

    DamagedIndexException damaged(Exception cause) {
        return new DamagedIndexException(
                name + " is damaged: its files are incomplete, or do not match their checksums", cure, cause);
    }
}
