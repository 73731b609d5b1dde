package org.analogyindex.solver.internal.meaning;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.jspecify.annotations.Nullable;

/**
 * Princeton's WordNet 3.1, read from its own files, which wndb(5) and senseidx(5) describe. The index is sorted and a
 * pointer is a position in a file, so only the lines that a question needs are parsed. Thread-safe.
 */
final class WordNet {
    private static final String FOLDER = "net/sf/extjwnl/data/wordnet/wn31/";

    /** The part of speech for each digit that starts a sense key. The last is that of satellite adjectives. */
    private static final String POS_OF_DIGIT = " nvara";

    private static final Map<Character, String> DATA_FILES =
            Map.of('n', "data.noun", 'v', "data.verb", 'a', "data.adj", 'r', "data.adv");

    private final Map<String, String> files = new ConcurrentHashMap<>();
    private final Map<String, List<Sense>> sensesOf = new ConcurrentHashMap<>();
    private final Map<Address, Synset> synsets = new ConcurrentHashMap<>();
    private final Map<Address, Set<Address>> kindsOf = new ConcurrentHashMap<>();
    private @Nullable Map<Address, List<Address>> pertaining;

    /** Where a synset's line starts, in the file of its part of speech. */
    record Address(char pos, int offset) {}

    /** It leads from one word to another, each counted from 1 in its synset. If both are 0 it holds for all their words. */
    record Pointer(String symbol, Address target, int fromWord, int toWord) {}

    /**
     * Words of one meaning.
     *
     * @param topic one of 45 broad classes, such as persons or acts
     * @param satellite whether it is an adjective that has opposites only through a similar one
     */
    record Synset(
            Address address,
            int topic,
            boolean satellite,
            List<String> words,
            List<Pointer> pointers,
            String definition) {
        char pos() {
            return address.pos;
        }

        /** The place of a word, counted from 1, or 0 if the synset lacks it. */
        int placeOf(String word) {
            for (int i = 0; i < words.size(); i++) {
                if (words.get(i).equalsIgnoreCase(word)) {
                    return i + 1;
                }
            }
            return 0;
        }

        boolean isName() {
            return Character.isUpperCase(words.get(0).charAt(0));
        }
    }

    /** One meaning of a word, with its uses in a tagged corpus and its share of the word's uses. Names and common words are counted apart. */
    record Sense(Synset synset, double uses, double share) {}

    /** The meanings of a word, which must be in lower case. */
    List<Sense> senses(String word) {
        // Nothing is kept of an unknown word, so the map cannot outgrow WordNet.
        return Objects.requireNonNullElse(sensesOf.computeIfAbsent(word, this::readSenses), List.of());
    }

    private @Nullable List<Sense> readSenses(String word) {
        String index = file("index.sense");
        String key = word + "%";
        List<Sense> counted = new ArrayList<>();
        double[] totals = new double[2];
        for (int at = firstLineFrom(index, key); index.startsWith(key, at); at = index.indexOf('\n', at) + 1) {
            List<String> fields = LanguageData.wordsOf(index.substring(at, index.indexOf('\n', at)));
            char pos = POS_OF_DIGIT.charAt(index.charAt(at + key.length()) - '0');
            Synset synset = synset(new Address(pos, Integer.parseInt(fields.get(1))));
            // Most senses were never counted in a text, but the usual ones still come first.
            double uses = Integer.parseInt(fields.get(3)) + 1.0 / Integer.parseInt(fields.get(2));
            counted.add(new Sense(synset, uses, 0));
            totals[synset.isName() ? 1 : 0] += uses;
        }
        counted.replaceAll(
                sense -> new Sense(sense.synset, sense.uses, sense.uses / totals[sense.synset.isName() ? 1 : 0]));
        return counted.isEmpty() ? null : List.copyOf(counted);
    }

    /** The start of the first line that does not sort before the key. */
    private static int firstLineFrom(String sorted, String key) {
        int low = 0;
        int high = sorted.length();
        while (low < high) {
            int start = sorted.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
            int end = sorted.indexOf('\n', start);
            if (sorted.substring(start, end).compareTo(key) < 0) {
                low = end + 1;
            } else {
                high = start;
            }
        }
        return low;
    }

    Synset synset(Address address) {
        return synsets.computeIfAbsent(address, this::parse);
    }

    /** The synsets that the pointers with a symbol lead to. */
    List<Synset> follow(Synset synset, String symbol) {
        List<Synset> found = new ArrayList<>();
        for (Pointer pointer : synset.pointers) {
            if (pointer.symbol.equals(symbol)) {
                found.add(synset(pointer.target));
            }
        }
        return found;
    }

    /** All that a thing is a kind or an instance of: for Lisbon a capital, a port, a city, a place and so on. */
    Set<Address> kinds(Synset synset) {
        return kindsOf.computeIfAbsent(synset.address, key -> {
            Set<Address> kinds = new HashSet<>();
            addKinds(synset, kinds);
            return Set.copyOf(kinds);
        });
    }

    private void addKinds(Synset synset, Set<Address> kinds) {
        for (Pointer pointer : synset.pointers) {
            if (pointer.symbol.startsWith("@") && kinds.add(pointer.target)) {
                addKinds(synset(pointer.target), kinds);
            }
        }
    }

    /** The adjectives and adverbs that pertain to a synset. The files have these pointers in the other direction only. */
    synchronized List<Address> pertainingTo(Address target) {
        if (pertaining == null) {
            pertaining = new HashMap<>();
            for (char pos : new char[] {'a', 'r'}) {
                String data = data(pos);
                for (int at = data.indexOf('\\'); at >= 0; at = data.indexOf('\\', at + 1)) {
                    Address to = new Address(data.charAt(at + 11), Integer.parseInt(data, at + 2, at + 10, 10));
                    pertaining
                            .computeIfAbsent(to, key -> new ArrayList<>())
                            .add(new Address(pos, data.lastIndexOf('\n', at) + 1));
                }
            }
        }
        return pertaining.getOrDefault(target, List.of()).stream().distinct().toList();
    }

    private Synset parse(Address address) {
        String data = data(address.pos);
        int bar = data.indexOf('|', address.offset);
        List<String> fields = LanguageData.wordsOf(data.substring(address.offset, bar));
        List<String> words = new ArrayList<>();
        int at = 4;
        for (int left = Integer.parseInt(fields.get(3), 16); left > 0; left--, at += 2) {
            String word = fields.get(at);
            words.add(word.endsWith(")") ? word.substring(0, word.lastIndexOf('(')) : word); // As in "afraid(p)".
        }
        List<Pointer> pointers = new ArrayList<>();
        for (int left = Integer.parseInt(fields.get(at++)); left > 0; left--, at += 4) {
            Address target = new Address(fields.get(at + 2).charAt(0), Integer.parseInt(fields.get(at + 1)));
            int places = Integer.parseInt(fields.get(at + 3), 16);
            pointers.add(new Pointer(fields.get(at), target, places >> 8, places & 0xff));
        }
        String gloss = data.substring(bar + 1, data.indexOf('\n', bar));
        String definition = gloss.split("\"", 2)[0]; // Examples follow, in quotes.
        return new Synset(
                address, Integer.parseInt(fields.get(1)), fields.get(2).equals("s"), words, pointers, definition);
    }

    private String data(char pos) {
        return file(Objects.requireNonNull(DATA_FILES.get(pos)));
    }

    private String file(String name) {
        return files.computeIfAbsent(name, key -> new String(LanguageData.resource(FOLDER + key), ISO_8859_1));
    }
}
