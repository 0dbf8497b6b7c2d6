package org.scrutineer.internal.format.swisspost;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Xml;

/** Finds the files that state votes and have no place in the chain. */
final class OtherPayloads {
  private static final Pattern NAME =
      Names.pattern(
          "(control|tally)Component(BallotBox|Shuffle|Votes)Payload.*|(eCH-0222|eCH-0110|evoting-decrypt).*\\.xml");
  private static final Pattern RESULT_NAMESPACE =
      Pattern.compile("http://www\\.ech\\.ch/xmlns/eCH-0(222|110)/.*");
  private static final Pattern MEMBER_WITH_VOTES =
      Names.pattern(
          "confirmedEncryptedVotes|verifiablePlaintextDecryption|decryptedVotes|decodedVotes"
              + "|actualSelectedVotingOptions");

  private OtherPayloads() {}

  /** Call it when the transcript has been read. It passes over data sets within this one. */
  static void search(Job job) {
    Unproved.search(
        job,
        inner ->
            Stream.of("context", "tally").noneMatch(own -> Names.same(inner.name(), own))
                && (inner.hasFolder(ElectionEvent.BOXES_FOLDER) || inner.hasFolder("ballotBoxes")),
        OtherPayloads::statesVotes);
  }

  static boolean statesVotes(InputFile file) {
    return JsonReader.topMembers(file).stream().anyMatch(MEMBER_WITH_VOTES.asMatchPredicate())
        || NAME.matcher(file.ownName()).matches()
        || Xml.rootOf(file)
            .filter(root -> RESULT_NAMESPACE.matcher(root.getNamespaceURI()).matches())
            .isPresent();
  }
}
