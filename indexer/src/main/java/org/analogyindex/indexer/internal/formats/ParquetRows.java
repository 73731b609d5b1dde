package org.analogyindex.indexer.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.HeapBudget;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.tables.ListCells;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.apache.commons.io.IOUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a Parquet file. Its columns of strings and whole numbers are read, and one within a struct is named by its
 * path, as in {@code translation.en}. Lists of strings are {@link ListCells}, and all other columns come as empty cells.
 * A row's number stands for its line.
 *
 * <p>Parquet's own library decodes the footer and the values. Its file reader needs Hadoop and holds a whole row group in
 * memory, where {@link ParquetPages} holds one page of each column. The library parquet-floor 2.3 wraps that
 * reader, so it cannot read a file of 120 MB in a heap of 64 MB. It also drops lists of strings.
 */
public final class ParquetRows implements RowSource {
    private static final String TOO_LONG = "has a cell past the limit of 1,048,576 bytes";
    private static final int TAIL = 8;
    private static final int NESTING_LIMIT = 64;
    /** Roughly how much larger the footer is as objects than in the file. */
    private static final int FOOTER_GROWTH = 12;

    /** A leaf of the schema. It has a descriptor if it is read. */
    private record Column(String name, @Nullable ColumnDescriptor descriptor, boolean unsigned) {}

    /** A field's place in the schema: its name as a column, and how many fields down to it may be missing or repeated. */
    private record Place(String name, int depth, int optional, int repeated) {}

    private final String file;
    private final FileChannel channel;
    private final List<Column> columns = new ArrayList<>();
    private final Iterator<RowGroup> groups;
    private final HeapBudget budget;
    private final long footerSize;
    private final @Nullable ColumnReader[] readers;
    private long rowsLeftInGroup;
    private long number;
    /** Why the row that is being read is refused. */
    private @Nullable String problem;

    private ParquetRows(String file, FileChannel channel, HeapBudget budget) throws IOException {
        this.file = file;
        this.budget = budget;
        this.channel = channel;
        byte[] tail = read(channel, Math.max(0, channel.size() - TAIL), TAIL);
        int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (!new String(tail, ISO_8859_1).endsWith("PAR1") || length < 0 || length > channel.size() - TAIL) {
            throw new BadInputException(file + " is cut short, or encrypted; fetch or copy it again");
        }
        footerSize = (long) FOOTER_GROWTH * length;
        budget.take(footerSize);
        FileMetaData footer =
                Util.readFileMetaData(new ByteArrayInputStream(read(channel, channel.size() - TAIL - length, length)));
        // Old writers do not mark their strings. Where some are marked, the rest are pictures or sounds.
        boolean marksStrings = footer.getSchema().stream().anyMatch(ParquetRows::isString);
        Iterator<SchemaElement> schema = footer.getSchema().iterator();
        for (int children = schema.next().getNum_children(); children > 0; children--) {
            addColumns(schema, new Place("", 0, 0, 0), 0, marksStrings);
        }
        if (columns.stream().allMatch(column -> column.descriptor() == null)) {
            throw new BadInputException(file + " has no column of strings");
        }
        this.groups = footer.getRow_groups().iterator();
        this.readers = new ColumnReader[columns.size()];
    }

    public static RowSource open(String file, FileContent content) throws IOException {
        FileChannel channel = content.randomAccess();
        HeapBudget budget = new HeapBudget(file, "pages");
        try {
            return new ParquetRows(file, channel, budget);
        } catch (IOException | RuntimeException e) {
            budget.close();
            channel.close();
            throw damaged(file, e);
        }
    }

    /** So many bytes from that place in the file. */
    static byte[] read(FileChannel channel, long start, int length) throws IOException {
        return IOUtils.readFully(Channels.newInputStream(channel.position(start)), length);
    }

    /**
     * Adds the leaves of the schema's next field.
     *
     * @param unnamed how many levels from here down are only a list's wrapping, as in {@code tokens.list.element}
     */
    private void addColumns(Iterator<SchemaElement> schema, Place parent, int unnamed, boolean marksStrings) {
        SchemaElement field = schema.next();
        boolean repeated = field.getRepetition_type() == FieldRepetitionType.REPEATED;
        String name = unnamed > 0 ? parent.name() : (parent.depth() == 0 ? "" : parent.name() + ".") + field.getName();
        Place place = new Place(
                repeated ? name + ListCells.MARK : name,
                parent.depth() + 1,
                parent.optional() + (repeated || field.getRepetition_type() == FieldRepetitionType.OPTIONAL ? 1 : 0),
                parent.repeated() + (repeated ? 1 : 0));
        if (place.depth() > NESTING_LIMIT) {
            throw new BadInputException(file + " is past the limit of 64 levels of nesting");
        }
        int wrapping = field.getConverted_type() == ConvertedType.LIST
                ? 2
                : unnamed == 2 && field.getNum_children() == 1 ? 1 : 0;
        for (int children = field.getNum_children(); children > 0; children--) {
            addColumns(schema, place, wrapping, marksStrings);
        }
        if (field.getNum_children() == 0 && field.isSetType()) {
            PrimitiveTypeName type = typeOf(field, marksStrings);
            ColumnDescriptor descriptor = type == null || (place.repeated() > 0 && type != PrimitiveTypeName.BINARY)
                    ? null
                    : new ColumnDescriptor(
                            new String[] {name}, Types.optional(type).named(name), place.repeated(), place.optional());
            columns.add(new Column(
                    place.name(),
                    descriptor,
                    String.valueOf(field.getConverted_type()).startsWith("UINT_")));
        }
    }

