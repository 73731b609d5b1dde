/**
 * Output that appears whole or not at all, and never replaces what a user wrote.
 *
 * <p>{@code OutputFiles} decides what may be replaced, from the {@code OutputRecord} that lies with the output. The new
 * output is drafted in a {@code StagingFolder}. A file, or a folder that is new, is then renamed into place. The files of
 * a folder that exists are replaced by a {@code FolderSwitch}.
 */
@NullMarked
package org.analogyindex.store.internal.files;

import org.jspecify.annotations.NullMarked;
