package org.analogyindex.core;

import org.jspecify.annotations.Nullable;

/**
 * A sentence as it was written, and where.
 *
 * @param text the text, before any normalisation
 * @param file the file's name as the user gave it
 * @param line the line on which the text starts, counting from 1
 * @param id the corpus's own id, where the file gives one
 */
public record Source(
        String text, String file, long line, @Nullable String id) {}
