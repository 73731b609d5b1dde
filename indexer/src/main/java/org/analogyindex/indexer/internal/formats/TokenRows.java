package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.TaggedWord;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.formats.TokenLayout.Ends;
import org.analogyindex.indexer.internal.formats.TokenLayout.Line;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of a file of one token a line, one row each: CoNLL-U, the other CoNLL formats, vertical files and taggers'
 * output. The first columns are the file's own, each with spaces between its words' values. The sentence's text follows,
 * then its id, and any translation such as {@code text_en}.
 */
public final class TokenRows implements RowSource {
    private static final String MISSING = "_";
    private static final String CLOSERS = ")]}”’»」』）";
    private static final Pattern ID_ATTRIBUTE = Pattern.compile("[\\s:]id=[\"']([^\"']*)");
    private static final int TRANSLATION_LIMIT = 100;

    private final LineReader lines;
    private final TokenLayout layout;
    private final int width;
    private final List<String> keys;

    /** The line that ended the last sentence by starting the next. */
    private @Nullable String held;

    public TokenRows(LineReader lines, TokenLayout layout) throws IOException {
        this.lines = lines;
        this.layout = layout;
        this.width = layout.fields().size();
        this.keys = new ArrayList<>(layout.fields());
        keys.add("text");
        if (!keys.contains("id")) {
            keys.add("id");
        }
        while (lines.number() < layout.headerLine()) {
            lines.next();
        }
    }

    @Override
    public List<String> keys() {
        return List.copyOf(keys);
    }

    @Override
    public ReadOptions resolve(ReadOptions options) {
        return options.column() == null ? options.withColumn(Integer.toString(width + 1)) : options;
    }

    @Override
    public int shownColumn(int column) {
        return Math.max(column, width);
    }

    @Override
    public String description() {
        return layout.isTreebank() ? "CoNLL-U" : "one token a line";
    }

    @Override
    public List<String> notes() {
        return layout.headerLine() == 0 ? List.of() : List.of("the header ends on line " + layout.headerLine());
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        Sentence sentence = new Sentence();
        for (String line; (line = held != null ? held : lines.next()) != null; ) {
            held = sentence.add(line) ? null : line;
            if (held != null) {
                break;
            }
        }
        return sentence.toRow();
    }

    private final class Sentence {
        private final Map<String, String> comments = new HashMap<>();
        private final List<List<String>> tokens = new ArrayList<>();
        /** The tokens that a vertical file's {@code <g/>} joins to the next. */
        private final BitSet glued = new BitSet();

        private @Nullable String problem;
        private long firstLine;
        private long size;
        private boolean afterBlank;
        private boolean afterFinalMark;
        private boolean inQuotes;
        private int lastNumber = -1;

        /** Takes the next line, or returns false if that lies past the sentence's end. */
        boolean add(String line) {
            Line kind = TokenLayout.kindOf(line, layout.separator(), layout.vertical(), layout.form() == 0);
            boolean started = !tokens.isEmpty() || problem != null;
            if (kind == Line.BLANK) {
                afterBlank = started;
                return true;
            }
            List<String> cells =
                    kind == Line.TOKEN ? TokenLayout.cells(line, layout.separator(), layout.vertical()) : List.of();
            boolean next = switch (kind) {
                case TOKEN -> startsAnother(cells);
                case COMMENT -> afterBlank || line.startsWith("# text =") || line.startsWith("# sent_id");
                default -> kind == Line.BORDER;
            };
            if (started && next) {
                return false;
            }
            if (kind == Line.TOKEN || kind == Line.COMMENT) {
                firstLine = firstLine == 0 ? lines.number() : firstLine;
                size += line.length();
            }
            if (size > LineReader.LIMIT) {
                throw lines.tooLong(firstLine, "put a blank line after each sentence");
            } else if (kind == Line.TOKEN) {
                addToken(cells);
            } else if (kind == Line.COMMENT) {
                addComment(line);
            } else if (line.strip().matches("<g ?/>") && started) {
                glued.set(Math.max(0, tokens.size() - 1));
            } else if (TokenLayout.SENTENCE_TAG.matcher(line.strip()).matches()) {
                Matcher id = ID_ATTRIBUTE.matcher(line);
                comments.put("id", id.find() ? id.group(1) : "");
            }
            return true;
        }

        private boolean startsAnother(List<String> cells) {
            int number = number(cells);
            if (number >= 0 && lastNumber >= 0) {
                // A stray blank line does not end a sentence whose words count on.
                return afterBlank
                        ? number != lastNumber + 1 || number == 0
                        : number <= Math.min(1, lastNumber)
                                && !cells.get(layout.counter()).contains(".");
            } else if (layout.sentence() >= 0 && !tokens.isEmpty() && cells.size() > layout.sentence()) {
                String name = cells.get(layout.sentence());
                return !name.isEmpty() && !name.equals(tokens.get(0).get(layout.sentence()));
            } else if (layout.ends() == Ends.FINAL_MARK) {
                return afterFinalMark && cells.size() > layout.form() && !closes(cells.get(layout.form()));
            }
            return afterBlank && layout.ends() == Ends.BLANK_LINE;
        }

        private boolean closes(String token) {
            return TokenLayout.isFinalMark(token)
                    || token.equals("''")
                    || (token.equals("\"") ? inQuotes : CLOSERS.contains(token));
        }

