package org.analogyindex.searcher.result;

/** A stretch of a sentence as it was written, and whether it differs from the sentence that it is set against. */
public record Span(String text, boolean changed) {}
