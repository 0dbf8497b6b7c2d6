package org.scrutineer.internal.format.verificatum;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * The parameters of one proof directory: the protocol info, and its own short text files.
 *
 * @param omega the width
 * @param lambda_a the index of the last party that may have shuffled
 * @param N_0 the number of precomputed commitments, if there was precomputation
 */
public record Session(
    ProtocolInfo info, Type type, String auxsid, int omega, int lambda_a, OptionalInt N_0) {

  /** What the servers did. */
  public enum Type {
    MIXING,
    SHUFFLING,
    DECRYPTION;

    /** As in the file {@code type}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static final String AUXSID = "[A-Za-z0-9_]{1,256}";

  /** From the text files of a directory, or from its other files in a layout that has none. */
  static Session of(ProtocolInfo info, Group group, Arrangement layout, Folder directory) {
    if (layout == Arrangement.STANDARD) {
      return read(info, directory);
    }
    OptionalInt last =
        IntStream.rangeClosed(1, info.k()).filter(l -> layout.hasShuffle(directory, l)).max();
    int lambda_a = Math.max(info.lambda(), last.orElse(0));
    if (layout == Arrangement.FORK) {
      return new Session(info, Type.MIXING, "", info.defaultWidth(), lambda_a, OptionalInt.empty());
    }
    String auxsid = layout == Arrangement.BARE ? nameOf(directory) : "default";
    if (!auxsid.matches(AUXSID)) {
      throw new Unverifiable(
          "there is no file auxsid, and the folder's name "
              + Quote.of(auxsid)
              + " cannot be one: give the folder the name under which it was published");
    }
    Type decrypting = last.isPresent() ? Type.MIXING : Type.DECRYPTION;
    Type type = directory.has("proofs/CorrectIndices.bt") ? decrypting : Type.SHUFFLING;
    int omega = widthOf(directory.file(Arrangement.INPUT), info.kappa(), group);
    return new Session(info, type, auxsid, omega, lambda_a, precomputed(type, directory));
  }

  static String nameOf(Folder directory) {
    String location = directory.location();
    return directory.name().isEmpty()
        ? String.valueOf(Path.of(location).toAbsolutePath().normalize().getFileName())
        : directory.ownName();
  }

  /** A width above 1 is one more level of nodes on the way to the first leaf, the second. */
  private static int widthOf(InputFile list, int kappa, Group group) {
    int levels = Shape.of(2, kappa).levels().size() + group.numbers();
    List<Integer> nodes = new ArrayList<>();
    int omega =
        ByteTreeReader.read(
            list,
            tree -> {
              while (nodes.size() <= levels && !tree.atLeaf()) {
                nodes.add(tree.anyNode());
              }
              return nodes.size() > levels ? Math.max(1, nodes.get(1)) : 1;
            });
    Limits.require((long) omega * kappa, Limits.WIDTH, list.name(), "width times key width");
    return omega;
  }

  private static Session read(ProtocolInfo info, Folder directory) {
    InputFile versionFile = directory.file("version");
    String version = versionFile.text();
    if (!version.equals(info.version())) {
      throw new Malformed(
          versionFile.name(),
          "the version is " + Quote.of(version) + ", but the protocol info says " + info.version());
    }
    Type type = readType(directory.file("type"));
    InputFile auxsidFile = directory.file("auxsid");
    String auxsid = auxsidFile.text();
    if (!auxsid.matches(AUXSID)) {
      throw new Malformed(
          auxsidFile.name(), Quote.of(auxsid) + " is not 1 to 256 letters, digits and underscores");
    }
    InputFile widthFile = directory.file("width");
    int omega = number(widthFile, 1, Integer.MAX_VALUE);
    Limits.require(
        (long) omega * info.kappa(), Limits.WIDTH, widthFile.name(), "width times key width");
    int lambda_a = number(directory.file("proofs/activethreshold"), info.lambda(), info.k());
    return new Session(info, type, auxsid, omega, lambda_a, precomputed(type, directory));
  }

  private static OptionalInt precomputed(Type type, Folder directory) {
    InputFile maxciph = directory.file("proofs/maxciph");
    return type != Type.DECRYPTION && maxciph.exists()
        ? OptionalInt.of(number(maxciph, 1, Integer.MAX_VALUE))
        : OptionalInt.empty();
  }

  private static Type readType(InputFile file) {
    String word = file.text();
    return Arrays.stream(Type.values())
        .filter(type -> type.word().equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                new Malformed(
                    file.name(), Quote.of(word) + " is not mixing, shuffling or decryption"));
  }

  private static int number(InputFile file, int least, int most) {
    return Decimal.parse(file.text(), least, most, file.name(), "the content");
  }

  public Session precomputedFor(int rows) {
    return new Session(info, type, auxsid, omega, lambda_a, OptionalInt.of(rows));
  }

  /** The session identifier that every hash covers. */
  public String id() {
    return info.sid() + "." + auxsid;
  }

  public Shape keyPart() {
    return Shape.of(info.kappa());
  }

  public Shape key() {
    return Shape.of(2, info.kappa());
  }

  public Shape plaintext() {
    return Shape.of(omega, info.kappa());
  }

  public Shape ciphertext() {
    return Shape.of(2, omega, info.kappa());
  }
}
