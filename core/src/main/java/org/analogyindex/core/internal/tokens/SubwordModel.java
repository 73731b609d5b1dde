package org.analogyindex.core.internal.tokens;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.WireFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.scheme.Scheme;
import org.apache.lucene.util.IOConsumer;

/**
 * What we write to a SentencePiece {@code .model} file, and what we need to know of one. The file is a protocol buffer,
 * whose field numbers are those of SentencePiece's {@code sentencepiece_model.proto}.
 *
 * @param vocabulary the number of entries, those reserved for {@code <unk>}, {@code <s>} and the like included
 * @param pieces the entries that text can be cut into
 * @param plainText whether the model takes text as it is, but for a {@link #WORD_START} before each word
 */
public record SubwordModel(Scheme scheme, int vocabulary, List<Piece> pieces, boolean plainText) {
    /** Stands for a space, and for the start of the sentence. */
    public static final char WORD_START = '▁';

    /** The entries that a model of ours reserves. */
    public static final List<String> RESERVED = List.of("<unk>", "<s>", "</s>");

    /**
     * Unigram scores that are multiples of this add up without rounding, as floats, over the longest sentence. A tie
     * between two ways to cut a word then falls the same way wherever the word stands.
     */
    public static final float SCORE_STEP = 1f / 128;

    /** A piece and its score: under unigram the log of its probability, and under BPE minus the rank of its merge. */
    public record Piece(String text, float score) {}

    // Fields of the model, a piece, the trainer's settings and the normaliser's settings; then two enumerations.
    private static final int PIECE = 1, TRAINER = 2, NORMALIZER = 3;
    private static final int TEXT = 1, SCORE = 2, KIND = 3;
    private static final int TYPE = 3, SIZE = 4, SPACE_AS_SUFFIX = 24;
    private static final int NAME = 1, CHARACTER_MAP = 2, DUMMY_PREFIX = 3, ESCAPE_SPACES = 5;
    private static final int UNIGRAM = 1, BPE = 2;
    private static final int NORMAL = 1, UNKNOWN = 2, CONTROL = 3;

    public SubwordModel {
        pieces = List.copyOf(pieces);
    }

    /** The file of a model with the reserved entries and then these pieces, which normalises nothing. */
    public static byte[] write(Scheme scheme, List<Piece> pieces) {
        return message(model -> {
            for (int id = 0; id < RESERVED.size(); id++) {
                model.writeByteArray(PIECE, entry(new Piece(RESERVED.get(id), 0), id == 0 ? UNKNOWN : CONTROL));
            }
            for (Piece piece : pieces) {
                model.writeByteArray(PIECE, entry(piece, NORMAL));
            }
            model.writeByteArray(TRAINER, message(trainer -> {
                trainer.writeEnum(TYPE, scheme == Scheme.BPE ? BPE : UNIGRAM);
                trainer.writeInt32(SIZE, RESERVED.size() + pieces.size());
            }));
            model.writeByteArray(NORMALIZER, message(normalizer -> normalizer.writeString(NAME, "identity")));
        });
    }

    private static byte[] entry(Piece piece, int kind) {
        return message(out -> {
            out.writeString(TEXT, piece.text());
            out.writeFloat(SCORE, piece.score());
            out.writeEnum(KIND, kind);
        });
    }

    private static byte[] message(IOConsumer<CodedOutputStream> fields) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            CodedOutputStream out = CodedOutputStream.newInstance(bytes, 128);
            fields.accept(out);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /**
     * Reads a model file, ours or another trainer's.
     *
     * @throws BadInputException if it is not a whole BPE or unigram model
     */
    public static SubwordModel read(byte[] file) {
        try {
            return new Reader().read(CodedInputStream.newInstance(file));
        } catch (IOException e) {
            throw new BadInputException(
                    "the model is not a whole SentencePiece model: give the .model file that spm_train wrote", e);
        }
    }

    private static final class Reader {
        private final List<Piece> pieces = new ArrayList<>();
        private int entries;
        private int type = UNIGRAM;
        private boolean hasTrainer;
        private boolean plainText = true;

        SubwordModel read(CodedInputStream in) throws IOException {
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                switch (WireFormat.getTagFieldNumber(tag)) {
                    case PIECE -> readPiece(CodedInputStream.newInstance(in.readByteArray()));
                    case TRAINER -> readTrainer(CodedInputStream.newInstance(in.readByteArray()));
                    case NORMALIZER -> readNormalizer(CodedInputStream.newInstance(in.readByteArray()));
                    default -> in.skipField(tag);
                }
            }
            if (pieces.isEmpty() || !hasTrainer) {
                throw new IOException("it lacks pieces or settings");
            }
            if (type != BPE && type != UNIGRAM) {
                throw new BadInputException(
                        "model",
                        "the model cuts text into whole words or single characters",
                        Hint.of("use %s space or char, which need no model", Hint.option("scheme")));
            }
            return new SubwordModel(type == BPE ? Scheme.BPE : Scheme.UNIGRAM, entries, pieces, plainText);
        }

        private void readPiece(CodedInputStream in) throws IOException {
            String text = "";
            float score = 0;
            int kind = NORMAL;
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                switch (WireFormat.getTagFieldNumber(tag)) {
                    case TEXT -> text = in.readString();
                    case SCORE -> score = in.readFloat();
                    case KIND -> kind = in.readEnum();
                    default -> in.skipField(tag);
                }
            }
            entries++;
            if (kind != UNKNOWN && kind != CONTROL) {
                pieces.add(new Piece(text, score));
                plainText &= kind == NORMAL;
            }
        }

        private void readTrainer(CodedInputStream in) throws IOException {
            hasTrainer = true;
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                switch (WireFormat.getTagFieldNumber(tag)) {
                    case TYPE -> type = in.readEnum();
                    case SPACE_AS_SUFFIX -> plainText &= !in.readBool();
                    default -> in.skipField(tag);
                }
            }
        }

        private void readNormalizer(CodedInputStream in) throws IOException {
            for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
                switch (WireFormat.getTagFieldNumber(tag)) {
                    case CHARACTER_MAP -> plainText &= in.readByteArray().length == 0;
                    case DUMMY_PREFIX, ESCAPE_SPACES -> plainText &= in.readBool();
                    default -> in.skipField(tag);
                }
            }
        }
    }

    /** Whether the pieces of a sentence are sure to be those of its words, each encoded alone. */
    boolean encodesWordByWord() {
        for (Piece piece : pieces) {
            if (piece.text().lastIndexOf(WORD_START) > 0
                    || (scheme == Scheme.UNIGRAM && piece.score() % SCORE_STEP != 0)) {
                return false;
            }
        }
        return plainText;
    }
}
