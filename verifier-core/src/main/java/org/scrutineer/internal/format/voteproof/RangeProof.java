package org.scrutineer.internal.format.voteproof;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;

/** The messages of one Bulletproof, in order. */
public record RangeProof(
    String name,
    List<Written> V,
    Written A,
    Written S,
    Written T1,
    Written T2,
    Opening opening,
    List<Written> L,
    List<Written> R,
    Numeral aEnd,
    Numeral bEnd) {
  /** The replies to x. */
  public record Opening(Numeral tau, Numeral mu, Numeral tHat, Optional<Copies> copies) {}

  /** What a verifier can derive, and the prototype sends all the same. */
  public record Copies(Written P, Numeral Cc, List<Written> hPrime) {}

  Copies copies() {
    return opening.copies.orElseThrow();
  }

  Stream<Written> points() {
    return Stream.of(
            V.stream(),
            Stream.of(A, S, T1, T2),
            IntStream.range(0, L.size()).boxed().flatMap(j -> Stream.of(L.get(j), R.get(j))),
            opening.copies.stream()
                .flatMap(own -> Stream.concat(Stream.of(own.P), own.hPrime.stream())))
        .flatMap(part -> part);
  }

  Stream<Numeral> scalars() {
    return Stream.concat(
        Stream.of(opening.tau, opening.mu, opening.tHat, aEnd, bEnd),
        opening.copies.stream().map(Copies::Cc));
  }
}
