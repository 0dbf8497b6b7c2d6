package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MEMBER;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.RANGE;

import java.util.List;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;

/** A list of ciphertexts (u, v) whose parts are members, and the file that it came from. */
record Ballots(String file, ElementVector u, ElementVector v, Digests digests) {
  /** The checks of reading such a list. */
  static final List<Check> CHECKS = List.of(ENCODING, ELECTION, MEMBER);

  private static final Rules RULES =
      new Rules(ENCODING, ENCODING, MEMBER, "not in the group", RANGE, "not from 0 to q - 1");

  /** One CIPHERTEXT, with u and v as records. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Ciphertext(byte[] der, byte[] u, byte[] v, byte[] digest) {
    static Ciphertext read(Json json, Scheme scheme) {
      byte[] der = json.base64();
      Der whole = Der.sequenceOf(der, json::malformed);
      Der algorithm = whole.sequence();
      if (!scheme.identifier().equals(algorithm.identifier())) {
        throw json.malformed("the ciphertext is not of the same kind as the key");
      }
      algorithm.end();
      Der pair = whole.sequence();
      whole.end();
      byte[] u = scheme.element(pair);
      byte[] v = scheme.element(pair);
      pair.end();
      return new Ciphertext(der, u, v, Digests.of(u, v, 0, u.length));
    }
  }

  int size() {
    return digests.size();
  }

  /** Collects ciphertexts in the spool. */
  static final class Builder {
    final Columns columns;
    private final Encoding encoding;
    private final String file;
    private final ElementColumn u;
    private final ElementColumn v;
    private final Digests digests = new Digests();

    Builder(Group group, String file, Stage stage) {
      this.file = file;
      encoding = Encoding.plain(group);
      columns = new Columns(stage, RULES);
      u = column("u");
      v = column("v");
    }

    ElementColumn column(String name) {
      return columns.elements(encoding, Origin.named(file, name));
    }

    void add(Ciphertext ciphertext) {
      Limits.require(digests.size() + 1L, Limits.ROWS, file, "the number of ballots");
      u.add(ciphertext.u());
      v.add(ciphertext.v());
      digests.add(ciphertext.digest());
    }

    int size() {
      return digests.size();
    }

    Ballots admit() {
      columns.admitOrStop();
      return new Ballots(file, u.all(), v.all(), digests);
    }
  }
}
