package org.scrutineer.internal.format.sequent;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;

/**
 * One line of the ballot box, less the voter's id, which goes no further than {@link #cut}.
 *
 * @param choices one for each question
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record PostedBallot(int row, byte[] tracker, List<Choice> choices) {
  static final int MOST_BYTES = 4 << 20;

  /** A ciphertext, and the proof that the voter knows the logarithm of alpha. */
  record Choice(
      BigInteger alpha,
      BigInteger beta,
      BigInteger commitment,
      BigInteger challenge,
      BigInteger response) {
    boolean hasTrueChallenge() {
      return challenge.equals(new BigInteger(1, HashFunction.SHA_256.of(alpha + "/" + commitment)));
    }
  }

  /** The part of a line that the voter's tracker covers. */
  static byte[] cut(byte[] line) {
    int bar = new String(line, ISO_8859_1).indexOf('|');
    int start = new String(line, UTF_8).startsWith("\uFEFF") ? 3 : 0;
    return Arrays.copyOfRange(line, start, bar < 0 ? line.length : bar);
  }

  static PostedBallot read(String file, int row, byte[] text, int questions) {
    String where = "line " + (row + 1);
    Limits.require(text.length, MOST_BYTES, file, "the length of " + where);
    Json json = parse(file, where, text);
    try {
      List<Json> ciphertexts = json.get("choices").items(questions);
      List<Json> proofs = json.get("proofs").items(questions);
      return new PostedBallot(
          row,
          HashFunction.SHA_256.of(text),
          Lists.of(questions, i -> choice(ciphertexts.get(i), proofs.get(i))));
    } catch (Malformed e) {
      throw e.within(where + ": ");
    }
  }

  private static Json parse(String file, String where, byte[] text) {
    try {
      return JsonReader.read(text, file, JsonReader::value);
    } catch (Malformed e) {
      // The parser's own words could quote a voter's id.
      throw new Malformed(file, where + " does not begin with a JSON object in UTF-8");
    }
  }

  private static Choice choice(Json ciphertext, Json proof) {
    return new Choice(
        Decimals.of(ciphertext.get("alpha")),
        Decimals.of(ciphertext.get("beta")),
        Decimals.of(proof.get("commitment")),
        Decimals.of(proof.get("challenge")),
        Decimals.of(proof.get("response")));
  }
}
