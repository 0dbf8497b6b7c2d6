package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** The values of one ballot, as spec/voteproof.md names them. Nothing has been tested yet. */
public record Ballot(Written u, Written v, List<RangeProof> ranges, Link link) {
  /** A residue, or a point in the form that the profile gives it. The name is for findings. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Written(String name, byte[] bytes) {}

  /** An integer of any size and sign. */
  public record Numeral(String name, BigInteger value) {}

  /** The proof across groups. */
  public record Link(
      Written W,
      Written K,
      Written Ka,
      Written Kb,
      BigInteger Z,
      Numeral s,
      Numeral sa,
      Numeral sb) {}

  /** The commitments to the vote less the lowest, and to the highest less the vote. */
  public List<Written> V() {
    return ranges.stream().flatMap(range -> range.V().stream()).toList();
  }

  List<Written> residues() {
    return List.of(u, v, link.W, link.K);
  }

  List<Written> points() {
    return Stream.concat(ranges.stream().flatMap(RangeProof::points), Stream.of(link.Ka, link.Kb))
        .toList();
  }

  /** Those that must be below the order of the curve. */
  List<Numeral> scalars() {
    return Stream.concat(ranges.stream().flatMap(RangeProof::scalars), Stream.of(link.sa, link.sb))
        .toList();
  }
}
