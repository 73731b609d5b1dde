package org.analogyindex.searcher.internal.ids;

/**
 * A row of an indexed inflection table, as it was written.
 *
 * @param sentence its id, which rows share if they differ only in their form or in capitals
 */
public record ParadigmRow(int sentence, String lemma, String form, String tags) {}
