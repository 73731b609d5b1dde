package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the texts that questions mention. With an index, its sentences have their own ids, other texts get the numbers
 * after the last, and texts with the same tokens before masking have one number. With none, texts have one number only
 * if they differ in nothing but white space and Unicode composition. Not thread-safe.
 */
public final class TextNumbering {
    private static final String NO_BREAK_SPACE = "\u00A0";

    private final @Nullable IdReader context;
    private final UnaryOperator<String> resolveId;
    private final Tokenizer tokenizer;
    private final int indexed;
    private final Map<String, Integer> byKey = new HashMap<>();
    private final Map<List<String>, Integer> byTokens = new HashMap<>();
    private final List<String> others = new ArrayList<>();

    public TextNumbering(@Nullable IdIndex ids) {
        context = ids == null ? null : ids.newReader();
        resolveId = ids == null ? key -> key : ids.sourceIds()::textOf;
        tokenizer = ids == null ? Tokenizer.of(Scheme.WORD, false) : ids.tokenizer();
        indexed = ids == null ? 0 : ids.size();
    }

    /** The index's tokenizer, or with no index one of words. */
    public Tokenizer tokenizer() {
        return tokenizer;
    }

    /** The number of a text, or of the indexed sentence whose written id it is. */
    public int of(String key) {
        return byKey.computeIfAbsent(key, unused -> {
            String text = resolveId.apply(key);
            List<String> same = context == null
                    ? List.of(Normalizer.normalize(oneLine(text), Normalizer.Form.NFC))
                    : tokenizer.unmaskedTokens(text);
            return byTokens.computeIfAbsent(same, tokens -> number(text, tokens));
        });
    }

    /** The number of each text, in order. */
    public IntList of(List<String> keys) {
        return IntList.of(keys.stream().mapToInt(this::of).toArray());
    }

    /** The numbers of the texts, each once. */
    public IntList distinct(List<String> keys) {
        if (keys.size() <= 1) {
            return keys.isEmpty() ? IntList.of() : IntList.of(of(keys.get(0)));
        }
        return IntList.of(of(keys).intStream().distinct().toArray());
    }

    /** Every number given so far. */
    public BitSet all() {
        BitSet all = new BitSet();
        all.set(0, size());
        return all;
    }

    public String text(int number) {
        return number < indexed ? Objects.requireNonNull(context).text(number) : others.get(number - indexed);
    }

    /** A reader of texts for another thread, to be used once all texts have their numbers. */
    public IntFunction<String> newReader() {
        if (context == null) {
            return others::get;
        }
        IdReader texts = context.index().newReader();
        return number -> number < indexed ? texts.text(number) : others.get(number - indexed);
    }

    /** One more than the highest number. */
    public int size() {
        return indexed + others.size();
    }

    /** Unlike {@link Normalization#singleSpaced}, this keeps a no-break space inside a text: an encoder may tell it apart. */
    private static String oneLine(String text) {
        return Arrays.stream(text.split(NO_BREAK_SPACE, -1))
                .map(Normalization::singleSpaced)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(NO_BREAK_SPACE));
    }

    private int number(String text, List<String> unmasked) {
        List<String> tokens = tokenizer.tokensOfGiven(text, "question");
        int id = context == null ? -1 : context.idOf(tokens);
        if (id >= 0 && tokenizer.unmaskedTokens(text(id)).equals(unmasked)) {
            return id;
        }
        others.add(oneLine(text));
        return size() - 1;
    }
}
