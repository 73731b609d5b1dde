/**
 * What all commands share: the process's streams, the progress bar, the common options, and text for people. Users'
 * text is shown without control characters, so that a corpus cannot steer the terminal.
 */
@NullMarked
package org.analogyindex.cli.internal;

import org.jspecify.annotations.NullMarked;
