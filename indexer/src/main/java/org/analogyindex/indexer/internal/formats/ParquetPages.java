package org.analogyindex.indexer.internal.formats;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.Compression;
import org.analogyindex.indexer.internal.files.HeapBudget;
import org.apache.commons.compress.compressors.lz4.BlockLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.snappy.SnappyCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.UnsynchronizedByteArrayInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DataPageV2;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** The pages of one column of one Parquet row group, read and unpacked one at a time. */
final class ParquetPages implements PageReader {
    private static final int HEADER_LIMIT = 1 << 24;
    private static final int DICTIONARY_ENTRY_BYTES = 40;
    private static final int SNAPPY_WINDOW = 1 << 16;

    private final String file;
    private final FileChannel channel;
    private final ColumnMetaData column;
    private final HeapBudget budget;
    private long position;
    private long pageBytes;

    ParquetPages(String file, FileChannel channel, ColumnMetaData column, HeapBudget budget) {
        this.file = file;
        this.channel = channel;
        this.column = column;
        this.budget = budget;
        long dictionary = column.getDictionary_page_offset();
        long data = column.getData_page_offset();
        this.position = dictionary > 0 && dictionary < data ? dictionary : data;
    }

    @Override
    public long getTotalValueCount() {
        return column.getNum_values();
    }

    @Override
    public @Nullable DictionaryPage readDictionaryPage() {
        return Uncheck.get(this::nextDictionary);
    }

    @Override
    public DataPage readPage() {
        return Uncheck.get(this::nextPage);
    }

    private @Nullable DictionaryPage nextDictionary() throws IOException {
        long start = position;
        PageHeader header = readHeader();
        if (!header.isSetDictionary_page_header()) {
            position = start;
            return null;
        }
        DictionaryPageHeader page = header.getDictionary_page_header();
        budget.take(size(header) + (long) DICTIONARY_ENTRY_BYTES * Math.max(0, page.getNum_values()));
        return new DictionaryPage(
                unpack(header, readBody(header), 0), page.getNum_values(), encoding(page.getEncoding()));
    }

    private DataPage nextPage() throws IOException {
        PageHeader header = readHeader();
        budget.release(pageBytes);
        pageBytes = size(header);
        budget.take(pageBytes);
        byte[] body = readBody(header);
        if (header.isSetData_page_header()) {
            DataPageHeader page = header.getData_page_header();
            return new DataPageV1(
                    unpack(header, body, 0),
                    page.getNum_values(),
                    header.getUncompressed_page_size(),
                    null,
                    encoding(page.getRepetition_level_encoding()),
                    encoding(page.getDefinition_level_encoding()),
                    encoding(page.getEncoding()));
        }
        // In the second version the levels stand unpacked before the values.
        DataPageHeaderV2 page = header.getData_page_header_v2();
        int repetition = page.getRepetition_levels_byte_length();
        int levels = repetition + page.getDefinition_levels_byte_length();
        return DataPageV2.uncompressed(
                page.getNum_rows(),
                page.getNum_nulls(),
                page.getNum_values(),
                BytesInput.from(body, 0, repetition),
                BytesInput.from(body, repetition, levels - repetition),
                encoding(page.getEncoding()),
                page.isIs_compressed()
                        ? unpack(header, body, levels)
                        : BytesInput.from(body, levels, body.length - levels),
                null);
    }

    private static long size(PageHeader header) {
        return (long) Math.max(0, header.getCompressed_page_size()) + Math.max(0, header.getUncompressed_page_size());
    }

    private PageHeader readHeader() throws IOException {
        BoundedInputStream in = BoundedInputStream.builder()
                .setInputStream(new BufferedInputStream(Channels.newInputStream(channel.position(position))))
                .setMaxCount(HEADER_LIMIT)
                .get();
        PageHeader header = Util.readPageHeader(in);
        position += in.getCount();
        return header;
    }

    private byte[] readBody(PageHeader header) throws IOException {
        byte[] body = ParquetRows.read(channel, position, header.getCompressed_page_size());
        position += body.length;
        if (header.isSetCrc()) {
            CRC32 crc = new CRC32();
            crc.update(body);
            if ((int) crc.getValue() != header.getCrc()) {
                throw new BadInputException(file + " has a page that fails its checksum; fetch or write it again");
            }
        }
        return body;
    }

    /** Unpacks a page's body from that byte on. */
    private BytesInput unpack(PageHeader header, byte[] body, int from) throws IOException {
        if (from > body.length || from < 0) {
            throw new IOException("a page's levels lie outside it");
        }
        byte[] plain = new byte[header.getUncompressed_page_size() - from];
        if (plain.length > 0) {
            try (InputStream in = unpacked(UnsynchronizedByteArrayInputStream.builder()
                    .setByteArray(body)
                    .setOffset(from)
                    .get())) {
                IOUtils.readFully(in, plain);
            }
        }
        return BytesInput.from(plain);
    }

    private InputStream unpacked(InputStream packed) throws IOException {
        return switch (column.getCodec()) {
            case UNCOMPRESSED -> packed;
            case SNAPPY -> new SnappyCompressorInputStream(packed, SNAPPY_WINDOW);
            case GZIP -> Compression.GZIP.unpack(file, packed);
            case ZSTD -> Compression.ZSTD.unpack(file, packed);
            case LZ4_RAW -> new BlockLZ4CompressorInputStream(packed);
            default ->
                throw new BadInputException(
                        file + " is compressed with " + column.getCodec() + "; write it with snappy, zstd or gzip");
        };
    }

    private static Encoding encoding(org.apache.parquet.format.Encoding stored) {
        return Encoding.valueOf(stored.name());
    }
}
