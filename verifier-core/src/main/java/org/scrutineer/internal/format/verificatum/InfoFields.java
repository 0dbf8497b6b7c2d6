package org.scrutineer.internal.format.verificatum;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.input.XmlRules;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The texts of the direct children of {@code <protocol>}, each at most once, and its parties. */
public final class InfoFields extends DefaultHandler {
  /** The versions that are read, and the fields that only they have. */
  private record Dialect(List<String> versions, Set<String> fields) {}

  private static final Dialect CURRENT =
      new Dialect(
          List.of("3.0.3", "3.0.4", "3.1.0"),
          Set.of("bullboard", "keywidth", "ebitlen", "ebitlenro"));
  private static final Dialect FORK =
      new Dialect(List.of("0.1"), Set.of("inter", "cbitlen", "cbitlenro"));
  static final List<String> HASHED = List.of("prg", "pgroup", "rohash");
  private static final Set<String> FIELDS =
      Set.of(
          "version sid name descr nopart statdist thres pgroup vbitlen vbitlenro prg rohash corr width maxciph"
              .split(" ", -1));

  private final Dialect dialect;
  private final String file;
  private final String sha256;
  private final Map<String, String> texts = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private @Nullable Locator locator;
  private boolean inParty;
  private int depth;
  private final List<String> parties = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private @Nullable SAXParseException unexpected;

  private InfoFields(Dialect dialect, String file, String sha256) {
    this.dialect = dialect;
    this.sha256 = sha256;
    this.file = file;
  }

  static InfoFields read(InputFile file) {
    return read(file, CURRENT);
  }

  static InfoFields readFork(InputFile file) {
    return read(file, FORK);
  }

  private static InfoFields read(InputFile file, Dialect dialect) {
    byte[] bytes = file.bytes();
    var fields = new InfoFields(dialect, file.name(), file.sha256());
    try {
      XmlRules.parser(false).parse(new ByteArrayInputStream(bytes), fields);
      fields.requireAllExpected();
    } catch (SAXParseException e) {
      throw XmlRules.refusal(file.name(), "line " + e.getLineNumber(), e);
    } catch (SAXException | IOException e) {
      throw new Malformed(file.name(), "not XML: " + e.getMessage());
    }
    return fields;
  }

  /** Their names, of which any may be empty. */
  List<String> parties() {
    return List.copyOf(parties);
  }

  /** The text of party l's signature key, which may be empty. */
  String keyOf(int l) {
    return keys.get(l - 1);
  }

  public String file() {
    return file;
  }

  public String sha256() {
    return sha256;
  }

  public boolean has(String field) {
    return texts.containsKey(field);
  }

  /** Verbatim if it is hashed, and otherwise less the white space around it. */
  public String text(String field) {
    String value = texts.get(field);
    if (value == null) {
      throw new Malformed(file, "<" + field + "> is missing");
    }
    return value;
  }

  int number(String field, int least, int most) {
    return Decimal.parse(text(field), least, most, file, "<" + field + ">");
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
      if (inParty) {
        parties.add("");
        keys.add("");
      }
    }
    boolean expected =
        switch (depth) {
          case 1 -> name.equals("protocol");
          case 2 -> inParty || (isField(name) && !has(name));
          case 3 -> inParty;
          default -> false;
        };
    if (!expected && unexpected == null) {
      unexpected =
          new SAXParseException(
              "the element " + Quote.of(name) + " is unknown here, or repeated", locator);
    }
    // Until the version is known, it may be another, which has other elements.
    if (has("version")) {
      requireAllExpected();
    }
  }

  private boolean isField(String name) {
    return FIELDS.contains(name) || dialect.fields.contains(name);
  }

  private void requireAllExpected() throws SAXParseException {
    if (unexpected != null) {
      throw unexpected;
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    text.append(characters, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    if (depth == 3 && inParty && name.equals("name")) {
      parties.set(parties.size() - 1, text.toString().strip());
    }
    if (depth == 3 && inParty && name.equals("pkey")) {
      keys.set(keys.size() - 1, text.toString());
    }
    if (depth-- == 2 && isField(name)) {
      texts.put(name, HASHED.contains(name) ? text.toString() : text.toString().strip());
      if (name.equals("version")) {
        requireKnown(text(name));
      }
    }
  }

  /** At once, because another version may go on with fields that would be malformed in ours. */
  private void requireKnown(String version) {
    if (!dialect.versions.contains(version)) {
      throw new Unverifiable(
          file
              + ": version "
              + Quote.of(version)
              + " is not one of "
              + String.join(", ", dialect.versions));
    }
  }
}