    /** The type of a column that may hold a text or an id, and null for any other. */
    private static @Nullable PrimitiveTypeName typeOf(SchemaElement field, boolean marksStrings) {
        boolean unmarked = !field.isSetConverted_type() && !field.isSetLogicalType();
        if (field.getType() == Type.BYTE_ARRAY) {
            return isString(field) || (unmarked && !marksStrings) ? PrimitiveTypeName.BINARY : null;
        }
        boolean whole = unmarked || String.valueOf(field.getConverted_type()).contains("INT_");
        return whole && (field.getType() == Type.INT32 || field.getType() == Type.INT64)
                ? PrimitiveTypeName.valueOf(field.getType().name())
                : null;
    }

    private static boolean isString(SchemaElement field) {
        return field.getConverted_type() == ConvertedType.UTF8
                || field.getConverted_type() == ConvertedType.ENUM
                || (field.isSetLogicalType() && field.getLogicalType().isSetSTRING());
    }

    @Override
    public List<String> keys() {
        return columns.stream().map(Column::name).toList();
    }

    @Override
    public @Nullable TableRow next() {
        try {
            while (rowsLeftInGroup <= 0) {
                if (!groups.hasNext()) {
                    return null;
                }
                start(groups.next());
            }
            rowsLeftInGroup--;
            return readRow();
        } catch (RuntimeException e) {
            throw damaged(file, e);
        }
    }

    private void start(RowGroup group) {
        Arrays.fill(readers, null);
        budget.close();
        budget.take(footerSize);
        rowsLeftInGroup = group.getNum_rows();
        for (int i = 0; i < readers.length && rowsLeftInGroup > 0; i++) {
            ColumnDescriptor descriptor = columns.get(i).descriptor();
            if (descriptor != null) {
                ParquetPages pages = new ParquetPages(
                        file, channel, group.getColumns().get(i).getMeta_data(), budget);
                long surplus = pages.getTotalValueCount() - rowsLeftInGroup;
                if (surplus < 0 || (surplus > 0 && descriptor.getMaxRepetitionLevel() == 0)) {
                    throw new IllegalStateException("a column and its row group differ in length");
                }
                readers[i] = new ColumnReaderImpl(descriptor, pages, new PrimitiveConverter() {}, null);
            }
        }
    }

    private TableRow readRow() {
        problem = null;
        String[] cells = new String[readers.length];
        Map<Integer, List<String>> lists = new HashMap<>();
        for (int i = 0; i < cells.length; i++) {
            ColumnReader reader = readers[i];
            if (reader == null || reader.getDescriptor().getMaxRepetitionLevel() == 0) {
                cells[i] = reader == null ? "" : readValue(reader, columns.get(i));
            } else {
                List<String> texts = readLists(reader, columns.get(i));
                cells[i] = texts.isEmpty() ? "" : texts.get(0);
                lists.put(i, texts);
            }
        }
        return problem == null
                ? new TableRow(++number, Arrays.asList(cells), lists, null)
                : new TableRow(++number, List.of(), problem);
    }

    /** A value's repetition level is that of the list to which it adds an item, or 0 if it starts a row. */
    private List<String> readLists(ColumnReader reader, Column column) {
        List<String> texts = new ArrayList<>();
        List<String> items = new ArrayList<>();
        long size = 0;
        do {
            String item = readValue(reader, column);
            size += item.length() + 1;
            if (size > LineReader.LIMIT) {
                problem = TOO_LONG;
            } else {
                items.add(item);
            }
            if (reader.getCurrentRepetitionLevel() < reader.getDescriptor().getMaxRepetitionLevel()) {
                texts.addAll(ListCells.texts(column.name(), items));
                items.clear();
            }
        } while (reader.getCurrentRepetitionLevel() > 0);
        return texts;
    }

    /** A value is there when all the optional fields on its path are. */
    private String readValue(ColumnReader reader, Column column) {
        ColumnDescriptor descriptor = reader.getDescriptor();
        String value = "";
        if (reader.getCurrentDefinitionLevel() == descriptor.getMaxDefinitionLevel()) {
            value = switch (descriptor.getPrimitiveType().getPrimitiveTypeName()) {
                case INT32 ->
                    column.unsigned()
                            ? Integer.toUnsignedString(reader.getInteger())
                            : Integer.toString(reader.getInteger());
                case INT64 ->
                    column.unsigned() ? Long.toUnsignedString(reader.getLong()) : Long.toString(reader.getLong());
                default -> text(reader.getBinary());
            };
        }
        reader.consume();
        return value;
    }

    private String text(Binary bytes) {
        if (bytes.length() > LineReader.LIMIT) {
            problem = TOO_LONG;
            return "";
        }
        String text = bytes.toStringUsingUTF8();
        problem = isText(text, bytes) ? problem : "has a cell that is not UTF-8 text";
        return text;
    }

    /** A replacement character is either the text's own, or stands for bytes that did not fit. */
    private static boolean isText(String decoded, Binary bytes) {
        try {
            if (decoded.indexOf('\uFFFD') >= 0) {
                UTF_8.newDecoder().decode(bytes.toByteBuffer());
            }
            return decoded.indexOf(0) < 0;
        } catch (CharacterCodingException e) {
            return false;
        }
    }

    /** The library tells of a damaged file by exceptions of many kinds. */
    private static AnalogyException damaged(String file, Exception fault) {
        if (fault instanceof AnalogyException known) {
            return known;
        }
        return new BadInputException(file + " is not a sound Parquet file; fetch or write it again", fault);
    }

    @Override
    public void close() throws IOException {
        budget.close();
        channel.close();
    }
}
