package org.scrutineer.internal.format.egk;

import java.util.Arrays;
import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.input.Json;

/** What every later stage takes from the four files at the top of a record. */
final class Election {
  final Group group;
  final FiatShamir hashes;
  final Manifest manifest;
  final Element K;
  final byte[] He;

  Election(FiatShamir hashes, Manifest manifest, Element K, byte[] He) {
    this.group = K.group();
    this.hashes = hashes;
    this.manifest = manifest;
    this.K = K;
    this.He = He;
  }

  Workers workers() {
    return group.compute().workers();
  }

  /** The finding, if a document's election_id is not this election's. */
  Optional<Fault> foreign(Json document) {
    Json id = document.get("election_id");
    return Arrays.equals(id.base64(Hashes.BYTES), He)
        ? Optional.empty()
        : Optional.of(Faults.at(id, "not the extended base hash of this election"));
  }
}
