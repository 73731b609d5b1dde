import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Prints distinct sentences from a trigram model of a tokenised corpus, as a stand-in for a larger corpus of its kind.
 *
 * <pre>java bench/VariedText.java CORPUS LINES</pre>
 *
 * Each token follows the two before it as often as it does in the corpus. A model knows no new words, and real text keeps
 * bringing them. So a word that the corpus has at most {@value #RARE} times takes a made-up ending, with as many endings
 * in use as makes those words grow with the square root of the text. Any first lines are a smaller corpus of the same kind.
 */
public class VariedText {
    private static final int RARE = 20;
    private static final String END = "\n";

    private record Context(String beforeLast, String last) {}

    public static void main(String[] args) throws IOException {
        List<String> corpus = Files.readAllLines(Path.of(args[0]));
        Map<Context, List<String>> followers = new HashMap<>();
        Map<String, Integer> counts = new HashMap<>();
        for (String line : corpus) {
            Context context = new Context(END, END);
            for (String token : (line + " " + END).split(" ")) {
                followers.computeIfAbsent(context, unused -> new ArrayList<>()).add(token.intern());
                counts.merge(token, 1, Integer::sum);
                context = new Context(context.last, token.intern());
            }
        }
        SplittableRandom random = new SplittableRandom(1);
        Set<String> printed = new HashSet<>();
        try (PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8)) {
            for (int lines = Integer.parseInt(args[1]); printed.size() < lines; ) {
                double endings = Math.sqrt(1 + (double) printed.size() / corpus.size());
                List<String> words = new ArrayList<>();
                for (Context context = new Context(END, END); ; ) {
                    List<String> choices = followers.get(context);
                    String token = choices.get(random.nextInt(choices.size()));
                    if (token.equals(END)) {
                        break;
                    }
                    int ending = counts.get(token) <= RARE ? (int) random.nextDouble(endings) : 0;
                    words.add(ending == 0 ? token : token + "q" + (char) ('a' + ending));
                    context = new Context(context.last, token);
                }
                String sentence = String.join(" ", words);
                if (printed.add(sentence)) {
                    out.println(sentence);
                }
            }
        }
    }
}
