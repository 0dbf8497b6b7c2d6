package org.scrutineer.internal.cli.crosscheck;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Words;

/** The outcomes as the XML that CI servers take from JUnit. */
final class JunitReport {
  private JunitReport() {}

  static void write(List<Outcome> outcomes, Path file) {
    try (OutputStream out = Files.newOutputStream(file)) {
      XMLStreamWriter xml =
          XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", "scrutineer crosscheck");
      xml.writeAttribute("tests", "" + outcomes.size());
      xml.writeAttribute("failures", "" + outcomes.stream().filter(Outcome::disagrees).count());
      xml.writeAttribute("errors", "0");
      xml.writeAttribute(
          "skipped", "" + outcomes.stream().filter(o -> o.kind() == Outcome.Kind.SKIPPED).count());
      for (Outcome outcome : outcomes) {
        write(outcome, xml);
      }
      xml.writeEndDocument();
      xml.close();
    } catch (IOException | XMLStreamException e) {
      throw new Unverifiable("cannot write " + file, e);
    }
  }

  private static void write(Outcome outcome, XMLStreamWriter xml) throws XMLStreamException {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", PlainText.of(outcome.vector().format()));
    xml.writeAttribute("name", PlainText.of(outcome.vector().id()));
    if (outcome.disagrees()) {
      xml.writeStartElement("failure");
      xml.writeAttribute("type", Words.of(outcome.kind()));
      xml.writeAttribute("message", outcome.summary());
      xml.writeCharacters(String.join("\n", outcome.details()));
      xml.writeEndElement();
    } else if (outcome.kind() == Outcome.Kind.SKIPPED) {
      xml.writeEmptyElement("skipped");
    }
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }
}
