package org.scrutineer.testvectors.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.scrutineer.testvectors.Case;

/** Changes to the files of an election that has been written. */
final class Edits {
  static final String KEY_FILE = "TEST-pub.pem";
  static final String BOX = "TEST-bb-4.json";
  static final String PROOFS = "decout/TEST-proof";
  static final String DECLARED = "decout/TEST-invalid";
  static final String INVALID_PROOFS = "decout/TEST-proof-invalid";
  static final String TALLY = "decout/TEST.question-1.tally";
  static final String PLAIN_LIST = "decout/TEST.question-1.plain";
  static final List<String> ARCHIVE =
      List.of("prot.xml", "Publickey.pem", "BallotBox.json", "ShuffledBallotBox.json", "mixnet");

  private Edits() {}

  /** Writes an election, and then makes each change. */
  static Case.Writer of(Election election, Case.Writer... changes) {
    return (folder, bench) -> {
      election.write(folder, bench);
      for (Case.Writer change : changes) {
        change.write(folder, bench);
      }
    };
  }

  /** A result is signed again, as its maker could. */
  static Case.Writer json(String file, Consumer<ObjectNode> change) {
    return (folder, bench) -> {
      JsonFile.edit(folder.resolve(file), change);
      if (Files.exists(folder.resolve(file + ".signature"))) {
        Signer.sign(folder.resolve(file));
      }
    };
  }

  /** Changes the bytes behind a base64 member of the first proof. */
  static Case.Writer firstProof(String file, String member, UnaryOperator<byte[]> change) {
    return json(
        file,
        top -> {
          var entry = (ObjectNode) top.at("/proofs/0");
          byte[] bytes = Base64.getDecoder().decode(entry.get(member).asText());
          entry.put(member, Codec.base64(change.apply(bytes)));
        });
  }

  /** The ballots of the first cell of a box. */
  static ArrayNode firstCell(ObjectNode box) {
    return (ArrayNode) box.at("/districts/0000.1/0001/TEST.question-1");
  }

  static void add(JsonNode counts, String choice, int votes) {
    ((ObjectNode) counts).put(choice, counts.path(choice).asInt() + votes);
  }

  /** The first choice that has a vote. */
  static String voted(JsonNode counts) {
    return counts.properties().stream()
        .filter(c -> c.getValue().asInt() > 0)
        .findFirst()
        .orElseThrow()
        .getKey();
  }

  static Case.Writer text(String file, String content) {
    return (folder, bench) -> Files.writeString(folder.resolve(file), content);
  }

  static Case.Writer rewrite(String file, UnaryOperator<String> change) {
    return (folder, bench) ->
        Files.writeString(
            folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
  }

  static Case.Writer key(String file, ASN1Encodable key) {
    return text(file, Codec.pem("PUBLIC KEY", Codec.der(key)));
  }

  static Case.Writer copy(String from, String to) {
    return (folder, bench) -> {
      Files.createDirectories(folder.resolve(to).getParent());
      Files.copy(folder.resolve(from), folder.resolve(to));
    };
  }

  static Case.Writer move(String from, String to) {
    return (folder, bench) -> {
      Files.createDirectories(folder.resolve(to).getParent());
      Files.move(folder.resolve(from), folder.resolve(to));
    };
  }

  static Case.Writer remove(String... names) {
    return (folder, bench) -> {
      for (String name : names) {
        List<Path> inside = walk(folder.resolve(name));
        for (int i = inside.size() - 1; i >= 0; i--) {
          Files.delete(inside.get(i));
        }
      }
    };
  }

  /** Moves files and folders into a zip, uncompressed so that its bytes depend on no library. */
  static Case.Writer pack(String zip, List<String> names) {
    return (folder, bench) -> {
      try (var out = new ZipOutputStream(Files.newOutputStream(folder.resolve(zip)))) {
        for (String name : names) {
          for (Path file : walk(folder.resolve(name))) {
            if (Files.isRegularFile(file)) {
              store(
                  out,
                  folder.relativize(file).toString().replace('\\', '/'),
                  Files.readAllBytes(file));
            }
          }
        }
      }
      remove(names.toArray(String[]::new)).write(folder, bench);
    };
  }

  /** Moves a file into an ASiC-E container, under another name and with no real signature. */
  static Case.Writer contain(String file, String container, String name) {
    return (folder, bench) -> {
      try (var out = new ZipOutputStream(Files.newOutputStream(folder.resolve(container)))) {
        store(out, "mimetype", "application/vnd.etsi.asic-e+zip".getBytes(UTF_8));
        store(out, name, Files.readAllBytes(folder.resolve(file)));
        store(out, "META-INF/signatures0.xml", "<XAdESSignatures/>".getBytes(UTF_8));
      }
      Files.delete(folder.resolve(file));
    };
  }

  private static void store(ZipOutputStream out, String name, byte[] bytes) throws IOException {
    var crc = new CRC32();
    crc.update(bytes);
    var entry = new ZipEntry(name);
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(bytes.length);
    entry.setCrc(crc.getValue());
    entry.setTimeLocal(LocalDateTime.of(2025, 1, 1, 0, 0));
    out.putNextEntry(entry);
    out.write(bytes);
  }

  private static List<Path> walk(Path top) throws IOException {
    try (Stream<Path> paths = Files.walk(top)) {
      return paths
          .sorted(Comparator.comparing(path -> path.toString().replace('\\', '/')))
          .toList();
    }
  }
}
