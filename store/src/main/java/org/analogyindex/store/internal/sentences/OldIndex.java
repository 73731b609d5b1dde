package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.store.internal.commit.ColumnReader;
import org.analogyindex.store.internal.commit.CommitReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;

/**
 * Converts an index of format 1 or 2 to today's, with no new search. Nothing else knows those formats.
 *
 * <p>Both keep all in Lucene, with one document for each sentence. Format 2 has the ratios in a second segment.
 */
final class OldIndex {
    /** Stands for a token whose text cannot be learnt, because storing its sentence changed a lone surrogate. */
    private static final String LOST_TOKEN = "\uFFFD";

    private final Manifest manifest;
    private final boolean formatOne;
    private final int size;
    private final LeafReader corpus;
    private final LeafReader ratios;
    private final ColumnReader texts;
    private final ColumnReader sources;
    private final ColumnReader annotations;
    private final ColumnReader tokenIds;

    /** Checks all bytes first: damage that was copied would get a new checksum, and could never be found again. */
    OldIndex(CommitReader commit, Manifest manifest) {
        commit.verifyChecksums();
        this.manifest = manifest;
        formatOne = manifest.format() == 1;
        List<LeafReaderContext> segments = commit.lucene().leaves();
        corpus = segments.get(0).reader();
        ratios = segments.get(formatOne ? 0 : 1).reader();
        size = corpus.maxDoc();
        texts = new ColumnReader(corpus, "text");
        sources = new ColumnReader(corpus, "sources");
        annotations = new ColumnReader(corpus, "annotations");
        tokenIds = new ColumnReader(corpus, "token_ids");
    }

    /** Commits the converted index to another directory, which the caller closes. */
    void convertInto(Directory directory, String name) throws IOException {
        ColumnReader signatures = new ColumnReader(corpus, "signature");
        ColumnReader ngrams = new ColumnReader(corpus, "ngrams");
        try (IndexDraft draft = new IndexDraft(directory, name)) {
            draft.write(
                    tokenTexts(),
                    IntStream.range(0, size)
                            .mapToObj(id -> new SentenceRecord(
                                    originals(id),
                                    tokens(id),
                                    signatures.number(id),
                                    BytesRef.deepCopyOf(ngrams.bytes(id)).bytes))
                            .iterator());
            draft.write(formatOne ? postedRatios() : packedRatios(), Parallel.allCores());
            draft.commit(manifest.tokenizer(), manifest.signature(), manifest.statistics(), List.of());
        }
    }

    /** The old formats have no table of tokens, so each is learnt from the first sentence that holds it. */
    private List<String> tokenTexts() {
        String[] learnt = new String[manifest.tokenIds()];
        for (int sentence = 0; sentence < size; sentence++) {
            int[] ids = tokens(sentence);
            if (Arrays.stream(ids).anyMatch(id -> learnt[id] == null)) {
                List<String> tokens =
                        manifest.tokenizer().tokens(originals(sentence).get(0).tokenizedText());
                for (int i = 0; tokens.size() == ids.length && i < ids.length; i++) {
                    learnt[ids[i]] = tokens.get(i);
                }
            }
        }
        return Arrays.stream(learnt)
                .map(text -> text == null ? LOST_TOKEN : text)
                .toList();
    }

    /** Format 1 has the number of ids before them. */
    private int[] tokens(int sentence) {
        ByteArrayDataInput in = open(tokenIds, sentence);
        int[] ids = new int[formatOne ? in.readVInt() : in.length()];
        int count = 0;
        while (!in.eof()) {
            ids[count++] = in.readVInt();
        }
        return Arrays.copyOf(ids, count);
    }

    private List<DistinctText> originals(int sentence) {
        String shown = texts.bytes(sentence).utf8ToString();
        ByteArrayDataInput in = open(sources, sentence);
        try {
            if (!formatOne) {
                return TextReader.decode(sentence, shown, in, open(annotations, sentence), manifest.files());
            }
            List<DistinctText> originals = new ArrayList<>(1);
            while (!in.eof()) {
                String file = manifest.files().get(in.readVInt());
                long line = in.readVLong();
                int occurrences = in.readVInt();
                String id = in.readByte() == 0 ? null : in.readString();
                String text = originals.isEmpty() ? shown : in.readString();
                originals.add(new DistinctText(new Source(text, file, line, id), occurrences));
            }
            return originals;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Format 1 has a term for each ratio class: its size with all bits flipped, its distance and its signature. A pair is
     * posted on its first sentence, with the second as the position, and both ways if the class is symmetric. Both sides
     * of a tie are stored, so any ranks will do.
     */
    private RatioRecords postedRatios() throws IOException {
        Map<Long, LongArrayList> byRun = new TreeMap<>();
        TermsEnum terms = Terms.getTerms(ratios, "ratio").iterator();
        PostingsEnum posted = null;
        for (BytesRef term = terms.next(); term != null; term = terms.next()) {
            ByteBuffer bytes = ByteBuffer.wrap(term.bytes, term.offset, term.length);
            RatioKey key = new RatioKey(~bytes.getInt(), bytes.getChar(), bytes.getLong(), 0);
            LongArrayList run =
                    byRun.computeIfAbsent(IntPair.of(key.distance(), -key.size()), unused -> new LongArrayList());
            posted = terms.postings(posted, PostingsEnum.POSITIONS);
            for (int first = posted.nextDoc(); first != PostingsEnum.NO_MORE_DOCS; first = posted.nextDoc()) {
                for (int left = posted.freq(); left > 0; left--) {
                    int second = posted.nextPosition();
                    if (first < second || !key.isSymmetric()) {
                        run.add(IntPair.of(first, second));
                    }
                }
            }
        }
        LongArrayList pairs = new LongArrayList();
        List<RatioRecords.Run> runs = new ArrayList<>();
        byRun.forEach((key, run) -> {
            pairs.addAll(run);
            runs.add(new RatioRecords.Run(IntPair.first(key), -IntPair.second(key), run.size()));
        });
        return new RatioRecords(
                pairs.toLongArray(),
                runs,
                numbers("analogies"),
                IntStream.range(0, size).toArray());
    }

    /** Format 2 has today's runs, and spreads the pairs over its documents, each in whole bytes, the low byte first. */
    private RatioRecords packedRatios() {
        List<RatioRecords.Run> runs = RunTable.read(open(new ColumnReader(ratios, "runs"), 0));
        long[] pairs = new long[runs.stream().mapToInt(RatioRecords.Run::pairs).sum()];
        int idBits = RatioReader.idBits(size);
        int pairBytes = (2 * idBits + 7) / 8;
        ColumnReader blocks = new ColumnReader(ratios, "pairs");
        for (int document = 0, next = 0; next < pairs.length; document++) {
            for (ByteArrayDataInput in = open(blocks, document); !in.eof(); ) {
                long both = 0;
                for (int i = 0; i < pairBytes; i++) {
                    both |= Byte.toUnsignedLong(in.readByte()) << (Byte.SIZE * i);
                }
                pairs[next++] = RatioReader.unpack(both, idBits);
            }
        }
        int[] ranks = Arrays.stream(numbers("rank")).mapToInt(Math::toIntExact).toArray();
        return new RatioRecords(pairs, runs, numbers("analogies"), ranks);
    }

    private long[] numbers(String column) {
        return IntStream.range(0, size)
                .mapToLong(new ColumnReader(ratios, column)::number)
                .toArray();
    }

    private static ByteArrayDataInput open(ColumnReader column, int document) {
        BytesRef value = column.bytes(document);
        return new ByteArrayDataInput(value.bytes, value.offset, value.length);
    }
}
