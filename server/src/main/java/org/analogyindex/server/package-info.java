/**
 * The HTTP API and the web page: thin, read-only routes over the searcher, with the command line's JSON and CSV.
 *
 * <p>A {@code Route} declares its parameters and its result record once, and the parsing of its query and the OpenAPI
 * document follow from that.
 *
 * <p>A request passes the {@code SecurityGuards}, and the {@code Dispatcher} gives it a place in its route's {@code
 * RequestPool} or refuses it at once. It then runs on the thread that received it, until it ends or its {@code
 * RequestWatchdog} stops it; no thread is interrupted. It holds one {@code ServedCommit} from start to end, so a rebuild
 * never changes or closes what it reads. {@code ErrorReplies} turns whatever goes wrong into one JSON shape.
 *
 * <p>The page is the static files under {@code web}, and uses nothing but the public API.
 */
@NullMarked
package org.analogyindex.server;

import org.jspecify.annotations.NullMarked;
