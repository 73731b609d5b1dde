package org.analogyindex.server;

/** A kind of request, and how many may run at once. Slow ones have their own places, so they never shut out lookups. */
enum RequestPool {
    /** Questions about one sentence or one analogy. */
    LOOKUP(128),
    /** Listings, which may hold large classes in memory, and batches. */
    LISTING(8),
    /** Streams, which last as long as their readers take. */
    EXPORT(4);

    final int places;

    RequestPool(int places) {
        this.places = places;
    }
}
