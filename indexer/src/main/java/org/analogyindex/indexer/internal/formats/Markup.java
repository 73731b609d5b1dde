package org.analogyindex.indexer.internal.formats;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.indexer.internal.files.FileContent;
import org.jsoup.parser.Parser;

/**
 * Tells XML and HTML from sentences by a file's start. A corpus line may well begin with a tag, as in {@code <s>},
 * {@code <unk>}, {@code <2fr>} or {@code <i>}, so a first tag alone proves nothing.
 */
public final class Markup {
    private static final Pattern PROLOGUE = Pattern.compile("(?i)<(\\?xml|!doctype|!--|html[\\s>])");
    private static final Pattern TAG = Pattern.compile("<([A-Za-z][\\w:.-]*)(\\s[^<>]*)?>");
    private static final Pattern ENCODING =
            Pattern.compile("<\\?xml[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)[\"']");
    private static final Pattern ENTITY = Pattern.compile("&(?:amp;)?(#?\\w{1,32};)");
    private static final Set<String> WITHIN_SENTENCES = Set.of("s", "i", "b", "u", "em", "font");
    private static final int CLOSING_TAGS = 10;

    private Markup() {}

    /** Whether the text says that it is markup. */
    public static boolean isDeclared(String start) {
        return PROLOGUE.matcher(start).lookingAt();
    }

    /** Whether the text opens with an element that is closed later, or that holds many others. */
    public static boolean isLikely(String start) {
        Matcher tag = TAG.matcher(start);
        if (!tag.lookingAt()
                || (tag.group(2) == null
                        && WITHIN_SENTENCES.contains(tag.group(1).toLowerCase(Locale.ROOT)))) {
            return false;
        }
        return start.contains("</" + tag.group(1) + ">")
                || (start.substring(tag.end()).stripLeading().startsWith("<")
                        && start.split("</|/>", CLOSING_TAGS + 1).length > CLOSING_TAGS);
    }

    /** The name of the first element, or nothing. */
    public static String root(String start) {
        Matcher tag = TAG.matcher(start.replaceAll("(?s)<!--.*?(-->|\\z)", ""));
        return tag.find() ? tag.group(1) : "";
    }

    /** The text with HTML's character references decoded, also those that were escaped twice. */
    static String decodeEntities(String text) {
        return text.indexOf('&') < 0
                ? text
                : ENTITY.matcher(text).replaceAll(entity -> {
                    String decoded = Parser.unescapeEntities("&" + entity.group(1), true);
                    boolean character = decoded.codePoints()
                            .noneMatch(c -> c == 0 || c == 0xFFFD || Character.getType(c) == Character.SURROGATE);
                    return Matcher.quoteReplacement(character ? decoded : entity.group());
                });
    }

    /** The encoding that an XML file names, if it is one in which that name could be read, or else the one given. */
    static Charset declaredEncoding(FileContent content, Charset given) throws IOException {
        Matcher declared = ENCODING.matcher(content.peek(200));
        boolean usable = declared.lookingAt()
                && Charset.isSupported(declared.group(1))
                && !declared.group(1).toUpperCase(Locale.ROOT).startsWith("UTF");
        return usable ? Charset.forName(declared.group(1)) : given;
    }
}
