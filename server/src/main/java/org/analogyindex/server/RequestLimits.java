package org.analogyindex.server;

/** The most that one request may ask. */
final class RequestLimits {
    /** The request line and the headers: room for four of the longest sentences, percent-encoded. */
    static final int HEAD_BYTES = 256 << 10;

    static final int BODY_BYTES = 1 << 20;

    /** The items in a body. */
    static final int BATCH = 1000;

    /** The analogies, pairs or edits of a page, and the pairs of each cluster on one. */
    static final int PAGE = 1000;

    /** The clusters, grids, answers or sentences of a page, and the rows and columns of each grid on one. */
    static final int SHORT_PAGE = 100;

    private RequestLimits() {}
}
