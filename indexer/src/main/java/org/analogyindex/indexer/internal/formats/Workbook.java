package org.analogyindex.indexer.internal.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.HeapBudget;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;
import org.jspecify.annotations.Nullable;

/**
 * An {@code .xlsx} file: a zip of XML parts. One part lists the sheets, one says which part holds each, and one holds the
 * texts that the cells refer to by number. Only those texts are kept in memory.
 *
 * <p>The library fastexcel-reader is not used. Its version 0.20.2 compares no checksum, fails on a date in ISO form, and
 * bounds no cell, so that a file of 100 KB fills a heap of 64 MB.
 */
public final class Workbook implements Closeable {
    private static final long PART_LIMIT = 2L << 30;
    private static final int STRING_OVERHEAD = 48;
    private static final Set<String> HIDDEN = Set.of("hidden", "veryHidden");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final String file;
    private final ZipFile zip;
    private final HeapBudget budget;
    private final Map<String, String> partsBySheet = new LinkedHashMap<>();
    private final List<String> visibleSheets = new ArrayList<>();
    private final List<String> strings = new ArrayList<>();

    private Workbook(String file, FileChannel channel, HeapBudget budget) throws IOException {
        this.file = file;
        this.budget = budget;
        try {
            this.zip = ZipFile.builder().setSeekableByteChannel(channel).get();
        } catch (IOException e) {
            throw new BadInputException(file + " is damaged or cut short; save or copy it again", e);
        }
    }

    /** The rows of the sheet of that name, or else of the only one that is visible and not empty. */
    public static RowSource open(String file, FileContent content, @Nullable String wanted) throws IOException {
        FileChannel channel = content.randomAccess();
        HeapBudget budget = new HeapBudget(file, "texts");
        try {
            Workbook book = new Workbook(file, channel, budget);
            book.readContents();
            return book.rows(book.choose(wanted));
        } catch (IOException | RuntimeException e) {
            budget.close();
            channel.close();
            throw e;
        }
    }

    /** The text that cells refer to by this number, or null if there is none. */
    @Nullable
    String sharedString(int number) {
        return number >= 0 && number < strings.size() ? strings.get(number) : null;
    }

    /** The text of the string element that the cursor is on: all of its runs, without their phonetic guides. */
    static String readString(XmlCursor xml) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
            if (xml.name().equals("rPh")) {
                xml.skip();
            } else if (xml.name().equals("t")) {
                text.append(xml.text());
            }
        }
        return unescape(text.toString());
    }

    /** Excel writes a character that XML cannot hold as its number: a carriage return is {@code _x000D_}. */
    static String unescape(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(escape ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    private void readContents() throws IOException {
        if (zip.getEntry("xl/workbook.xml") == null) {
            throw Unpacker.officeDocument(file);
        }
        Map<String, String> partsById = new HashMap<>();
        for (XmlCursor links = part("xl/_rels/workbook.xml.rels", 2); links.find("Relationship"); ) {
            String target = Objects.requireNonNullElse(links.attribute("Target"), "");
            String part = target.startsWith("/") ? target.substring(1) : "xl/" + target;
            String id = String.valueOf(links.attribute("Id"));
            budget.take(2L * (STRING_OVERHEAD + id.length() + part.length()));
            partsById.put(id, part);
            if (String.valueOf(links.attribute("Type")).endsWith("/sharedStrings") && zip.getEntry(part) != null) {
                for (XmlCursor shared = part(part, 2); shared.find("si"); ) {
                    String text = readString(shared);
                    budget.take(STRING_OVERHEAD + 2L * text.length());
                    strings.add(text);
                }
            }
        }
        for (XmlCursor sheets = part("xl/workbook.xml", 3); sheets.find("sheet"); ) {
            String name = String.valueOf(sheets.attribute("name"));
            String part = partsById.get(sheets.attribute("id"));
            budget.take(2L * (STRING_OVERHEAD + name.length()));
            if (part != null
                    && partsBySheet.putIfAbsent(name, part) == null
                    && !HIDDEN.contains(String.valueOf(sheets.attribute("state")))) {
                visibleSheets.add(name);
            }
        }
    }

    private String choose(@Nullable String wanted) throws IOException {
        if (wanted != null && partsBySheet.containsKey(wanted)) {
            return wanted;
        }
        List<String> filled = new ArrayList<>();
        for (String sheet : visibleSheets) {
            if (visibleSheets.size() == 1 || !rows(sheet).isEmpty()) {
                filled.add(sheet);
            }
        }
        if (filled.isEmpty()) {
            throw new BadInputException(file + " has no sheet with anything on it");
        } else if (wanted != null || filled.size() > 1) {
            throw Unpacker.choosePart(file, "sheets", wanted, filled);
        }
        return filled.get(0);
    }

    private SheetRows rows(String sheet) throws IOException {
        return new SheetRows(file, this, part(Objects.requireNonNull(partsBySheet.get(sheet)), 3));
    }

    private XmlCursor part(String name, int recordDepth) throws IOException {
        ZipArchiveEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("its part " + MessageExcerpts.quote(name) + " is missing");
        } else if (entry.getSize() > PART_LIMIT) {
            throw new BadInputException(file + " is past the limit of 2 GiB for a sheet, unpacked; save it as CSV");
        }
        // The checksum is compared at the declared size, so a part that claims to be smaller than it is fails there.
        InputStream checked = ChecksumInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .setCountThreshold(Math.max(1, entry.getSize()))
                .get();
        return new XmlCursor(file + "/" + name, checked, UTF_8, recordDepth);
    }

    @Override
    public void close() throws IOException {
        budget.close();
        zip.close();
    }
}