        private void addToken(List<String> cells) {
            // Where spaces part the cells, a token that holds one would shift them.
            boolean shifted = layout.separator() != '\t'
                    && !tokens.isEmpty()
                    && cells.size() != tokens.get(0).size();
            afterBlank = false;
            // Some formats have fewer columns in shorter sentences.
            int needed = layout.isTreebank() ? width : Math.min(width, layout.form() + 2);
            if (cells.size() < needed || shifted || (layout.counter() >= 0 && number(cells) < 0)) {
                problem = problem != null
                        ? problem
                        : "starts a sentence whose line " + lines.number() + " is not a word with "
                                + NumberText.count(width, "cell");
                return;
            }
            String form = cells.get(layout.form());
            afterFinalMark = TokenLayout.isFinalMark(form) || (afterFinalMark && closes(form));
            inQuotes ^= form.equals("\"");
            lastNumber = layout.counter() >= 0 && isWord(cells) ? number(cells) : lastNumber;
            tokens.add(
                    layout.vertical()
                            ? cells.stream().map(Markup::decodeEntities).toList()
                            : cells);
        }

        private void addComment(String line) {
            int equals = line.indexOf('=');
            String key = equals < 0 ? "" : Normalization.singleSpaced(line.substring(1, equals));
            comments.put(
                    key.equals("sent_id") ? "id" : key,
                    line.substring(equals + 1).strip());
            if (key.startsWith("text_") && !keys.contains(key) && keys.size() <= width + TRANSLATION_LIMIT) {
                keys.add(key);
            }
        }

        @Nullable
        TableRow toRow() {
            if (problem == null && tokens.isEmpty()) {
                return comments.containsKey("text")
                        ? new TableRow(firstLine, List.of(), "starts a sentence that has no words")
                        : null;
            } else if (problem != null) {
                return new TableRow(firstLine, List.of(), problem);
            }
            List<List<String>> words = tokens.stream().filter(this::isWord).toList();
            String[] cells = new String[keys.size()];
            Arrays.setAll(
                    cells,
                    i -> i < width && !keys.get(i).equals("id")
                            ? field(i, words)
                            : comments.getOrDefault(keys.get(i), ""));
            if (cells[width].isEmpty()) {
                cells[width] = surface();
            }
            return new TableRow(firstLine, Arrays.asList(cells), Map.of(), null, morphology(words));
        }

        /** The words' lemmas, parts of speech and features, or null if this is no treebank, or one that has none. */
        private @Nullable String morphology(List<List<String>> words) {
            int lemma = layout.fields().indexOf("lemma");
            int pos = layout.fields().indexOf("upos");
            int features = layout.fields().indexOf("feats");
            if (!layout.isTreebank()
                    || words.stream().allMatch(word -> isMissing(word, lemma) && isMissing(word, pos))) {
                return null;
            }
            StringBuilder lines = new StringBuilder();
            for (List<String> token : tokens) {
                String form = token.get(layout.form());
                String id = id(token);
                if (id.contains("-")) {
                    int parts = Integer.parseInt(id.substring(id.indexOf('-') + 1)) - number(token) + 1;
                    lines.append(new TaggedWord(form, "", Integer.toString(parts)).line())
                            .append('\n');
                } else if (isWord(token)) {
                    String tags = (isMissing(token, pos) ? "X" : token.get(pos))
                            + (isMissing(token, features) ? "" : "|" + token.get(features));
                    lines.append(new TaggedWord(form, isMissing(token, lemma) ? form : token.get(lemma), tags).line())
                            .append('\n');
                }
            }
            return lines.toString();
        }

        /** One field of each word, or nothing if no word has it. A word with no lemma stands for itself. */
        private String field(int field, List<List<String>> words) {
            if (words.stream().allMatch(word -> isMissing(word, field))) {
                return "";
            }
            boolean lemma = keys.get(field).equals("lemma");
            return words.stream()
                    .map(word -> isMissing(word, field) ? (lemma ? word.get(layout.form()) : MISSING) : word.get(field))
                    .collect(Collectors.joining(" "));
        }

        private boolean isMissing(List<String> word, int field) {
            return field < 0 || field >= word.size() || word.get(field).equals(MISSING);
        }

        /** The text that the tokens spell. A contraction such as {@code 3-4 du} stands in place of its words. */
        private String surface() {
            int misc = layout.fields().indexOf("misc");
            StringBuilder text = new StringBuilder();
            int covered = -1;
            for (int i = 0; i < tokens.size(); i++) {
                List<String> token = tokens.get(i);
                String id = id(token);
                if (id.contains("-")) {
                    covered = Integer.parseInt(id.substring(id.indexOf('-') + 1));
                } else if (!id.isEmpty() && (!isWord(token) || number(token) <= covered)) {
                    continue;
                }
                boolean joined = glued.get(i) || (misc >= 0 && token.get(misc).contains("SpaceAfter=No"));
                text.append(token.get(layout.form())).append(joined ? "" : " ");
            }
            return text.toString().strip();
        }

        /** Whether the line is neither a contraction nor a word that is only understood. */
        private boolean isWord(List<String> token) {
            return !id(token).contains("-") && !id(token).contains(".");
        }

        /** The number that the token's id starts with, or -1. */
        private int number(List<String> token) {
            Matcher id = TokenLayout.WORD_ID.matcher(id(token));
            return id.matches() ? Integer.parseInt(id.group(1)) : -1;
        }

        private String id(List<String> token) {
            return layout.counter() >= 0 && layout.counter() < token.size() ? token.get(layout.counter()) : "";
        }
    }
}
