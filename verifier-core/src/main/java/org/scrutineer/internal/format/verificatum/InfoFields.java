package org.scrutineer.internal.format.verificatum;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The texts of the direct children of {@code <protocol>}, each at most once, and its parties. */
final class InfoFields extends DefaultHandler {
  private static final List<String> VERSIONS = List.of("3.0.3", "3.0.4", "3.1.0");
  private static final Set<String> FIELDS =
      Set.of(
          ("version sid name descr nopart statdist bullboard thres pgroup keywidth vbitlen"
                  + " vbitlenro ebitlen ebitlenro prg rohash corr width maxciph")
              .split(" ", -1));

  private final String file;
  private final Map<String, String> texts = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private @Nullable Locator locator;
  private boolean inParty;
  private int depth;
  private int parties;

  private InfoFields(String file) {
    this.file = file;
  }

  static InfoFields read(InputFile file) {
    var fields = new InfoFields(file.name());
    byte[] bytes = file.bytes();
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.newSAXParser().parse(new ByteArrayInputStream(bytes), fields);
    } catch (SAXParseException e) {
      String problem = String.valueOf(e.getMessage());
      throw new Malformed(
          file.name(),
          "line "
              + e.getLineNumber()
              + ": "
              + (problem.contains("DOCTYPE") ? "a DOCTYPE is not allowed" : problem));
    } catch (SAXException | IOException e) {
      throw new Malformed(file.name(), "not XML: " + e.getMessage());
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
    return fields;
  }

  int parties() {
    return parties;
  }

  boolean has(String field) {
    return texts.containsKey(field);
  }

  /** Verbatim. */
  String text(String field) {
    String value = texts.get(field);
    if (value == null) {
      throw new Malformed(file, "<" + field + "> is missing");
    }
    return value;
  }

  int number(String field, int least, int most) {
    return Decimal.parse(text(field).strip(), least, most, file, "<" + field + ">");
  }

  @Override
  public void setDocumentLocator(Locator documentLocator) {
    locator = documentLocator;
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes)
      throws SAXException {
    depth++;
    text.setLength(0);
    if (depth == 2) {
      inParty = name.equals("party");
      parties += inParty ? 1 : 0;
    }
    boolean expected =
        switch (depth) {
          case 1 -> name.equals("protocol");
          case 2 -> inParty || (FIELDS.contains(name) && !has(name));
          case 3 -> inParty;
          default -> false;
        };
    if (!expected) {
      throw new SAXParseException(
          "the element " + Quote.of(name) + " is unknown here, or repeated", locator);
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    if (depth-- == 2 && !inParty) {
      texts.put(name, text.toString());
      if (name.equals("version")) {
        requireKnown(text(name).strip());
      }
    }
  }

  /** At once, because another version may go on with fields that would be malformed in ours. */
  private void requireKnown(String version) {
    if (!VERSIONS.contains(version)) {
      throw new Unverifiable(
          file
              + ": version "
              + Quote.of(version)
              + " is not one of "
              + String.join(", ", VERSIONS));
    }
  }
}
