package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.searcher.internal.find.Lexicon;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.pairs.EditQuery;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A <em>holder</em> is a
 * sentence with those tokens. Without them, it differs from its partner by at most three. So the holders are filed in
 * {@link NearBags}, and one pass over the corpus meets all their partners. One search, on one thread.
 */
final class SmallEditSearch {
    private static final int SAMPLE = 20_000;
    private static final int REJECTED = -1;
    private static final int UNSEEN = -2;

    private final QueryContext context;
    private final EditFilter filter;
    private final SortedPairs.Builder found;
    private final boolean holdersSecond;
    private final int maxTokens;
    private final Lexicon lexicon;
    private final NearBags near;
    private final List<Holder> holders = new ArrayList<>();
    private final Object2IntOpenHashMap<EditKey> editNumbers = new Object2IntOpenHashMap<>();

    /** For each holding sentence, the last sentence that it was compared with, plus one. */
    private final int[] compared;

    private final int[] counts;
    private final int[] changes = new int[EditQuery.SMALL_EDIT];

    private record Holder(int sentence, int[] tokens) {}

    /** The sorted {@link #changes} of an edit, two to a number. */
    private record EditKey(long low, long high) {
        @Override
        public int hashCode() {
            return (int) Signature.mix(Signature.mix(low) + high);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof EditKey key && low == key.low && high == key.high;
        }
    }

    private SmallEditSearch(QueryContext context, EditFilter filter, SortedPairs.Builder found) {
        this.context = context;
        this.filter = filter;
        this.found = found;
        holdersSecond = !filter.adds().isEmpty();
        maxTokens = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        lexicon = new Lexicon(context);
        compared = new int[context.store().size()];
        counts = new int[lexicon.unknown() + 1];
        near = new NearBags(sampleFrequencies());
        editNumbers.defaultReturnValue(UNSEEN);
    }

    /** Adds the pairs of every small edit that a filter accepts. It must name something that is added or removed. */
    static void run(QueryContext context, EditFilter filter, SortedPairs.Builder found) {
        new SmallEditSearch(context, filter, found).search();
    }

    private void search() {
        IndexedTokens vocabulary = new IndexedTokens(context);
        for (EditSide part : holdersSecond ? filter.adds() : filter.removes()) {
            if (part.size() > EditQuery.SMALL_EDIT) {
                throw new BadInputException(
                        holdersSecond ? "adds" : "removes",
                        part.size() + " tokens are too many to look for in edits of up to " + EditQuery.SMALL_EDIT,
                        Hint.of("give the whole edit with %s", Hint.option("edit")));
            } else if (part.patterns().isEmpty()) {
                addHolders(vocabulary, part.tokens());
            } else {
                vocabulary.forEachStem(part.patterns().get(0), stem -> addHolders(vocabulary, part.with(stem)));
            }
        }
        near.seal();
        for (int id = 0; id < compared.length && !holders.isEmpty(); id++) {
            int sentence = id;
            int[] tokens = context.tokens().of(sentence);
            near.forEachCandidate(tokens, bag -> compare(sentence, tokens, holders.get(bag)));
        }
    }

    private int[] sampleFrequencies() {
        int[] frequencies = new int[counts.length];
        for (int sentence = 0; sentence < compared.length; sentence += compared.length / SAMPLE + 1) {
            for (int token : context.tokens().of(sentence)) {
                frequencies[token]++;
            }
        }
        return frequencies;
    }

    private void addHolders(IndexedTokens vocabulary, List<String> wanted) {
        if (wanted.size() > maxTokens) {
            return;
        }
        int[] ids = lexicon.ids(wanted);
        for (int sentence : Objects.requireNonNull(vocabulary.rarest(wanted)).sentences()) {
            int[] tokens = context.tokens().of(sentence);
            IntArrayList rest = new IntArrayList(tokens);
            for (int id : ids) {
                rest.rem(id);
            }
            if (rest.size() == tokens.length - ids.length) {
                near.add(rest.toIntArray(), maxTokens - ids.length);
                holders.add(new Holder(sentence, tokens));
            }
        }
    }

    private void compare(int sentence, int[] tokens, Holder holder) {
        if (compared[holder.sentence()] == sentence + 1) {
            return;
        }
        compared[holder.sentence()] = sentence + 1;
        int first = holdersSecond ? sentence : holder.sentence();
        int second = holdersSecond ? holder.sentence() : sentence;
        if (!(holdersSecond ? readChanges(tokens, holder.tokens()) : readChanges(holder.tokens(), tokens))) {
            return;
        }
        Arrays.sort(changes);
        EditKey key = new EditKey(halves(changes[0], changes[1]), halves(changes[2], changes[3]));
        int edit = editNumbers.getInt(key);
        if (edit == UNSEEN) {
            edit = filter.accepts(changesAsText(first, second)) ? found.newEdit() : REJECTED;
            editNumbers.put(key, edit);
        }
        if (edit != REJECTED) {
            found.add(
                    edit, first, second, context.scratch().fromA().from(tokens).to(holder.tokens()));
        }
    }

    /**
     * Fills {@link #changes} with id + 1 for each token that comes, its negative for each that goes, and zeros. Returns
     * whether they all had room. {@link #counts} is zero before and after.
     */
    private boolean readChanges(int[] from, int[] to) {
        Arrays.fill(changes, 0);
        int size = 0;
        for (int token : to) {
            counts[token]++;
        }
        for (int token : from) {
            if (counts[token] > 0) {
                counts[token]--;
            } else if (size++ < maxTokens) {
                changes[size - 1] = -(token + 1);
            }
        }
        for (int token : to) {
            if (counts[token] > 0) {
                counts[token]--;
                if (size++ < maxTokens) {
                    changes[size - 1] = token + 1;
                }
            }
        }
        return size <= maxTokens;
    }

    private Difference changesAsText(int first, int second) {
        List<String> removed = new ArrayList<>(changes.length);
        List<String> added = new ArrayList<>(changes.length);
        for (int change : changes) {
            if (change < 0) {
                removed.add(lexicon.text(-change - 1, first));
            } else if (change > 0) {
                added.add(lexicon.text(change - 1, second));
            }
        }
        return Difference.of(removed, added);
    }

    private static long halves(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }
}
