package org.scrutineer.internal.format.verificatum;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.HashToGroup;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** A field of the form {@code comment::hex}. Class names are compared, never loaded. */
public final class Marshalled {
  /** The one way to hide a plaintext in a point, which has no number in a file. */
  public static final int ON_CURVE = -1;

  static final String PREFIX = "com.verificatum.";

  private static final Set<String> CURVES =
      Set.of(
          ("P-192 P-224 P-256 P-384 P-521 prime192v1 prime192v2 prime192v3 prime239v1 prime239v2"
                  + " prime239v3 prime256v1 secp192k1 secp192r1 secp224k1 secp224r1 secp256k1"
                  + " secp256r1 secp384r1 secp521r1 brainpoolp192r1 brainpoolp224r1 brainpoolp256r1"
                  + " brainpoolp320r1 brainpoolp384r1 brainpoolp512r1")
              .split(" ", -1));

  private static final List<HashFunction> HASHES =
      List.of(HashFunction.SHA_256, HashFunction.SHA_384, HashFunction.SHA_512);

  /**
   * A group, the way to hash into it, its byte tree, and the number of its plaintext encoding or
   * {@link #ON_CURVE}.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record NamedGroup(Group group, HashToGroup hashToGroup, byte[] tree, int encoding) {}

  @FunctionalInterface
  private interface Body<T> {
    T read() throws IOException;
  }

  private final String file;
  private final String field;
  private final byte[] bytes;
  private final ByteTreeReader tree;

  private Marshalled(String file, String field, String text) {
    this.file = file;
    this.field = field;
    int separator = text.lastIndexOf("::");
    try {
      bytes = HexFormat.of().parseHex(text.substring(separator < 0 ? 0 : separator + 2).strip());
    } catch (IllegalArgumentException e) {
      throw malformed("it does not end in hexadecimal bytes");
    }
    tree = new ByteTreeReader(new ByteArrayInputStream(bytes), bytes.length, file);
  }

  public static NamedGroup group(String file, String text, Compute compute) {
    var value = new Marshalled(file, "pgroup", text);
    return value.whole(() -> value.readGroup(compute, List.of(PREFIX)));
  }

  /** The same under the class names of the fork. */
  public static NamedGroup forkGroup(String file, String text, Compute compute) {
    var value = new Marshalled(file, "pgroup", text);
    return value.whole(() -> value.readGroup(compute, List.of("vfork.", "mixnet.")));
  }

  /** A party's key for the bulletin board, as an X.509 SubjectPublicKeyInfo. */
  static byte[] signatureKey(String file, String text) {
    var value = new Marshalled(file, "pkey", text);
    return value.whole(
        () -> {
          value.requireClass("crypto.SignaturePKeyHeuristic");
          value.tree.node(2);
          byte[] key = value.tree.anyLeaf();
          value.tree.leaf(Integer.BYTES);
          return key;
        });
  }

  /** The hash function of the field {@code prg} or {@code rohash}. */
  static HashFunction hash(String file, String field, String text) {
    Optional<HashFunction> plain = hashNamed(text.strip());
    if (plain.isPresent()) {
      return plain.get();
    }
    var value = new Marshalled(file, field, text);
    return value.whole(value::readHash);
  }

  private <T> T whole(Body<T> body) {
    try {
      T value = body.read();
      tree.end();
      return value;
    } catch (Malformed e) {
      throw malformed(e.problem());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private NamedGroup readGroup(Compute compute, List<String> prefixes) throws IOException {
    String className = className();
    Predicate<String> is =
        name -> prefixes.stream().anyMatch(prefix -> className.equals(prefix + name));
    if (is.test("arithm.ECqPGroup")) {
      String name = string();
      CurveGroup curve =
          Optional.of(name)
              .filter(CURVES::contains)
              .flatMap(known -> CurveGroup.named(known, compute))
              .orElseThrow(() -> unsupported("curve", name));
      return new NamedGroup(curve, curve.hashToGroup(CurveGroup.Root.SMALLER), bytes, ON_CURVE);
    } else if (!is.test("arithm.ModPGroup")) {
      throw unsupported("class", className);
    }
    tree.node(4);
    BigInteger p = minimalInteger("p");
    BigInteger q = minimalInteger("q");
    BigInteger g = new BigInteger(tree.leaf(TreeWriter.leafBytes(p)));
    int encoding = ByteBuffer.wrap(tree.leaf(Integer.BYTES)).getInt();
    ModularGroup group = ModularGroup.of(p, q, g, compute, flaw -> new Malformed(file, flaw));
    if (encoding != 0
        && !(encoding == 1 && group.isSafePrime())
        && !(encoding == 2 && p.bitLength() - q.bitLength() <= 10)) {
      throw new Malformed(file, "the plaintext encoding " + encoding + " does not fit the group");
    }
    return new NamedGroup(group, group.hashToGroup(), bytes, encoding);
  }

  private HashFunction readHash() throws IOException {
    if (field.equals("prg")) {
      requireClass("crypto.PRGHeuristic");
    }
    requireClass("crypto.HashfunctionHeuristic");
    String name = string();
    return hashNamed(name).orElseThrow(() -> unsupported("hash function", name));
  }

  private static Optional<HashFunction> hashNamed(String name) {
    return HASHES.stream().filter(hash -> hash.standardName().equals(name)).findFirst();
  }

  private void requireClass(String expected) throws IOException {
    String found = className();
    if (!found.equals(PREFIX + expected)) {
      throw unsupported("class", found);
    }
  }

  private String className() throws IOException {
    tree.node(2);
    return string();
  }

  private String string() throws IOException {
    return new String(tree.anyLeaf(), StandardCharsets.UTF_8);
  }

  private BigInteger minimalInteger(String name) throws IOException {
    byte[] leaf = tree.anyLeaf();
    if (leaf.length == 0 || !Arrays.equals(leaf, new BigInteger(leaf).toByteArray())) {
      throw tree.malformed(name + " is not in its shortest form");
    }
    return new BigInteger(leaf);
  }

  private Malformed malformed(String problem) {
    return new Malformed(file, "<" + field + ">: " + problem);
  }

  private Unverifiable unsupported(String kind, String name) {
    return new Unverifiable(
        file + ": <" + field + "> names the unsupported " + kind + " " + Quote.of(name));
  }
}
