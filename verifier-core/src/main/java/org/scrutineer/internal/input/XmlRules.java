package org.scrutineer.internal.input;

import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;

/** The limits under which all XML is parsed, and the words for what breaks them. */
public final class XmlRules {
  /**
   * The defaults differ between JDKs. Without a DOCTYPE no entity expands, so those need no limit.
   */
  static final Map<String, String> LIMITS =
      Map.of(
          "jdk.xml.maxElementDepth",
          "64",
          "jdk.xml.elementAttributeLimit",
          "200",
          "jdk.xml.maxXMLNameLimit",
          "1000",
          "jdk.xml.entityExpansionLimit",
          "0",
          "jdk.xml.entityReplacementLimit",
          "0",
          "jdk.xml.maxGeneralEntitySizeLimit",
          "0",
          "jdk.xml.totalEntitySizeLimit",
          "0");

  static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

  /** How the JDK's parser begins the message of a limit, in every language. */
  private static final String LIMIT_CODE = "JAXP0001";

  private XmlRules() {}

  public static SAXParser parser(boolean withNamespaces) throws SAXException {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
      factory.setNamespaceAware(withNamespaces);
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature(NO_DOCTYPE, true);
      SAXParser parser = factory.newSAXParser();
      for (Map.Entry<String, String> limit : LIMITS.entrySet()) {
        parser.setProperty(limit.getKey(), limit.getValue());
      }
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The obstacle or the finding that the parser's complaint stands for, at this place. */
  public static RuntimeException refusal(String file, String place, SAXParseException e) {
    String problem = String.valueOf(e.getMessage());
    return problem.startsWith(LIMIT_CODE)
        ? new Unverifiable(
            file
                + ": line "
                + e.getLineNumber()
                + " is past a limit of XML: 64 levels, 200 attributes, or names of 1000 characters")
        : new Malformed(
            file,
            place + ": " + (problem.contains("DOCTYPE") ? "a DOCTYPE is not allowed" : problem));
  }
}
