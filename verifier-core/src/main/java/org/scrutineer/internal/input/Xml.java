package org.scrutineer.internal.input;

import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Text;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An element of an XML file that is held whole. Asking it for what it lacks throws {@link
 * Malformed}.
 */
public final class Xml {

  private static final int HEAD_BYTES = 1 << 16;
  private static final Pattern SPACES = Pattern.compile("[ \\t\\r\\n]+");

  private final String file;
  private final Element element;

  private Xml(String file, Element element) {
    this.file = file;
    this.element = element;
  }

  /** The root. A document is for one thread. */
  public static Xml read(InputFile file) {
    return new Xml(
        file.name(),
        file.read(bytes -> parse(file.name(), new DocumentMeter(bytes, file.name())))
            .getDocumentElement());
  }

  private static Document parse(String file, InputStream bytes) throws IOException {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature(XmlRules.NO_DOCTYPE, true);
      factory.setFeature("http://apache.org/xml/features/dom/defer-node-expansion", false);
      XmlRules.LIMITS.forEach(factory::setAttribute);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(bytes);
    } catch (SAXParseException e) {
      throw XmlRules.refusal(
          file, "line " + e.getLineNumber() + ", column " + e.getColumnNumber(), e);
    } catch (SAXException | CharConversionException | UnsupportedEncodingException e) {
      throw new Malformed(file, "not XML: " + e.getMessage());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The name of the root, if the file begins as XML. This is only a look. */
  public static Optional<QName> rootOf(InputFile file) {
    List<QName> root = new ArrayList<>();
    var handler =
        new DefaultHandler() {
          @Override
          public void startElement(String uri, String localName, String name, Attributes all)
              throws SAXException {
            root.add(new QName(uri, localName));
            throw new SAXException("the root is enough");
          }
        };
    try {
      SAXParser parser = XmlRules.parser(true);
      // The head is short anyway, and a limit would let a stray file hide what it is.
      parser.setProperty("jdk.xml.elementAttributeLimit", "0");
      parser.parse(
          new ByteArrayInputStream(file.unlogged().read(bytes -> bytes.readNBytes(HEAD_BYTES))),
          handler);
    } catch (SAXException | IOException | Malformed | Unverifiable ended) {
      return root.stream().findFirst();
    }
    return Optional.empty();
  }

  /** Turns each run of XML's white space into one space, and drops it at both ends. */
  public static String token(String text) {
    String spaced = SPACES.matcher(text).replaceAll(" ");
    int from = spaced.startsWith(" ") ? 1 : 0;
    return spaced.substring(from, Math.max(from, spaced.length() - (spaced.endsWith(" ") ? 1 : 0)));
  }

  public String file() {
    return file;
  }

  /** For the JDK's check of a signature. */
  public Element dom() {
    return element;
  }

  public QName name() {
    return new QName(element.getNamespaceURI(), element.getLocalName());
  }

  /** Such as {@code /a/b[2]/c}. */
  public String path() {
    if (!(element.getParentNode() instanceof Element above)) {
      return "/" + element.getLocalName();
    }
    var parent = new Xml(file, above);
    List<Element> alike =
        parent.children().stream()
            .filter(child -> child.name().equals(name()))
            .map(Xml::dom)
            .toList();
    return parent.path()
        + "/"
        + element.getLocalName()
        + (alike.size() == 1 ? "" : "[" + (alike.indexOf(element) + 1) + "]");
  }

  /** A complaint about this element, to be thrown. */
  public Malformed malformed(String problem) {
    return new Malformed(file, path() + ": " + problem);
  }

  public Xml require(QName expected) {
    if (!name().equals(expected)) {
      throw malformed(
          "expected the element " + expected + ", found " + Quote.of(name().toString()));
    }
    return this;
  }

  public List<Xml> children() {
    List<Xml> children = new ArrayList<>();
    for (var node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child) {
        children.add(new Xml(file, child));
      }
    }
    return children;
  }

  /**
   * The children that have one of these names in this element's namespace, in the order of the
   * file.
   */
  public List<Xml> all(String... names) {
    return children().stream()
        .filter(
            child ->
                List.of(names).contains(child.element.getLocalName())
                    && Objects.equals(child.element.getNamespaceURI(), element.getNamespaceURI()))
        .toList();
  }

  /** A child that may be absent, and not be repeated. */
  public Optional<Xml> find(String name) {
    List<Xml> found = all(name);
    if (found.size() > 1) {
      throw malformed("the element " + Quote.of(name) + " occurs " + found.size() + " times");
    }
    return found.stream().findFirst();
  }

  public Xml get(String name) {
    return find(name).orElseThrow(() -> malformed("the element " + Quote.of(name) + " is missing"));
  }

  /** How many elements below this one, at any depth, have this name. */
  public int countBelow(QName name) {
    return element.getElementsByTagNameNS(name.getNamespaceURI(), name.getLocalPart()).getLength();
  }

  /** By name, less the declarations of namespaces. */
  public Map<String, String> attributes() {
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; element.hasAttributes() && i < element.getAttributes().getLength(); i++) {
      var attribute = element.getAttributes().item(i);
      if (!XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(attribute.getNamespaceURI())) {
        attributes.put(attribute.getNodeName(), attribute.getNodeValue());
      }
    }
    return attributes;
  }

  /**
   * The {@link #token} of all the text directly in this element. A comment can split it, and is not
   * signed.
   */
  public String ownText() {
    var text = new StringBuilder();
    for (var node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Text part) {
        text.append(part.getData());
      }
    }
    return token(text.toString());
  }

  /** The same for an element that holds a value. */
  public String text() {
    if (!children().isEmpty()) {
      throw malformed("expected text, found an element");
    }
    return ownText();
  }

  /** Not negative. */
  public int integer() {
    if (!text().matches("\\+?0*[0-9]{1,9}")) {
      throw malformed("expected a number of at most nine digits");
    }
    return Integer.parseInt(text());
  }

  public boolean bool() {
    if (!text().matches("true|false|1|0")) {
      throw malformed("expected true or false");
    }
    return text().matches("true|1");
  }
}
