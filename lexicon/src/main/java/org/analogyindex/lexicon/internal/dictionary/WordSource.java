package org.analogyindex.lexicon.internal.dictionary;

import java.util.Collection;
import java.util.List;

/** A list of forms with their lemmas and tags, looked up both ways. Capitals count. Thread-safe. */
public interface WordSource {
    /** A lemma, and the tag under which it has some form. */
    record Entry(String lemma, Tag tag) {}

    /** What a form can be, the likeliest first if that is known. */
    List<Entry> entries(String form);

    /** The lemmas of a form's entries, and perhaps a few more. */
    default List<String> lemmas(String form) {
        return entries(form).stream().map(Entry::lemma).toList();
    }

    /** The forms of a lemma. It may hold others too, since the caller looks each one up. */
    Collection<String> forms(String lemma);
}
