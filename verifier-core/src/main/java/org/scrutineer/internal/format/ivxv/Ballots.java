package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MEMBER;

import java.util.List;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;

/** A list of ciphertexts (u, v) whose parts are members, and the file that it came from. */
record Ballots(String file, ElementVector u, ElementVector v, Digests digests) {
  /** The checks of reading such a list. */
  static final List<Check> CHECKS = List.of(ENCODING, ELECTION, MEMBER);

  /** One CIPHERTEXT, with u and v as records. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Ciphertext(byte[] der, byte[] u, byte[] v, byte[] digest) {
    static Ciphertext read(Json json, Scheme scheme) {
      byte[] der = json.base64();
      Der whole = Der.sequenceOf(der, json::malformed);
      Der algorithm = whole.sequence();
      if (!scheme.isNamedBy(algorithm.content(Der.OBJECT_IDENTIFIER))) {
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
    private final Group group;
    private final String file;
    private final Candidates u;
    private final Candidates v;
    private final Digests digests = new Digests();

    Builder(Group group, String file) {
      this.group = group;
      this.file = file;
      u = group.candidates();
      v = group.candidates();
    }

    void add(Ciphertext ciphertext) {
      Limits.require(digests.size() + 1L, Limits.ROWS, file, "the number of ballots");
      u.add(ciphertext.u(), 0);
      v.add(ciphertext.v(), 0);
      digests.add(ciphertext.digest());
    }

    Ballots admit() {
      List<ElementVector> columns = members(group, file, List.of("u", "v"), List.of(u, v));
      return new Ballots(file, columns.get(0), columns.get(1), digests);
    }
  }

  /** The membership test of some named columns of a file. */
  static List<ElementVector> members(
      Group group, String file, List<String> names, List<Candidates> columns) {
    Admission admission = group.admit(columns);
    if (!admission.allMembers()) {
      throw new Rejection(
          MEMBER,
          admission.first(
              Stage.LISTED + 1,
              (column, row) -> new Fault(file, row, names.get(column) + " is not in the group")));
    }
    return admission.columns();
  }
}
