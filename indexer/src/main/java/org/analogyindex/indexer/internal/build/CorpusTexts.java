package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.store.internal.sentences.DistinctText;

/**
 * The distinct texts of a corpus as they were written, in the order in which they came. A text that stands on several
 * lines keeps the translations of all of them, and the analysis of the first. The rows of an inflection table stay apart
 * even where their forms are equal. Not thread-safe.
 */
public final class CorpusTexts {
    /** One more than each text's position, by a hash of it. This leaves the collector no object for each text. */
    private final Long2IntOpenHashMap positions = new Long2IntOpenHashMap();

    private final List<DistinctText> originals = new ArrayList<>();
    private SkippedLines skipped = SkippedLines.NONE;
    /** By position, all translations of the texts that came again with a translation. */
    private final Map<Integer, Set<String>> gathered = new HashMap<>();

    /** Reads what a user's name stands for, on some file system. */
    public interface FileReader {
        /** Gives the sink each sentence, and returns the counts of the lines that gave none. */
        SkippedLines read(String file, ReadOptions options, Consumer<Source> sink);
    }

    /** Reads corpus files, of which "-" is standard input. */
    public static CorpusTexts read(List<String> files, ReadOptions options, Progress progress) {
        progress.stage("Reading", -1);
        return read(files, options, (file, chosen, sink) -> CorpusReader.read(file, chosen, sink, progress));
    }

    /** Reads corpus files, and the files of their translations, through a reader. */
    public static CorpusTexts read(List<String> files, ReadOptions options, FileReader reader) {
        List<String> translationFiles = options.translationFiles();
        BuildRules.checkTranslations(files, options);
        CorpusTexts corpus = new CorpusTexts();
        for (int i = 0; i < files.size(); i++) {
            corpus.skip(
                    translationFiles.isEmpty()
                            ? reader.read(files.get(i), options, corpus::add)
                            : AlignedFiles.read(files.get(i), translationFiles.get(i), options, reader, corpus::add));
        }
        return corpus;
    }

    /** A corpus of sentences that are already in memory. Their sources are the lines of a file called "memory". */
    public static CorpusTexts of(Iterable<String> sentences) {
        CorpusTexts corpus = new CorpusTexts();
        long line = 0;
        for (String sentence : sentences) {
            corpus.add(new Source(sentence, "memory", ++line, null));
        }
        return corpus;
    }

    /** Adds one line. */
    public void add(Source source) {
        add(new DistinctText(source, 1));
    }

    /** Adds a text that stood on one line or more. */
    public void add(DistinctText original) {
        Source source = original.source();
        check(source);
        int known = positionOf(identity(source));
        if (known == originals.size()) {
            originals.add(original);
        } else {
            DistinctText first = originals.get(known);
            originals.set(known, new DistinctText(first.source(), first.occurrences() + original.occurrences()));
            if (!source.translations().isEmpty()) {
                gathered.computeIfAbsent(
                                known,
                                unused -> new LinkedHashSet<>(first.source().translations()))
                        .addAll(source.translations());
            }
        }
    }

    /** The position of an equal text, or else the next one, which is then taken. Equal hashes take successive keys. */
    private int positionOf(String text) {
        for (long key = Signature.FULL.weight(text); ; key++) {
            int known = positions.putIfAbsent(key, originals.size() + 1) - 1;
            if (known < 0 || identity(originals.get(known).source()).equals(text)) {
                return known < 0 ? originals.size() : known;
            }
        }
    }

    private static String identity(Source source) {
        String morphology = source.morphology();
        return morphology != null && TaggedWord.isRow(morphology) ? morphology : source.text();
    }

    private void check(Source source) {
        boolean tooLong =
                Limits.isTooLong(source.text()) || (source.analysis() != null && Limits.isTooLong(source.analysis()));
        for (String translation : source.translations()) {
            tooLong |= Limits.isTooLong(translation);
            if (translation.isBlank()) {
                throw new BadInputException(placeOf(source) + ": a translation is blank");
            }
        }
        if (tooLong) {
            throw new BadInputException(
                    placeOf(source) + ": a sentence has at most " + Limits.SENTENCE_CHARACTERS + " characters");
        }
        Source first = originals.isEmpty() ? source : originals.get(0).source();
        if ((first.analysis() == null) != (source.analysis() == null)) {
            Source analysed = first.analysis() == null ? source : first;
            throw new BadInputException(
                    "column",
                    placeOf(analysed) + " is indexed by an analysis such as its lemmas, but "
                            + placeOf(first.analysis() == null ? first : source) + " by its text",
                    Hint.of("an index holds one kind: read every file with the same %s", Hint.option("column")));
        }
    }

    static String placeOf(Source source) {
        return source.file() + ", line " + source.line();
    }

    /** Counts lines that gave no text. */
    public void skip(SkippedLines lines) {
        skipped = skipped.plus(lines);
    }

    /** The corpus for a scheme that takes no lemmas and tags, under which the rows of one form are one text. */
    CorpusTexts withoutMorphology() {
        if (originals.stream().allMatch(original -> original.source().morphology() == null)) {
            return this;
        }
        CorpusTexts plain = new CorpusTexts();
        originals()
                .forEach(text -> plain.add(new DistinctText(text.source().withMorphology(null), text.occurrences())));
        plain.skip(skipped);
        return plain;
    }

    /** Whether it is all rows of inflection tables. */
    boolean isTable() {
        return !originals.isEmpty()
                && originals.stream()
                        .allMatch(original -> TaggedWord.isRow(original.source().morphology()));
    }

    void addAll(CorpusTexts more) {
        more.originals().forEach(this::add);
        skip(more.skipped);
    }

    public List<DistinctText> originals() {
        if (gathered.isEmpty()) {
            return List.copyOf(originals);
        }
        DistinctText[] all = originals.toArray(new DistinctText[0]);
        gathered.forEach((position, translations) -> all[position] = new DistinctText(
                all[position].source().withTranslations(List.copyOf(translations)), all[position].occurrences()));
        return List.of(all);
    }

    public SkippedLines skipped() {
        return skipped;
    }
}
