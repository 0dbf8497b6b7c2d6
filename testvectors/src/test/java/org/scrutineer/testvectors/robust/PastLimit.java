package org.scrutineer.testvectors.robust;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.testvectors.CommittedCase;

/** For each limit, an input that is just past it, and what the refusal says. */
enum PastLimit {
  JSON_DEPTH("nesting depth"),
  JSON_DIGITS("Number value length"),
  JSON_NAME("Name length"),
  JSON_STRING("String value length"),
  JSON_VALUES("the number of values held at once"),
  JSON_CHARACTERS("the length of text held at once"),
  JSON_MEMBERS("the number of members"),
  JSON_NAMES("the length of all long names"),
  SMALL_FILE("the size in bytes"),
  MODULUS("the modulus's length in bits"),
  WIDTH("width times key width"),
  ROWS("the number of elements"),
  PARTIES("the number of auditors and mixers"),
  POSTS("the number of posts"),
  POSTED_BYTES("the size of the posts"),
  CELLS("the number of cells"),
  FIGURES("the number of places and figures"),
  FOLDER_DEPTH("the depth of folders"),
  ZIP_INFLATION("the unpacked size"),
  ZIP_DEPTH("the depth of archives within archives");

  private static final int MEBI = 1 << 20;

  final String refusal;

  PastLimit(String refusal) {
    this.refusal = refusal;
  }

  /** Fills an empty folder, and returns the path to verify. */
  Path writeTo(Path folder) throws IOException {
    return switch (this) {
      case JSON_DEPTH -> constants(folder, "[", 1, i -> "[".repeat(Limits.JSON_DEPTH), "");
      case JSON_DIGITS -> constants(folder, "1", Limits.JSON_DIGITS, i -> "0", "");
      case JSON_NAME -> constants(folder, "{\"a", Limits.JSON_NAME_BYTES, i -> "a", "\":0}");
      case JSON_STRING -> constants(folder, "\"a", 32, i -> "a".repeat(MEBI), "\"");
      // Objects of one member take the most memory for their number.
      case JSON_VALUES ->
          constants(
              folder,
              "[",
              Limits.JSON_VALUES / 8,
              i -> "{\"a\":".repeat(8) + "0" + "}".repeat(8) + ",",
              "0]");
      case JSON_CHARACTERS -> constants(folder, "[", 33, i -> quoted("a".repeat(MEBI)) + ",", "0]");
      case JSON_MEMBERS -> shuffle(folder, Limits.JSON_VALUES, "");
      case JSON_NAMES -> shuffle(folder, Limits.JSON_LONG_NAMES / 1000, "a".repeat(1000));
      case SMALL_FILE -> lengthened(folder, "protInfo.xml", Limits.SMALL_FILE_BYTES + 1L);
      case MODULUS -> modulus(folder);
      case WIDTH -> CommittedCase.copy("verificatum/width-past-limit", folder);
      case ROWS -> rows(folder);
      case PARTIES -> parties(folder);
      case POSTS -> posts(folder, 8_000, "");
      case POSTED_BYTES -> posts(folder, 41, "a".repeat(MEBI));
      case CELLS -> ivxv(folder, "out-4/TEST-bb-4.json", "districts", 501, "{\"q\":[]}");
      case FIGURES -> ivxv(folder, "decout/TEST.question-1.tally", "byparish", 301, "{\"c\":0}");
      case FOLDER_DEPTH -> {
        Files.createDirectories(folder.resolve("a/".repeat(Limits.FOLDER_DEPTH + 1)));
        yield folder;
      }
      case ZIP_INFLATION -> bomb(folder.resolve("bomb.zip"));
      case ZIP_DEPTH -> CommittedCase.copy("ivxv/zips-too-deep", folder);
    };
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }

  private static void write(
      Path file, String head, int count, IntFunction<String> part, String tail) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(head);
      for (int i = 0; i < count; i++) {
        out.write(part.apply(i));
      }
      out.write(tail);
    }
  }

  /** A file that is held whole. */
  private static Path constants(
      Path folder, String head, int count, IntFunction<String> part, String tail)
      throws IOException {
    write(
        CommittedCase.copy("egk/one-ballot", folder).resolve("constants.json"),
        head,
        count,
        part,
        tail);
    return folder;
  }

  /** A file whose unknown members are passed over. */
  private static Path shuffle(Path folder, int members, String suffix) throws IOException {
    write(
        folder.resolve("shuffle.json"), "{", members, i -> quoted(i + suffix) + ":0,", "\"a\":0}");
    return folder;
  }

  /** A sparse file, where the disk has such. */
  private static Path lengthened(Path folder, String name, long size) throws IOException {
    CommittedCase.copy("verificatum/one-ballot", folder);
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(size);
    }
    return folder;
  }

  private static Path rows(Path folder) throws IOException {
    String name = "nizkp/default/Ciphertexts.bt";
    lengthened(folder, name, 6L * Limits.ROWS);
    try (var file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.seek(6); // The count in the header of the first column.
      file.writeInt(Limits.ROWS + 1);
    }
    return folder;
  }

  private static Path modulus(Path folder) throws IOException {
    String p = leaf(BigInteger.ONE.shiftLeft(Limits.MODULUS_BITS).toByteArray());
    String name = leaf("com.verificatum.arithm.ModPGroup".getBytes(StandardCharsets.US_ASCII));
    String group = "0000000002" + name + "0000000004" + p + p + p + leaf(new byte[4]);
    Copies.editText(
        CommittedCase.copy("verificatum/one-ballot", folder).resolve("protInfo.xml"),
        text -> text.replaceFirst("<pgroup>[^<]*", "<pgroup>" + group));
    return folder;
  }

  private static String leaf(byte[] bytes) {
    var hex = HexFormat.of();
    return "01" + hex.toHexDigits(bytes.length) + hex.formatHex(bytes);
  }

  private static Path parties(Path folder) throws IOException {
    Copies.editJson(
        CommittedCase.copy("tripwire/mlkem768", folder).resolve("board.json"),
        board -> {
          for (int i = 0; i < 999; i++) {
            byte[] key = ByteBuffer.allocate(1952).putInt(i).array();
            board
                .withArray("/setup/mixers")
                .addObject()
                .put("name", "m" + i)
                .put("verificationKey", key);
          }
        });
    return folder;
  }

  /** Well-formed posts after the end of the board. */
  private static Path posts(Path folder, int count, String author) throws IOException {
    Path board = CommittedCase.copy("tripwire/mlkem768", folder).resolve("board.json");
    String honest = Files.readString(board);
    String post =
        ",{\"kind\":\"coins\",\"seed\":\"\",\"signature\":\"\",\"author\":" + quoted(author) + "}";
    write(board, honest.substring(0, honest.lastIndexOf(']')), count, i -> post, "]}");
    return folder;
  }

  /** So many districts of 500 parishes, each with this content. */
  private static Path ivxv(Path folder, String file, String member, int districts, String content)
      throws IOException {
    List<String> parishes =
        IntStream.range(0, 500).mapToObj(i -> quoted("p" + i) + ":" + content).toList();
    String district = ":{" + String.join(",", parishes) + "},";
    write(
        CommittedCase.copy("ivxv/in-subfolders", folder).resolve(file),
        "{" + quoted(member) + ":{",
        districts,
        i -> quoted("d" + i) + district,
        "\"last\":{}}}");
    return folder;
  }

  private static Path bomb(Path zip) throws IOException {
    try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("shuffle.json"));
      out.write(new byte[24 * MEBI]);
    }
    return zip;
  }
}
