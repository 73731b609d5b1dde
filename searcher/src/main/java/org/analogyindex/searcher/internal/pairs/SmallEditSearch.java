package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.searcher.internal.find.Lexicon;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * Finds the pairs whose edit has at most four tokens, among them some that it must add or remove. A <em>holder</em> is a
 * sentence with those tokens. Without them, it differs from its partner by at most three. So the holders are filed in
 * {@link NearBags}, and one pass over the corpus meets all their partners. One search, on one thread.
 */
final class SmallEditSearch {
    private static final int SAMPLE = 20_000;

    private final QueryContext context;
    private final EditFilter filter;
    private final SortedPairs.Builder found = new SortedPairs.Builder();
    private final boolean holdersSecond;
    private final int maxTokens;
    private final Lexicon lexicon;
    private final NearBags near;
    private final List<Holder> holders = new ArrayList<>();

    // An edit's four changes are numbered two by two, and the two numbers name the edit: three lookups, and no object.
    private final Long2IntOpenHashMap halfNumbers = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap editNumbers = new Long2IntOpenHashMap();

    /** For each holding sentence, the last sentence that it was paired with, plus one. */
    private final int[] paired;

    private final int[] counts;
    private final int[] changes = new int[EditQuery.SMALL_EDIT];

    /**
     * A sentence that has the wanted tokens.
     *
     * @param wanted how an edit that adds or removes them shows in {@link #changes}, sorted
     * @param decides whether the filter accepts every such edit, so that its text need not be read
     */
    @SuppressWarnings("ArrayRecordComponent") // Holders are never compared.
    private record Holder(int sentence, int[] tokens, int[] wanted, boolean decides) {}

    private SmallEditSearch(QueryContext context, EditFilter filter) {
        this.context = context;
        this.filter = filter;
        holdersSecond = !filter.adds().isEmpty();
        maxTokens = Math.min(filter.maxTokens(), EditQuery.SMALL_EDIT);
        lexicon = new Lexicon(context);
        paired = new int[context.store().size()];
        counts = new int[lexicon.unknown() + 1];
        near = new NearBags(sampleFrequencies());
        halfNumbers.defaultReturnValue(-1);
        editNumbers.defaultReturnValue(-1);
    }

    /** The pairs of every small edit that a filter accepts. It must name something that is added or removed. */
    static SortedPairs run(QueryContext context, EditFilter filter) {
        SmallEditSearch search = new SmallEditSearch(context, filter);
        search.search();
        return search.found.build();
    }

    private void search() {
        IndexedTokens vocabulary = new IndexedTokens(context);
        forEachWanted(vocabulary, holdersSecond, wanted -> addHolders(vocabulary, wanted));
        near.seal();
        BitSet partners = new BitSet();
        if (holdersSecond && !filter.removes().isEmpty()) {
            forEachWanted(
                    vocabulary,
                    false,
                    wanted -> IntStream.of(rarestOf(vocabulary, wanted)).forEach(partners::set));
        } else if (!holders.isEmpty()) {
            partners.set(0, paired.length);
        }
        partners.stream().forEach(sentence -> {
            int[] tokens = context.tokens().of(sentence);
            context.scratch().fromA().from(tokens);
            near.forEachCandidate(tokens, bag -> compare(sentence, tokens, holders.get(bag)));
        });
    }

    /** Gives each list of tokens that the filter asks an edit to add, or each that it asks it to remove. */
    private void forEachWanted(IndexedTokens vocabulary, boolean added, Consumer<List<String>> visitor) {
        for (EditSide part : added ? filter.adds() : filter.removes()) {
            if (part.size() > EditQuery.SMALL_EDIT) {
                throw new BadInputException(
                        added ? "adds" : "removes",
                        part.size() + " tokens are too many to look for in edits of up to " + EditQuery.SMALL_EDIT,
                        Hint.of("give the whole edit with %s", Hint.option("edit")));
            } else if (part.patterns().isEmpty()) {
                visitor.accept(part.tokens());
            } else {
                vocabulary.forEachStem(part.patterns().get(0), stem -> visitor.accept(part.with(stem)));
            }
        }
    }

    private static int[] rarestOf(IndexedTokens vocabulary, List<String> tokens) {
        return Objects.requireNonNull(vocabulary.rarest(tokens)).sentences();
    }

    private int[] sampleFrequencies() {
        int[] frequencies = new int[counts.length];
        for (int sentence = 0; sentence < paired.length; sentence += paired.length / SAMPLE + 1) {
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
        int[] asChanges = IntStream.of(ids)
                .map(id -> holdersSecond ? id + 1 : -(id + 1))
                .sorted()
                .toArray();
        boolean decides = filter.acceptsAllWith(
                holdersSecond ? CountDifference.of(List.of(), wanted) : CountDifference.of(wanted, List.of()));
        for (int sentence : rarestOf(vocabulary, wanted)) {
            int[] tokens = context.tokens().of(sentence);
            IntArrayList rest = new IntArrayList(tokens);
            for (int id : ids) {
                rest.rem(id);
            }
            if (rest.size() == tokens.length - ids.length) {
                near.add(rest.toIntArray(), maxTokens - ids.length);
                holders.add(new Holder(sentence, tokens, asChanges, decides));
            }
        }
    }

    private void compare(int sentence, int[] tokens, Holder holder) {
        int first = holdersSecond ? sentence : holder.sentence();
        int second = holdersSecond ? holder.sentence() : sentence;
        if (paired[holder.sentence()] == sentence + 1
                || !(holdersSecond ? readChanges(tokens, holder.tokens()) : readChanges(holder.tokens(), tokens))
                || !changesHold(holder.wanted())) {
            return;
        }
        paired[holder.sentence()] = sentence + 1;
        if (holder.decides() || filter.accepts(changesAsText(first, second))) {
            long key = halves(halfNumber(changes[0], changes[1]), halfNumber(changes[2], changes[3]));
            int edit = editNumbers.putIfAbsent(key, editNumbers.size());
            int distance = context.scratch().fromA().to(holder.tokens());
            found.add(edit < 0 ? found.newEdit() : edit, first, second, distance);
        }
    }

    private boolean changesHold(int[] wanted) {
        int met = 0;
        for (int change : changes) {
            if (met < wanted.length && change == wanted[met]) {
                met++;
            }
        }
        return met == wanted.length;
    }

    private int halfNumber(int high, int low) {
        int known = halfNumbers.putIfAbsent(halves(high, low), halfNumbers.size());
        return known < 0 ? halfNumbers.size() - 1 : known;
    }

    /**
     * Fills {@link #changes} with id + 1 for each token that comes, its negative for each that goes, and zeros, sorted. Returns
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
        Arrays.sort(changes);
        return size <= maxTokens;
    }

    private CountDifference changesAsText(int first, int second) {
        List<String> removed = new ArrayList<>(changes.length);
        List<String> added = new ArrayList<>(changes.length);
        for (int change : changes) {
            if (change < 0) {
                removed.add(lexicon.text(-change - 1, first));
            } else if (change > 0) {
                added.add(lexicon.text(change - 1, second));
            }
        }
        return CountDifference.of(removed, added);
    }

    private static long halves(int high, int low) {
        return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
    }
}
