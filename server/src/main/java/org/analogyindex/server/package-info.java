/**
 * The HTTP API and the web page: thin, read-only routes over the searcher, with the command line's JSON and CSV.
 *
 * <p>A request passes the {@code Guards}, takes a place in its route's {@code Lane} or is refused at once, and then runs
 * on the thread that received it, under a {@link org.analogyindex.core.internal.Deadline}. It holds one commit of one {@code
 * LiveIndex} from start to end, so a rebuild never changes or closes what it reads. No thread is interrupted to stop a
 * query. Whatever goes wrong becomes a {@code Fault}, which has one JSON shape.
 *
 * <p>The page is the static files under {@code web}, and uses nothing but the public API.
 */
@NullMarked
package org.analogyindex.server;

import org.jspecify.annotations.NullMarked;
