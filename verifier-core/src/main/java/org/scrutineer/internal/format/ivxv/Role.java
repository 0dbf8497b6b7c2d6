package org.scrutineer.internal.format.ivxv;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;

/** What a file is, by its name. The first role that fits is the file's. */
enum Role {
  ELECTION_KEY(".+-pub\\.(pem|der)"),
  ARCHIVED_KEY("Publickey\\.pem"),
  CERTIFICATE(".+-sign\\.pem"),
  BOX("BallotBox\\.json|.+-bb-4\\.json"),
  MIXED_BOX("ShuffledBallotBox\\.json|shuffled\\.json"),
  CHOICES(".*choices.*\\.json"),
  DISTRICTS(".*districts.*\\.json"),
  PROOFS(".+-proof"),
  INVALID_PROOFS(".+-proof-invalid"),
  DECLARED(".+-invalid"),
  TALLY(".+\\.tally"),
  PLAIN_LIST(".+\\.plain"),
  RESULT_SIGNATURE(".+\\.(tally|plain)\\.signature"),
  ARCHIVE(".+\\.(zip|tar|tgz|txz|tar\\.[gx]z)"),
  CONTAINER(".+\\.(asice|bdoc|sce)");

  private final Pattern names;

  Role(String names) {
    this.names = Names.pattern(names);
  }

  static Optional<Role> of(String name) {
    return Stream.of(values()).filter(role -> role.names.matcher(name).matches()).findFirst();
  }

  /** The files directly in this folder that have this role. */
  Stream<InputFile> filesIn(Folder folder) {
    return folder.files(names).stream()
        .filter(file -> of(file.ownName()).equals(Optional.of(this)));
  }

  boolean isIn(Folder folder) {
    return filesIn(folder).findAny().isPresent();
  }
}
