package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Unverifiable;

/**
 * How far a data set is verified. That follows from its files and from whether certificates are
 * given.
 *
 * @param whole whether the setup and the result file are verified
 * @param proofs whether the proofs of the keys and of the voting client are, as they are in the
 *     whole
 */
record AuditScope(boolean whole, boolean proofs, boolean hasTally) {
  /** All that it reads is only a look. */
  static AuditScope of(Job job) {
    Folder top = job.top();
    boolean signed = job.settings().get(SwissPostFormat.TRUST).isPresent();
    boolean hasTally = top.hasFolder("tally");
    boolean old = Release.isBefore15(top);
    Optional<String> other =
        old ? Optional.of("it is of release 1.4") : Release.otherConfiguration(top);
    if (other.isPresent() && (signed || !hasTally)) {
      throw new Unverifiable(
          "signatures and the setup are verified for release 1.5 alone, and "
              + other.get()
              + (hasTally ? ". Without --trust its shuffles and decryptions are verified" : ""));
    }
    boolean whole =
        other.isEmpty() && (signed || top.has(Configuration.FILE) || !ResultFile.in(top).isEmpty());
    return new AuditScope(whole, whole || (!old && SetupKeys.haveProofs(top)), hasTally);
  }

  /**
   * The check under which a file of the context fails that names another place, given the setup's
   * own for that.
   */
  Check ofPlace(Check inSetup) {
    return whole ? inSetup : CONTEXT;
  }

  List<Check> ofPlaces(Check... inSetup) {
    return Stream.of(inSetup).map(this::ofPlace).distinct().toList();
  }
}
