package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of a CoNLL-U treebank, one row each. The first columns are the format's own: the sentence's id, and then
 * each field of its words with spaces between them. Its text follows, and any translation such as {@code text_en}.
 */
public final class ConlluRows implements RowSource {
    private static final List<String> STANDARD_FIELDS =
            List.of("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc");
    private static final String FIELDS_COMMENT = "# global.columns =";
    private static final String MISSING = "_";
    private static final Pattern WORD_ID = Pattern.compile("\\d{1,9}([-.]\\d{1,9})?");
    private static final int TRANSLATION_LIMIT = 100;

    private final LineReader lines;
    private final List<String> fields;
    private final List<String> keys;
    private final int form;

    public ConlluRows(LineReader lines) {
        this.lines = lines;
        String first = lines.head().get(0);
        this.fields = first.startsWith(FIELDS_COMMENT)
                ? List.of(first.substring(FIELDS_COMMENT.length())
                        .strip()
                        .toLowerCase(Locale.ROOT)
                        .split("\\s+", -1))
                : STANDARD_FIELDS;
        this.form = fields.indexOf("form");
        if (form < 0 || !fields.get(0).equals("id")) {
            throw lines.fault(1, "should list the column ID first, and the column FORM");
        }
        this.keys = new ArrayList<>(fields);
        keys.add("text");
    }

    /** Whether the first lines are a treebank's: ten cells for each word, counted from 1 in each sentence. */
    public static boolean fits(LineReader lines) {
        boolean marked = FileNames.extension(lines.file()).equals(".conllu");
        int words = 0;
        for (String line : lines.head()) {
            if (line.startsWith(FIELDS_COMMENT)) {
                return true;
            } else if (line.startsWith("#") || line.isBlank()) {
                marked |= line.startsWith("# sent_id") || line.startsWith("# text");
                if (words > 0) {
                    break;
                }
            } else {
                String[] cells = line.split("\t", -1);
                boolean word = cells.length > 1 && WORD_ID.matcher(cells[0]).matches();
                if (marked || !word || cells.length != STANDARD_FIELDS.size() || !cells[6].matches("_|\\d+")) {
                    return marked && word;
                }
                words++;
            }
        }
        return words > 0 && lines.head().stream().anyMatch(line -> line.contains("\t_\t"));
    }

    @Override
    public List<String> keys() {
        return List.copyOf(keys);
    }

    @Override
    public ReadOptions resolve(ReadOptions options) {
        return options.column() == null ? options.withColumn("text") : options;
    }

    @Override
    public int shownColumn(int column) {
        return Math.max(column, fields.size());
    }

    @Override
    public String description() {
        return "CoNLL-U";
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        Map<String, String> comments = new HashMap<>();
        List<String[]> tokens = new ArrayList<>();
        String problem = null;
        long first = 0;
        long size = 0;
        for (String line; (line = lines.next()) != null; ) {
            if (line.isBlank()) {
                if (tokens.isEmpty() && problem == null) {
                    continue;
                }
                break;
            }
            first = first == 0 ? lines.number() : first;
            size += line.length();
            if (size > LineReader.LIMIT) {
                throw lines.tooLong(first, "put a blank line after each sentence");
            }
            String[] cells = line.split("\t", -1);
            if (startsAnother(line, cells[0], tokens)) {
                throw lines.fault(lines.number(), "starts a sentence with no blank line before it; add one");
            } else if (line.startsWith("#")) {
                readComment(line, comments);
            } else if (cells.length >= fields.size()
                    && WORD_ID.matcher(cells[0]).matches()) {
                tokens.add(cells);
            } else if (problem == null) {
                problem = "starts a sentence whose line " + lines.number() + " is not a word with " + fields.size()
                        + " cells";
            }
        }
        if (problem == null && tokens.isEmpty()) {
            problem = comments.containsKey("text") ? "starts a sentence that has no words" : null;
        }
        return problem != null
                ? new TableRow(first, List.of(), problem)
                : tokens.isEmpty() ? null : new TableRow(first, cells(comments, tokens));
    }

    private static boolean startsAnother(String line, String id, List<String[]> tokens) {
        return !tokens.isEmpty()
                && (line.startsWith("# text =") || (id.equals("1") && isWord(tokens.get(tokens.size() - 1))));
    }

    private void readComment(String line, Map<String, String> comments) {
        int equals = line.indexOf('=');
        String key = equals < 0 ? "" : line.substring(1, equals).strip();
        comments.put(
                key.equals("sent_id") ? "id" : key, line.substring(equals + 1).strip());
        if (key.startsWith("text_") && !keys.contains(key) && keys.size() <= fields.size() + TRANSLATION_LIMIT) {
            keys.add(key);
        }
    }

    private List<String> cells(Map<String, String> comments, List<String[]> tokens) {
        List<String[]> words = tokens.stream().filter(ConlluRows::isWord).toList();
        String[] cells = new String[keys.size()];
        Arrays.setAll(
                cells, i -> i > 0 && i < fields.size() ? field(i, words) : comments.getOrDefault(keys.get(i), ""));
        if (cells[fields.size()].isEmpty()) {
            cells[fields.size()] = surface(tokens);
        }
        return Arrays.asList(cells);
    }

    /** One field of each word, or nothing if no word has it. A word with no lemma stands for itself. */
    private String field(int field, List<String[]> words) {
        if (words.stream().allMatch(word -> word[field].equals(MISSING))) {
            return "";
        }
        int fallback = fields.get(field).equals("lemma") ? form : field;
        return words.stream()
                .map(word -> word[word[field].equals(MISSING) ? fallback : field])
                .collect(Collectors.joining(" "));
    }

    /** The text that the tokens spell. A contraction such as {@code 3-4 du} stands in place of its words. */
    private String surface(List<String[]> tokens) {
        int misc = fields.indexOf("misc");
        StringBuilder text = new StringBuilder();
        int covered = 0;
        for (String[] token : tokens) {
            int dash = token[0].indexOf('-');
            if (dash > 0 || (isWord(token) && Integer.parseInt(token[0]) > covered)) {
                covered = Integer.parseInt(token[0].substring(dash + 1));
                text.append(token[form]).append(misc >= 0 && token[misc].contains("SpaceAfter=No") ? "" : " ");
            }
        }
        return text.toString().strip();
    }

    /** Whether the line is neither a contraction nor a word that is only understood, such as {@code 8.1}. */
    private static boolean isWord(String[] token) {
        return token[0].indexOf('-') < 0 && token[0].indexOf('.') < 0;
    }
}
