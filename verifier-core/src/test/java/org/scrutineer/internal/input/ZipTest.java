package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.hash.HashFunction;

class ZipTest {
  // Offsets of fields in an entry of the central directory.
  private static final int FLAGS = 8;
  private static final int CRC = 16;
  private static final int SIZE = 24;

  private final Spool spool = new Spool();
  @TempDir private Path folder;

  @AfterEach
  void closeSpool() {
    spool.close();
  }

  private static byte[] zip(Charset names, byte[] content, String... entries) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes, names)) {
      for (String entry : entries) {
        out.putNextEntry(new ZipEntry(entry));
        out.write(entry.endsWith("/") ? new byte[0] : content);
      }
    }
    return bytes.toByteArray();
  }

  private static byte[] zip(String... entries) throws IOException {
    return zip(UTF_8, "content".getBytes(UTF_8), entries);
  }

  private static byte[] patched(byte[] zip, int field, int value) {
    int entry = new String(zip, ISO_8859_1).indexOf("PK\1\2");
    return ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + field, value).array();
  }

  private Folder open(byte[] zip) throws IOException {
    return Folder.around(Files.write(folder.resolve("a.zip"), zip))
        .file("a.zip")
        .search("a.zip", spool, 1)
        .orElseThrow();
  }

  private void assertRefused(byte[] zip, String cause) {
    assertThatThrownBy(() -> open(zip).file("a").bytes())
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining(cause);
  }

  @Test
  void foldersNeedNoEntriesAndBackslashesAreSlashes() throws IOException {
    Folder top = open(zip("x/y/a", "x\\b", "./x//c", "x/", "empty/", "__MACOSX/x/._b"));

    assertThat(top.folders()).extracting(Folder::name).containsExactly("empty", "x");
    assertThat(top.filesBelow(Names.ANY))
        .extracting(InputFile::name)
        .containsExactly("x/b", "x/c", "x/y/a");
    assertThat(top.folder("x").file("y/a").text()).isEqualTo("content");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "IBM437"})
  void accentsSurviveEitherEncodingOfNames(String charset) throws IOException {
    assertThat(open(zip(Charset.forName(charset), new byte[1], "élection")).files())
        .containsExactly("élection");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a", "x/../../a", "x/..", "/a", "\\a", "..\\a"})
  void aNameOutsideTheArchiveIsRefused(String name) throws IOException {
    assertRefused(zip(name), "points outside");
  }

  @ParameterizedTest
  @CsvSource({"a, A", "a, ./a", "x/a, x\\a", "x/a, x//a", "a, a/b", "a/b, a", "a/, a", "x/a, X/b"})
  void twoNamesForOnePlaceAreRefused(String one, String other) throws IOException {
    assertRefused(zip(one, other), "occurs twice");
  }

  @Test
  void namesThatOtherSystemsTakeForOneAreRefused() throws IOException {
    assertRefused(zip("\u00e9", "e\u0301"), "occurs twice");
    assertRefused(zip("x/a", "x/a. "), "occurs twice");
    assertRefused(zip("x/a", "x./a"), "occurs twice");
    assertRefused(zip("a", "a\0:Zone.Identifier"), "zero byte");
  }

  /** The entry "a", and one with a second name. */
  private static byte[] aliased(String name, String alias) throws IOException {
    byte[] text = alias.getBytes(UTF_8);
    ByteBuffer field = ByteBuffer.allocate(9 + text.length).order(ByteOrder.LITTLE_ENDIAN);
    field.putShort((short) 0x7075).putShort((short) (5 + text.length)).put((byte) 1).putInt(0);
    var entry = new ZipEntry(name);
    entry.setExtra(field.put(text).array());
    var bytes = new ByteArrayOutputStream();
    try (var out = new ZipOutputStream(bytes)) {
      out.putNextEntry(entry);
      out.putNextEntry(new ZipEntry("a"));
    }
    return bytes.toByteArray();
  }

  @Test
  void aSecondNameMayNotTakeThePlaceOfAnotherEntry() throws IOException {
    assertRefused(aliased("__MACOSX/x", "a"), "two different names");
    assertRefused(aliased("é", "A"), "occurs twice");
    assertRefused(aliased("x", "../x"), "points outside");
  }

  @ParameterizedTest
  @CsvSource({"b, b", "b_, bš", "x_/, xš/"})
  void anHonestSecondNameIsTaken(String name, String alias) throws IOException {
    assertThat(open(aliased(name, alias)).files()).contains("a");
  }

  @Test
  void aRepeatedEntryIsRefused() throws IOException {
    String bytes = new String(zip("first", "other"), ISO_8859_1);

    assertRefused(bytes.replace("other", "first").getBytes(ISO_8859_1), "occurs twice");
  }

  @Test
  void aBombIsRefusedBeforeItIsUnpacked() throws IOException {
    assertRefused(zip(UTF_8, new byte[8 << 20], "a", "b", "c"), "the unpacked size");
    assertRefused(patched(zip("a"), SIZE, Integer.MAX_VALUE), "the unpacked size");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 6, 8})
  void anEntryThatMisstatesItsSizeIsRefused(int size) throws IOException {
    assertRefused(patched(zip("a"), SIZE, size), "cannot read the zip");
  }

  @Test
  void anEntryThatWasDamagedIsRefused() throws IOException {
    assertRefused(patched(zip("a"), CRC, 1), "Checksum");
  }

  @Test
  void deepNestingEndsOnlyItsOwnFolder() throws IOException {
    Folder top = open(zip("x/".repeat(Limits.FOLDER_DEPTH + 1) + "a", "b"));

    assertThat(top.file("b").text()).isEqualTo("content");
    assertThat(top.withAllBelow().flatMap(folder -> folder.obstacles().stream()))
        .singleElement()
        .asString()
        .contains("the depth of folders");
  }

  @Test
  void whatIsEncryptedCutShortOrNoZipIsRefused() throws IOException {
    byte[] whole = zip("a");

    assertRefused(Arrays.copyOf(whole, whole.length - 10), "cannot read the zip");
    assertRefused(patched(whole, FLAGS, 1), "cannot read the zip");
    assertRefused(new byte[0], "cannot read the zip");
    assertRefused("no zip".getBytes(UTF_8), "cannot read the zip");
  }

  @Test
  void zipsInAZipShareItsAllowance() throws IOException {
    byte[] inner = zip(UTF_8, new byte[Limits.SMALL_FILE_BYTES * 2 / 3], "a");
    Folder top = open(zip(UTF_8, inner, "1.zip", "2.zip"));

    assertThat(top.file("1.zip").unpack(spool).has("a")).isTrue();
    assertThatThrownBy(() -> top.file("2.zip").unpack(spool))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("the unpacked size");
  }

  @Test
  void aZipInsideAZipIsFingerprintedAsOneFile() throws IOException {
    byte[] inner = zip("a");
    Folder top = open(zip(UTF_8, inner, "inner.zip"));

    InputFile file = top.file("inner.zip").unpack(spool).file("a");

    assertThat(file.name()).isEqualTo("inner.zip/a");
    assertThat(file.text()).isEqualTo("content");
    assertThat(top.filesRead())
        .containsOnlyKeys("inner.zip")
        .containsValue(HashFunction.SHA_256.hex(inner));
  }
}
