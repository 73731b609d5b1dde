package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.internal.ids.IdReader;

/**
 * The groups that one split has taken so far, and the texts that are therefore its own. With a text it takes the
 * indexed sentence behind it, and all sentences with the same tokens, so no answer or reordering is in two splits.
 */
final class SplitContent {
    private final Split split;
    private final int perEdit;
    private final Owners owners;
    private final List<List<ChosenAnalogy>> groups = new ArrayList<>();
    private final IntList texts = new IntArrayList();
    private final Long2IntMap analogiesOfEdit = new Long2IntOpenHashMap();

    /** Which split has each text, and each signature of an indexed sentence. */
    private record Owners(IdReader reader, Int2ObjectMap<Split> ofText, Long2ObjectMap<Split> ofSignature) {}

    private SplitContent(Split split, int perEdit, Owners owners) {
        this.split = split;
        this.perEdit = perEdit;
        this.owners = owners;
    }

    /** Train, dev and test, all empty. */
    static List<SplitContent> all(IdReader reader, int perEdit) {
        Owners owners = new Owners(reader, new Int2ObjectOpenHashMap<>(), new Long2ObjectOpenHashMap<>());
        return Stream.of(Split.values())
                .map(split -> new SplitContent(split, perEdit, owners))
                .toList();
    }

    /** Whether no other split has this text or its indexed sentence. */
    boolean mayUse(int text, int sentence) {
        return owners.ofText.getOrDefault(text, split) == split
                && owners.ofSignature.getOrDefault(owners.reader.signature(sentence), split) == split;
    }

    boolean hasRoomFor(long edit) {
        return analogiesOfEdit.get(edit) < perEdit;
    }

    /** Whether some split has this text already. */
    boolean isTaken(int text) {
        return owners.ofText.containsKey(text);
    }

    /** The number of texts in all splits together. */
    int textsOfAllSplits() {
        return owners.ofText.size();
    }

    void add(List<ChosenAnalogy> group, IntList newTexts) {
        groups.add(group);
        texts.addAll(newTexts);
        newTexts.forEach((int text) -> owners.ofText.put(text, split));
        for (ChosenAnalogy analogy : group) {
            analogiesOfEdit.mergeInt(analogy.edit(), 1, Integer::sum);
            IndexedQuestion source = analogy.source();
            IntList.of(source.a(), source.b(), source.c(), source.d())
                    .forEach((int sentence) -> owners.ofSignature.put(owners.reader.signature(sentence), split));
        }
    }

    Split split() {
        return split;
    }

    /** The analogies, by the C that they share. One that stands alone has no multiple-choice form. */
    List<List<ChosenAnalogy>> groups() {
        return groups;
    }

    IntList texts() {
        return texts;
    }

    int edits() {
        return analogiesOfEdit.size();
    }
}
