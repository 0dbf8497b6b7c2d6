package org.scrutineer.internal.format.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;

/**
 * Derives the challenges of one ballot. The methods are called in the order of the protocol, each
 * with its challenge's name.
 */
public interface BallotChallenges {
  /** Those of one range proof. */
  record OfRange(Numeral y, Numeral z, Numeral x, Numeral w, List<Numeral> e) {}

  /** Those of a ballot, not yet reduced. */
  record Drawn(List<OfRange> ranges, BigInteger c) {
    public List<Numeral> ofRanges() {
      return ranges.stream()
          .flatMap(own -> Stream.concat(Stream.of(own.y, own.z, own.x, own.w), own.e.stream()))
          .toList();
    }
  }

  /** A challenge that follows two points: y, x and each e. */
  BigInteger after(String name, Written first, Written second);

  BigInteger z(String name, Written A, Written S);

  BigInteger w(String name, RangeProof.Opening opening);

  /** Follows the last message of a range proof. */
  void end(String name, Numeral a, Numeral b);

  /** Changes no state, so that a prover can try again with another commitment. */
  BigInteger c(Written W, Written K, Written Ka, Written Kb);

  default Drawn of(Ballot ballot) {
    List<OfRange> ranges = new ArrayList<>();
    ballot.ranges().forEach(range -> ranges.add(of(range)));
    Ballot.Link link = ballot.link();
    return new Drawn(ranges, c(link.W(), link.K(), link.Ka(), link.Kb()));
  }

  private OfRange of(RangeProof proof) {
    String own = proof.name() + ".";
    var y = new Numeral(own + "y", after(own + "y", proof.A(), proof.S()));
    var z = new Numeral(own + "z", z(own + "z", proof.A(), proof.S()));
    var x = new Numeral(own + "x", after(own + "x", proof.T1(), proof.T2()));
    var w = new Numeral(own + "w", w(own + "w", proof.opening()));
    List<Numeral> e = new ArrayList<>();
    for (int j = 0; j < proof.L().size(); j++) {
      String name = own + "e[" + j + "]";
      e.add(new Numeral(name, after(name, proof.L().get(j), proof.R().get(j))));
    }
    end(own + "end", proof.aEnd(), proof.bEnd());
    return new OfRange(y, z, x, w, e);
  }
}
