package org.analogyindex.indexer.internal.corpus;

import java.util.LinkedHashMap;
import java.util.Map;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.NumberText;

/** Passes on the notes about a folder's files, but tells of one that many files share only for the first few. */
final class FolderNotes implements Progress {
    private static final int SHOWN = 3;

    private final Progress progress;
    private final Map<String, Integer> filesByRemark = new LinkedHashMap<>();
    private String file = "";

    FolderNotes(Progress progress) {
        this.progress = progress;
    }

    /** The notes from now on are about this file, and start with its name. */
    void startFile(String name) {
        file = name;
    }

    @Override
    public void note(String message) {
        if (isAmongFirst(message)) {
            progress.note(message);
        }
    }

    @Override
    public void note(String message, Hint hint) {
        if (isAmongFirst(message)) {
            progress.note(message, hint);
        }
    }

    /** Says how many files each note was held back for. */
    void finish() {
        filesByRemark.forEach((remark, files) -> {
            if (files > SHOWN) {
                progress.note(NumberText.count(files - SHOWN, "more file") + remark);
            }
        });
    }

    private boolean isAmongFirst(String message) {
        return !message.startsWith(file + ":")
                || filesByRemark.merge(message.substring(file.length()), 1, Integer::sum) <= SHOWN;
    }
}
