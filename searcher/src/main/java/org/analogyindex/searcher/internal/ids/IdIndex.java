package org.analogyindex.searcher.internal.ids;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.IndexLexicon;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.LanguageChoice;
import org.analogyindex.lexicon.internal.learnt.LexiconRows;
import org.analogyindex.store.internal.files.OutputFiles;
import org.analogyindex.store.internal.sentences.DistinctText;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.vectors.IdResolver;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.jspecify.annotations.Nullable;

/** An open index, in terms of sentence and token ids. It lends each caller a reader of its own. Thread-safe. */
public final class IdIndex {
    private final IndexStore store;
    private final Manifest manifest;
    private final Queue<IdReader> idle = new ConcurrentLinkedQueue<>();
    private @Nullable SignatureTable signatureTable;
    private volatile @Nullable Statistics statistics;
    private @Nullable IndexLexicon lexicon;

    public IdIndex(IndexStore store) {
        this.store = store;
        Manifest stored = store.manifest();
        manifest = stored.tokenizer().scheme() == Scheme.MORPH
                ? stored.withTokenizer(
                        stored.tokenizer().withTagger(text -> lexicon().morphology(text)))
                : stored;
    }

    /** The number of sentences. Their ids run from 0, in the order in which the input first gave them. */
    public int size() {
        return store.size();
    }

    public Manifest manifest() {
        return manifest;
    }

    /** The stored ones. An index of format 1 or 2 names no lexicon, so that is chosen from its text here. */
    public Statistics statistics() {
        Statistics known = statistics;
        if (known == null) {
            known = manifest().statistics();
            if (tokenizer().lexicon() == null) {
                Statistics.Settings s = known.settings();
                String lexicon = LanguageChoice.ofCorpus(size(), newReader()::text);
                known = new Statistics(
                        new Statistics.Settings(
                                s.scheme(),
                                s.keepCase(),
                                s.mask(),
                                s.vocabularyAsked(),
                                s.vocabularyReached(),
                                lexicon),
                        known.lines(),
                        known.tokens(),
                        known.analogies());
            }
            statistics = known;
        }
        return known;
    }

    /** The words and grammar of the index's lexicon, or null if it has none. */
    public @Nullable Language language() {
        return lexicon().language();
    }

    /** The lexicon's words if it is an inflection table, or else null. */
    public @Nullable LexiconRows tableLexicon() {
        List<String> rows = store.lexiconRows();
        return LexiconRows.isTable(rows) ? new LexiconRows(rows) : null;
    }

    private synchronized IndexLexicon lexicon() {
        if (lexicon == null) {
            lexicon = new IndexLexicon(statistics().settings().lexicon(), store.lexiconRows());
        }
        return lexicon;
    }

    /** Whether the sentences are the rows of an inflection table, under the morph scheme. */
    public boolean isTable() {
        return manifest.isTable();
    }

    /** Every distinct row of an index that {@link #isTable}, in the order of their sentences. Other indexes have none. */
    public List<ParadigmRow> tableRows() {
        List<ParadigmRow> rows = new ArrayList<>();
        IdReader reader = newReader();
        for (int sentence = 0; isTable() && sentence < size(); sentence++) {
            for (DistinctText text : reader.originals(sentence)) {
                TaggedWord word = TaggedWord.allOf(
                                Objects.requireNonNull(text.source().analysis()))
                        .get(0);
                rows.add(new ParadigmRow(sentence, word.lemma(), word.form(), word.tags()));
            }
        }
        return rows;
    }

    /** How this index turns text into tokens. */
    public Tokenizer tokenizer() {
        return manifest().tokenizer();
    }

    /** The signature of each sentence, loaded on first use. The array must not be changed. */
    public long[] signatures() {
        return store.loadSignatures();
    }

    /** The sentences by signature, for questions that make millions of lookups. It is loaded on first use. */
    public synchronized SignatureTable signatureTable() {
        if (signatureTable == null) {
            signatureTable = new SignatureTable(signatures());
        }
        return signatureTable;
    }

    /** A reader for a long job to keep. */
    public IdReader newReader() {
        return new IdReader(this);
    }

    /** Runs a short question with a borrowed reader. If it fails, that reader is dropped. */
    public <T> T with(Function<IdReader, T> question) {
        IdReader context = Objects.requireNonNullElseGet(idle.poll(), this::newReader);
        T answer = question.apply(context);
        idle.add(context);
        return answer;
    }

    /** The sets of vectors that are stored beside the sentences. */
    public VectorFolder vectors() {
        return new VectorFolder(store);
    }

    /** Finds sentences by the ids that the corpus gave them. */
    public IdResolver sourceIds() {
        return new IdResolver(store);
    }

    /** The same rule for output files, which also refuses to overwrite this index or its corpus. */
    public OutputFiles protectedFrom(OutputFiles output) {
        return output.withIndex(store);
    }

    IndexStore store() {
        return store;
    }
}
