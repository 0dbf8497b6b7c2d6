package org.scrutineer.internal.format.verificatum;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;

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

  static Session read(ProtocolInfo info, Folder directory) {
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
    if (!auxsid.matches("[A-Za-z0-9_]{1,256}")) {
      throw new Malformed(
          auxsidFile.name(), Quote.of(auxsid) + " is not 1 to 256 letters, digits and underscores");
    }
    InputFile widthFile = directory.file("width");
    int omega = number(widthFile, 1, Integer.MAX_VALUE);
    Limits.require(
        (long) omega * info.kappa(), Limits.WIDTH, widthFile.name(), "width times key width");
    int lambda_a = number(directory.file("proofs/activethreshold"), info.lambda(), info.k());
    InputFile maxciph = directory.file("proofs/maxciph");
    OptionalInt N_0 =
        type != Type.DECRYPTION && maxciph.exists()
            ? OptionalInt.of(number(maxciph, 1, Integer.MAX_VALUE))
            : OptionalInt.empty();
    return new Session(info, type, auxsid, omega, lambda_a, N_0);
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
