package org.scrutineer.internal.format.swisspost;

import java.util.List;
import java.util.Map;
import javax.xml.crypto.MarshalException;
import javax.xml.crypto.dsig.CanonicalizationMethod;
import javax.xml.crypto.dsig.DigestMethod;
import javax.xml.crypto.dsig.Transform;
import javax.xml.crypto.dsig.XMLSignature;
import javax.xml.crypto.dsig.XMLSignatureException;
import javax.xml.crypto.dsig.XMLSignatureFactory;
import javax.xml.crypto.dsig.dom.DOMValidateContext;
import javax.xml.namespace.QName;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Xml;

/**
 * The enveloped signature of an XML file. The JDK sees it only if it has the one permitted shape,
 * so it follows no other reference.
 */
final class XmlSignature {
  private static final QName SIGNATURE = new QName(XMLSignature.XMLNS, "Signature");

  /** An element of the signature, with exactly these attributes and children. */
  private record Shape(String name, Map<String, String> attributes, List<Shape> children) {
    static Shape of(String name, Shape... children) {
      return new Shape(name, Map.of(), List.of(children));
    }

    static Shape algorithm(String name, String uri) {
      return new Shape(name, Map.of("Algorithm", uri), List.of());
    }

    void require(Xml element) {
      List<Xml> found = element.require(new QName(XMLSignature.XMLNS, name)).children();
      if (!element.attributes().equals(attributes)) {
        throw element.malformed(
            attributes.isEmpty()
                ? "expected no attribute"
                : "expected only the attribute " + attributes);
      } else if (found.size() != children.size()) {
        throw element.malformed(
            "expected exactly the elements " + children.stream().map(Shape::name).toList());
      } else if (!name.endsWith("Value") && !element.ownText().isEmpty()) {
        throw element.malformed("expected no text");
      }
      for (int i = 0; i < found.size(); i++) {
        children.get(i).require(found.get(i));
      }
    }
  }

  private static final Shape SHAPE =
      Shape.of(
          "Signature",
          Shape.of(
              "SignedInfo",
              Shape.algorithm("CanonicalizationMethod", CanonicalizationMethod.EXCLUSIVE),
              Shape.algorithm("SignatureMethod", "http://www.w3.org/2007/05/xmldsig-more#rsa-pss"),
              new Shape(
                  "Reference",
                  Map.of("URI", ""),
                  List.of(
                      Shape.of("Transforms", Shape.algorithm("Transform", Transform.ENVELOPED)),
                      Shape.algorithm("DigestMethod", DigestMethod.SHA256),
                      Shape.of("DigestValue")))),
          Shape.of("SignatureValue"));

  private XmlSignature() {}

  /**
   * Throws {@link Malformed} unless the last child of the holder is the document's one signature,
   * and this signer's.
   */
  static void require(Xml root, Xml holder, Certificates trusted, String signer) {
    int count = root.countBelow(SIGNATURE);
    List<Xml> children = holder.children();
    if (count != 1 || children.isEmpty()) {
      throw holder.malformed(
          count == 0
              ? "the file has no signature"
              : "expected the file's only signature as the last element here");
    }
    Xml signature = children.get(children.size() - 1);
    SHAPE.require(signature);
    var context = new DOMValidateContext(trusted.keyOf(signer), signature.dom());
    context.setProperty("org.jcp.xml.dsig.secureValidation", true);
    try {
      if (!XMLSignatureFactory.getInstance("DOM")
          .unmarshalXMLSignature(context)
          .validate(context)) {
        throw new Malformed(root.file(), Certificates.notBy(signer));
      }
    } catch (MarshalException | XMLSignatureException | IllegalArgumentException e) {
      // The JDK answers bad base64 with the last of these.
      throw signature.malformed(
          "a value in it is malformed, or the document has no canonical form");
    }
  }
}
