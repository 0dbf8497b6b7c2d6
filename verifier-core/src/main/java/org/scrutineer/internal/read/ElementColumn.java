package org.scrutineer.internal.read;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;

/** Values that claim to be members of a group, and become elements once they are admitted. */
public final class ElementColumn extends Column {
  private final Encoding encoding;
  private final Candidates candidates;
  private @Nullable Admission admission;
  private int index;

  ElementColumn(Columns owner, Encoding encoding, Origin origin) {
    super(owner, origin);
    this.encoding = encoding;
    this.candidates = encoding.candidates();
  }

  /** Adds a value as the encoding writes it. One of another length is no member. */
  public void add(byte[] written) {
    if (written.length == encoding.width()) {
      add(written, 0);
    } else {
      candidates().addNonMember();
    }
  }

  public void add(byte[] source, int offset) {
    encoding.add(candidates(), source, offset);
  }

  /** Adds a residue, or x and y, of any size and sign. */
  public void add(BigInteger... numbers) {
    candidates().add(numbers);
  }

  @Override
  public int size() {
    return candidates.size();
  }

  @Override
  public boolean isSound() {
    return admission != null && super.isSound();
  }

  /** The whole column, which must have been admitted without a finding. */
  public ElementVector all() {
    requireSound();
    return admission().column(index);
  }

  public Element only() {
    return all().get(0);
  }

  /** Some rows without a finding, for a format that judges rows one by one. */
  public ElementVector select(BitSet rows) {
    return admission().select(index, rows);
  }

  Group group() {
    return encoding.group();
  }

  Candidates candidates() {
    if (admission != null) {
      throw new IllegalStateException("a value was added after the membership test");
    }
    return candidates;
  }

  void admitted(Admission outcome, int place, Rules rules) {
    admission = outcome;
    index = place;
    outcome.nonMembers(place).stream()
        .forEach(row -> reject(rules.member(), row, rules.notAMember()));
  }

  private Admission admission() {
    return Objects.requireNonNull(admission, "a column was asked for before its membership test");
  }
}
