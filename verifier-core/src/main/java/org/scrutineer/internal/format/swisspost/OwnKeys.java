package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_CODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_MIXING_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_PROOFS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_NODE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_NODES;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.report.Step;

/** Holds each control component's own key file against what the setup component lists for it. */
final class OwnKeys {
  private static final Pattern FILES =
      Names.pattern("controlComponentPublicKeysPayload\\.\\d+\\.json");
  private static final List<Check> COMPARISONS =
      List.of(SAME_CODE_KEYS, SAME_MIXING_KEYS, SAME_PROOFS);

  private final DataSet tally;
  private final Stage stage;
  private final List<Check> ofEachFile;

  /** Plans the stage. */
  OwnKeys(DataSet tally) {
    this.tally = tally;
    ofEachFile =
        Lists.join(
            List.of(ENCODING), Payload.placesInContext(tally), List.of(KEY_NODES, SETUP_NODE));
    stage = tally.audit().plan(Step.PARAMETERS, say("stage.nodes"), ofEachFile, COMPARISONS);
  }

  /** The listed ones are tested for membership, so these need only equal them. */
  void verify(List<NodeKeys> listed) {
    List<String> files = ElectionEvent.ofNodes(NodeKeys::file);
    for (InputFile file : tally.top().folder("context").files(FILES)) {
      if (files.stream().noneMatch(known -> Names.same(known, file.name()))) {
        stage.fail(KEY_NODES, file.name(), "there are only the control components 1 to 4");
      }
    }
    Set<BigInteger> seen = new HashSet<>();
    int compared = 0;
    for (int j = 1; j <= ElectionEvent.NODES; j++) {
      String file = NodeKeys.file(j);

      Payload payload = Payload.ofContext(tally, stage, file);
      Supplier<NodeKeys> own =
          payload.layout().decoded("controlComponentPublicKeys", NodeKeys::read);
      if (payload.read()) {
        BigInteger node = own.get().node();
        if (!node.equals(BigInteger.valueOf(j))) {
          stage.fail(
              SETUP_NODE,
              file,
              "$.controlComponentPublicKeys.nodeId: expected "
                  + j
                  + ", as in the name of the file");
        }
        if (!ElectionEvent.isNode(node) || !seen.add(node)) {
          stage.fail(KEY_NODES, file, "the key files are not for nodes 1 to 4, once each");
        } else if (compare(file, own.get(), listed)) {
          compared++;
        }
      }
    }
    stage.finishIfAllSeen(ofEachFile);
    if (compared == ElectionEvent.NODES) {
      COMPARISONS.forEach(stage::finish);
    }
  }

  /** Says whether the setup component lists this node. */
  private boolean compare(String file, NodeKeys own, List<NodeKeys> listed) {
    List<NodeKeys> partners =
        listed.stream().filter(other -> other.node().equals(own.node())).toList();
    for (NodeKeys other : partners) {
      requireSame(SAME_CODE_KEYS, file, NodeKeys.CODE_KEY, own.codeKey(), other.codeKey());
      requireSame(SAME_MIXING_KEYS, file, NodeKeys.MIXING_KEY, own.mixingKey(), other.mixingKey());
      requireSame(SAME_PROOFS, file, NodeKeys.CODE_PROOFS, own.codeProofs(), other.codeProofs());
      requireSame(
          SAME_PROOFS, file, NodeKeys.MIXING_PROOFS, own.mixingProofs(), other.mixingProofs());
    }
    return !partners.isEmpty();
  }

  private void requireSame(Check check, String file, String member, List<?> own, List<?> listed) {
    if (!own.equals(listed)) {
      stage.fail(
          check,
          file,
          "$.controlComponentPublicKeys."
              + member
              + ": not what the setup component lists for this node");
    }
  }
}
