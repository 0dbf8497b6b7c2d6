package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY;

import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.bouncycastle.util.encoders.DecoderException;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemReader;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Rules;

/**
 * The public key of an election, which also names the election and fixes its group.
 *
 * @param der KEY, as challenges cover it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ElectionKey(byte[] der, String election, Scheme scheme, Element y) {
  /** Every challenge hashes the identifier, so a long one would multiply the work. */
  private static final int MOST_ID_BYTES = 1024;

  private static final Set<String> KNOWN = Set.of(ModularScheme.IDENTIFIER, CurveScheme.IDENTIFIER);

  static ElectionKey read(InputFile file, Compute compute, Stage stage) {
    Function<String, Malformed> complaint = problem -> new Malformed(file.name(), problem);
    byte[] der = derIn(file);
    Der key = Der.sequenceOf(der, complaint);
    Der algorithm = key.sequence();
    String identifier = algorithm.identifier();
    if (!KNOWN.contains(identifier)) {
      throw new Unverifiable(file.name() + ": this is no ElGamal key of a known kind");
    }
    Der parameters = algorithm.sequence();
    algorithm.end();
    Scheme scheme =
        identifier.equals(ModularScheme.IDENTIFIER)
            ? modular(parameters, file, compute)
            : curve(parameters, file, compute);
    String election = parameters.string();
    Limits.require(election.length(), MOST_ID_BYTES, file.name(), "the length of the identifier");
    if (scheme instanceof CurveScheme && parameters.hasMore()) {
      throw new Unverifiable(file.name() + ": a key with further parameters is not supported");
    }
    parameters.end();

    byte[] bits = key.content(Der.BIT_STRING);
    key.end();
    if (bits.length == 0 || bits[0] != 0) {
      throw complaint.apply("the bit string is not a whole number of bytes");
    }
    Der value = Der.sequenceOf(Arrays.copyOfRange(bits, 1, bits.length), complaint);
    var columns = new Columns(stage, new Rules(KEY, KEY, KEY, "y is not in the group", KEY, ""));
    ElementColumn claimed =
        columns.elements(
            Encoding.plain(scheme.group()), (row, problem) -> new Fault(file.name(), problem));
    claimed.add(scheme.element(value));
    value.end();
    columns.admitOrStop();
    Element y = claimed.only();
    if (y.isIdentity()) {
      throw complaint.apply("y is neutral, so nothing is encrypted");
    }
    return new ElectionKey(der, election, scheme, y);
  }

  /** The DER in hex, if the file begins as an election key does. This is only a look. */
  static Optional<String> seenIn(InputFile file) {
    try {
      byte[] der = derIn(file.unlogged());
      Der key = Der.sequenceOf(der, problem -> new Malformed(file.name(), problem));
      return KNOWN.contains(key.sequence().identifier())
          ? Optional.of(HexFormat.of().formatHex(der))
          : Optional.empty();
    } catch (Malformed e) {
      return Optional.empty();
    }
  }

  /**
   * The top of a JSON file. If it names another election it fails in this stage, and is read on.
   */
  Layout document(Stage stage) {
    return new Layout().value("election", named -> compare(named, stage));
  }

  private void compare(Json named, Stage stage) {
    if (!named.string().equals(election)) {
      String theirs = "the election is " + Quote.of(named.string());
      stage.fail(ELECTION, named.file(), theirs + ", but the key's is " + Quote.of(election));
    }
  }

  Workers workers() {
    return group().workers();
  }

  private static byte[] derIn(InputFile file) {
    if (Names.fold(file.name()).endsWith(".der")) {
      return file.bytes();
    }
    try (var pem = new PemReader(new StringReader(file.text()))) {
      PemObject block = pem.readPemObject();
      if (block == null || !block.getType().equals("PUBLIC KEY") || pem.readPemObject() != null) {
        throw new Malformed(file.name(), "expected exactly one PEM block, labelled PUBLIC KEY");
      }
      return block.getContent();
    } catch (IOException | DecoderException e) {
      throw new Malformed(file.name(), "the PEM block is damaged: " + e.getMessage());
    }
  }

  private static Scheme modular(Der parameters, InputFile file, Compute compute) {
    BigInteger p = parameters.integer();
    BigInteger g = parameters.integer();
    return new ModularScheme(
        ModularGroup.of(
            p,
            p.shiftRight(1),
            g,
            compute,
            flaw -> new Malformed(file.name(), "with q = (p - 1) / 2, " + flaw)));
  }

  private static Scheme curve(Der parameters, InputFile file, Compute compute) {
    String name = parameters.string();
    if (!name.equals(CurveScheme.CURVE)) {
      throw new Unverifiable(file.name() + ": the curve " + Quote.of(name) + " is not supported");
    }
    return new CurveScheme(CurveGroup.named(name, compute).orElseThrow());
  }

  /** Whether a file holds this very key. DER gives each key one spelling. */
  boolean isIn(InputFile file) {
    return Arrays.equals(der, derIn(file));
  }

  Group group() {
    return scheme.group();
  }
}
