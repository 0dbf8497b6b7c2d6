package org.scrutineer.internal.format.egk;

import java.util.Arrays;
import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.input.Json;

/**
 * What every later stage takes from the four files at the top of a record.
 *
 * @param chained whether the configuration says that each device chains its confirmation codes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Election(
    Codec codec, RecordHashes hashes, Manifest manifest, Element K, byte[] He, boolean chained) {
  Group group() {
    return codec.group();
  }

  Workers workers() {
    return group().workers();
  }

  Encoding encoding() {
    return codec.encoding();
  }

  Scalars scalars() {
    return group().scalars();
  }

  /** The finding, if an election_id is not this election's. */
  Optional<Fault> foreign(Json id) {
    return Arrays.equals(id.base64(Hashes.BYTES), He)
        ? Optional.empty()
        : Optional.of(Fault.at(id, "not the extended base hash of this election"));
  }
}
