package org.analogyindex.indexer.internal.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Vocabulary;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.corpus.SkippedLines;
import org.analogyindex.indexer.internal.subword.SubwordTrainer;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.Manifest;

/** A corpus as token ids under one scheme, before any masking, so that several masks can share it. Immutable. */
public final class TokenizedCorpus {
    private static final int CHUNK = 4096;

    final List<DistinctText> originals;
    final SkippedLines skipped;
    final Tokenizer tokenizer;
    final int vocabularyAsked;
    final List<String> lexiconRows;
    /** For each original, its token ids. Ids are in the order of first use. */
    final int[][] tokens;

    final Vocabulary vocabulary = new Vocabulary();
    /** For each token id, its occurrences in all lines. */
    final long[] frequencies;

    /** Tokenizes a corpus as the options say, first training a sub-word model if one is needed. */
    public static TokenizedCorpus of(CorpusTexts corpus, BuildOptions options, Progress progress) {
        boolean open = options.chosenScheme() == null && options.model() == null;
        Scheme scheme = open && corpus.isTable() ? Scheme.MORPH : options.scheme();
        LanguageRules rules = rulesOf(corpus, options.keepCase(), progress);
        byte[] model = options.model();
        boolean train = scheme.isSubword() && model == null;
        if (train) {
            progress.stage("Training", -1);
            model = SubwordTrainer.train(scheme, normalizedLines(corpus, options, rules), options.vocabulary());
        }
        Tokenizer tokenizer = model == null
                ? Tokenizer.of(scheme, options.keepCase())
                : Tokenizer.of(scheme, options.keepCase(), model);
        return new TokenizedCorpus(
                corpus, tokenizer.withRules(rules), train ? options.vocabulary() : 0, options, progress);
    }

    /**
     * Tokenizes an index's texts and more, as that index did. Only the language is judged again, as a fresh build would
     * judge it, and only if no model or mask depends on it.
     */
    static TokenizedCorpus extending(Manifest index, CorpusTexts corpus, BuildOptions options, Progress progress) {
        Tokenizer tokenizer = index.tokenizer().withAnalyses(null);
        if (tokenizer.rules() == LanguageRules.FORMAT_1) {
            progress.note(
                    "The index keeps the token rules of version 0.1",
                    Hint.of("to cut elisions and more scripts, build it anew without %s", Hint.option("append")));
        } else if (tokenizer.mask() == null && !tokenizer.scheme().isSubword()) {
            tokenizer = tokenizer.withRules(rulesOf(corpus, tokenizer.keepCase(), progress));
        }
        return new TokenizedCorpus(
                corpus, tokenizer.withMask(null), index.statistics().settings().vocabularyAsked(), options, progress);
    }

    private static LanguageRules rulesOf(CorpusTexts corpus, boolean keepCase, Progress progress) {
        LanguageRules rules = LanguageRules.judge(
                corpus.originals().stream().map(DistinctText::tokenizedText).toList());
        if (rules == LanguageRules.TURKISH && !keepCase) {
            progress.note("The text is in the Turkish alphabet, so I is the capital of ı.");
        }
        return rules;
    }

    /** The tokenizer has the lexicon of the index that is being added to, if there is one. */
    private TokenizedCorpus(
            CorpusTexts corpus, Tokenizer tokenizer, int vocabularyAsked, BuildOptions options, Progress progress) {
        int threads = options.threads();
        boolean morph = tokenizer.scheme() == Scheme.MORPH;
        List<DistinctText> texts = (morph ? corpus : corpus.withoutMorphology()).originals();
        BuildLexicon lexicon =
                BuildLexicon.choose(options.lexicon(), tokenizer.lexicon(), tokenizer.scheme(), texts, progress);
        if (options.lexicon() != null) {
            lexicon.noteIfUnfit(texts, progress);
        }
        originals = morph ? lexicon.tagged(texts, threads, progress) : texts;
        lexiconRows = lexicon.rows();
        skipped = corpus.skipped();
        this.tokenizer = tokenizer.withLexicon(lexicon.choice());
        this.vocabularyAsked = vocabularyAsked;
        tokens = new int[originals.size()][];
        int chunks = (tokens.length + CHUNK - 1) / CHUNK;
        Vocabulary met = new Vocabulary();
        progress.stage("Tokenizing", chunks);
        Parallel.run(threads, chunks, () -> chunk -> {
            tokenize(chunk * CHUNK, Math.min(tokens.length, (chunk + 1) * CHUNK), met);
            progress.advance(1);
        });
        if (met.size() == 0) {
            throw noSentences();
        }
        // Threads meet tokens in any order. Numbering them again gives the ids that one thread would.
        int[] ids = new int[met.size()];
        Arrays.fill(ids, -1);
        frequencies = new long[met.size()];
        for (int i = 0; i < tokens.length; i++) {
            renumber(tokens[i], met, ids, originals.get(i).occurrences());
        }
    }

    /** The mask that a rule gives on this corpus. */
    Mask fit(MaskRule rule) {
        Map<String, Long> byText = new HashMap<>();
        for (int id = 0; id < frequencies.length; id++) {
            byText.put(vocabulary.text(id), frequencies[id]);
        }
        return Mask.fit(rule, byText);
    }

    /** Gives a range of texts the ids of a vocabulary that threads share, and that each locks only once for a range. */
    private void tokenize(int from, int to, Vocabulary shared) {
        Vocabulary local = new Vocabulary();
        for (int i = from; i < to; i++) {
            Source source = originals.get(i).source();
            tokens[i] = local.ids(tokenizer.unmaskedTokens(source.text(), source.analysis()));
        }
        int[] ids;
        synchronized (shared) {
            ids = shared.ids(local.texts());
        }
        for (int i = from; i < to; i++) {
            for (int at = 0; at < tokens[i].length; at++) {
                tokens[i][at] = ids[tokens[i][at]];
            }
        }
    }

    private void renumber(int[] sentence, Vocabulary met, int[] ids, int occurrences) {
        for (int i = 0; i < sentence.length; i++) {
            if (ids[sentence[i]] < 0) {
                ids[sentence[i]] = vocabulary.id(met.text(sentence[i]));
            }
            sentence[i] = ids[sentence[i]];
            frequencies[sentence[i]] += occurrences;
        }
    }

    private static List<String> normalizedLines(CorpusTexts corpus, BuildOptions options, LanguageRules rules) {
        List<String> lines = new ArrayList<>();
        for (DistinctText original : corpus.originals()) {
            String text = Tokenizer.normalize(original.tokenizedText(), options.scheme(), options.keepCase(), rules);
            lines.addAll(Collections.nCopies(text.isEmpty() ? 0 : original.occurrences(), text));
        }
        if (lines.isEmpty()) {
            throw noSentences();
        }
        return lines;
    }

    private static BadInputException noSentences() {
        return new BadInputException("the input has no sentences: it is empty, or every line was blank or left out");
    }
}
