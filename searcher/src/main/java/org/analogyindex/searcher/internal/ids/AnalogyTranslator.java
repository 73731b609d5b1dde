package org.analogyindex.searcher.internal.ids;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.formal.Verdict;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.searcher.result.Translations;
import org.jspecify.annotations.Nullable;

/**
 * Gives the analogies of one listing their translations. It keeps those of each sentence that it has met. Not thread-safe.
 *
 * <p>To find four translations that form an analogy, it sorts the signature differences of A's and B's, which a listing
 * holds fixed for many analogies, and looks up those of C's and D's. A match is then checked exactly.
 */
public final class AnalogyTranslator {
    /** Stands for a sentence that is not in the index, and so has no translation. */
    public static final int UNINDEXED = -1;

    private final IdReader context;
    private final Translations wanted;
    private final Int2ObjectOpenHashMap<Translated> known = new Int2ObjectOpenHashMap<>();
    private @Nullable Translated lastA;
    private @Nullable Translated lastB;
    private long[] differences = {};

    // The ids of the translations' tokens, and scratch space that has room for so many of them.
    private final Vocabulary vocabulary = new Vocabulary();
    private int room;
    private CountCheck countCheck = new CountCheck(0);
    private Distance distance = new Distance(0);

    /** The translations of one sentence. They are tokenized only where analogies are sought among them. */
    private final class Translated {
        final List<String> texts;
        final List<int[]> tokens;
        final long[] signatures;

        Translated(int sentence) {
            texts = sentence == UNINDEXED ? List.of() : context.translations(sentence);
            List<List<String>> words = filters()
                    ? texts.stream().map(context.translationTokenizer()::tokens).toList()
                    : List.of();
            tokens = words.stream().map(vocabulary::ids).toList();
            signatures = words.stream().mapToLong(Signature.FULL::of).toArray();
        }
    }

    public AnalogyTranslator(IdReader context, Translations wanted) {
        this.context = context;
        this.wanted = wanted;
        if (wanted == Translations.ANALOGOUS) {
            requireTranslations(context.index());
        }
    }

    /** Refuses an index that has no translations. */
    public static void requireTranslations(IdIndex index) {
        if (index.manifest().translated() == 0) {
            throw new BadInputException(
                    "translated",
                    "the index has no translations",
                    Hint.of("build it with %s or %s", Hint.option("translation"), Hint.option("translation_file")));
        }
    }

    /** Whether {@link #of} leaves some analogies out. */
    public boolean filters() {
        return wanted == Translations.ANALOGOUS;
    }

    /** The translations to list with an analogy of these sentences, or null if it is to be left out. */
    public @Nullable List<List<String>> of(int a, int b, int c, int d) {
        return switch (wanted) {
            case NONE -> List.of();
            case SHOWN -> List.of(get(a).texts, get(b).texts, get(c).texts, get(d).texts);
            case ANALOGOUS -> analogous(get(a), get(b), get(c), get(d));
        };
    }

    private Translated get(int sentence) {
        Translated translated = known.get(sentence);
        if (translated == null) {
            translated = new Translated(sentence);
            known.put(sentence, translated);
        }
        return translated;
    }

    private @Nullable List<List<String>> analogous(Translated a, Translated b, Translated c, Translated d) {
        if (a != lastA || b != lastB) {
            Deadline.check();
            lastA = a;
            lastB = b;
            differences = sortedDifferences(a.signatures, b.signatures);
        }
        for (int k = 0; k < c.signatures.length; k++) {
            for (int l = 0; l < d.signatures.length; l++) {
                long difference = c.signatures[k] - d.signatures[l];
                if (Arrays.binarySearch(differences, difference) >= 0) {
                    int[] pair = pairLike(a, b, difference, c.tokens.get(k), d.tokens.get(l));
                    if (pair != null) {
                        return List.of(only(a, pair[0]), only(b, pair[1]), only(c, k), only(d, l));
                    }
                }
            }
        }
        return null;
    }

    private static long[] sortedDifferences(long[] first, long[] second) {
        long[] all = new long[Math.multiplyExact(first.length, second.length)];
        Arrays.setAll(all, i -> first[i / second.length] - second[i % second.length]);
        Arrays.sort(all);
        return all;
    }

    /** The positions of the first translations of A and B that form an analogy with C and D, or null. */
    private int @Nullable [] pairLike(Translated a, Translated b, long difference, int[] c, int[] d) {
        if (vocabulary.size() > room) {
            room = 2 * vocabulary.size();
            countCheck = new CountCheck(room);
            distance = new Distance(room);
        }
        for (int i = 0; i < a.signatures.length; i++) {
            for (int j = 0; j < b.signatures.length; j++) {
                if (a.signatures[i] - b.signatures[j] == difference
                        && Verdict.of(a.tokens.get(i), b.tokens.get(j), c, d, countCheck, distance) == Verdict.HOLDS) {
                    return new int[] {i, j};
                }
            }
        }
        return null;
    }

    private static List<String> only(Translated sentence, int position) {
        return List.of(sentence.texts.get(position));
    }
}
