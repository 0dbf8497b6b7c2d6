package org.scrutineer.internal.format.voteproof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.Bulletproof;

/** What differs between the prototype's files and voteproof/1, once the parameters are read. */
interface Profile {
  /** Where a ballot is: a file, and in a file of lines the line, counted from 0. */
  record Place(String file, OptionalLong row) {
    Fault fault(String message) {
      return new Fault(file, row, Optional.empty(), message);
    }

    @Override
    public String toString() {
      return row.isPresent() ? "row " + row.getAsLong() : Quote.of(file);
    }
  }

  /** A ballot that is yet to be read, on any thread. Reading it also derives its challenges. */
  record Entry(Place place, Supplier<Ballot> reader) {}

  Setting setting();

  /** Tells the audit what this profile is and what it leaves open. */
  void describe(Audit audit);

  /** Hands over each ballot of the box, or of the one file that the user named. */
  void forEachBallot(Folder top, Optional<String> named, Consumer<Entry> action);

  /** The checks on values that only this profile's ballots carry. */
  List<Check> ownChecks();

  /** The names of the points of a ballot. */
  List<String> points();

  /** The names of the replies that must be below the order of the curve. */
  List<String> scalars();

  /** The form in which this profile's ballots hold points. */
  Encoding encoding(CurveGroup curve);

  /** Checks the range proofs, and with them what else the ballots carry. */
  void verify(Batch batch, Bulletproof ranges);

  /** The points that both profiles have, with these further ones in each range proof. */
  static List<String> pointsWith(List<String> further) {
    List<String> names = new ArrayList<>(List.of("V", "A", "S", "T1", "T2"));
    for (int j = 0; j < Setting.ROUNDS; j++) {
      names.addAll(List.of("L[" + j + "]", "R[" + j + "]"));
    }
    names.addAll(further);
    return onBothSides(names, "Ka", "Kb");
  }

  /** The same for scalars. */
  static List<String> scalarsWith(List<String> further) {
    List<String> names = new ArrayList<>(List.of("tau", "mu", "tHat", "aEnd", "bEnd"));
    names.addAll(further);
    return onBothSides(names, "sa", "sb");
  }

  private static List<String> onBothSides(List<String> ofRange, String... ofLink) {
    return Stream.concat(
            Stream.of(Side.values()).flatMap(side -> ofRange.stream().map(side::of)),
            Stream.of(ofLink))
        .toList();
  }
}
