package org.scrutineer.internal.input;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.xml.namespace.QName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XmlTest {
  @Test
  void manyAttributesDoNotHideARoot(@TempDir Path folder) throws IOException {
    String attributes = IntStream.range(0, 300).mapToObj(i -> " a" + i + "='x'").collect(joining());
    Files.writeString(folder.resolve("a.xml"), "<delivery xmlns='urn:x'" + attributes + "/>");
    InputFile file = Folder.onDisk(folder).file("a.xml");

    assertThat(Xml.rootOf(file)).contains(new QName("urn:x", "delivery"));
    assertThatThrownBy(() -> Xml.read(file)).isInstanceOf(Unverifiable.class);
  }
}
