package org.analogyindex.indexer.internal.formats;

import static javax.xml.stream.XMLStreamConstants.END_DOCUMENT;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.function.UnaryOperator;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.BoundedText;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Walks the elements of an XML document that is a long list of records. A DTD is passed over, so nothing is ever fetched
 * and no entity of the file's own is expanded. Each record is bounded by {@link BoundedText}.
 */
final class XmlCursor {
    private static final int NESTING_LIMIT = 64;

    private final String file;
    private final BoundedText text;
    private final XMLStreamReader xml;
    private final int recordDepth;
    private int depth;

    /** {@code recordDepth} is how deep a record's element lies, counting the root as 1. */
    XmlCursor(String file, InputStream bytes, Charset encoding, int recordDepth) throws IOException {
        this(file, bytes, encoding, recordDepth, text -> text);
    }

    /** The same, with a filter that the text passes before it is parsed. */
    XmlCursor(String file, InputStream bytes, Charset encoding, int recordDepth, UnaryOperator<Reader> filter)
            throws IOException {
        this.file = file;
        this.text = new BoundedText(file, bytes, encoding);
        this.recordDepth = recordDepth;
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // The JDK counts each "&amp;" against these two, which a large and harmless file would pass.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        try {
            this.xml = factory.createXMLStreamReader(filter.apply(text));
        } catch (XMLStreamException e) {
            throw malformed(file, e);
        }
    }

    /** Moves to the next element of that name, at any depth. Returns false at the end of the document. */
    boolean find(String name) throws IOException {
        while (nextWithin(0)) {
            if (name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next element inside the one at that depth. Returns false at that one's end. */
    boolean nextWithin(int outerDepth) throws IOException {
        for (int event; (event = advance()) != END_DOCUMENT && depth >= outerDepth; ) {
            if (event == START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    /** The text inside this element. Moves to the element's end. */
    String text() throws IOException {
        return text(() -> "");
    }

    /** The same, where {@code inner} is called at each element within. It may read that one, and give a text in its place. */
    String text(IOSupplier<String> inner) throws IOException {
        StringBuilder content = new StringBuilder();
        for (int outer = depth; advance() != END_ELEMENT || depth >= outer; ) {
            if (xml.isCharacters()) {
                content.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (xml.isStartElement()) {
                content.append(inner.get());
            }
        }
        return content.toString();
    }

    /** Moves to the end of this element. */
    void skip() throws IOException {
        int outer = depth;
        while (depth >= outer) {
            advance();
        }
    }

    /** This element's name, without any prefix. */
    String name() {
        return xml.getLocalName();
    }

    /** The value of this element's attribute of that name, under any prefix. */
    @Nullable
    String attribute(String name) {
        return xml.getAttributeValue(null, name);
    }

    int depth() {
        return depth;
    }

    long line() {
        return xml.getLocation().getLineNumber();
    }

    private int advance() throws IOException {
        try {
            if (depth < recordDepth) {
                text.startRecord();
            }
            int event = xml.hasNext() ? xml.next() : END_DOCUMENT;
            depth += event == START_ELEMENT ? 1 : event == END_ELEMENT ? -1 : 0;
            if (depth > NESTING_LIMIT) {
                throw new BadInputException(file + ": line " + line() + " is past the limit of 64 levels of nesting");
            }
            return event;
        } catch (XMLStreamException e) {
            throw malformed(file, e);
        }
    }

    private static BadInputException malformed(String file, XMLStreamException fault) throws IOException {
        if (fault.getNestedException() instanceof IOException cause) {
            throw cause;
        }
        String place = fault.getLocation() == null
                ? ""
                : " at line " + fault.getLocation().getLineNumber();
        String reason = String.valueOf(fault.getMessage()).replaceFirst("(?s).*?Message: ", "");
        return new BadInputException(
                file + " is not well-formed XML" + place + ": "
                        + reason.lines().findFirst().orElse(""),
                fault);
    }
}
