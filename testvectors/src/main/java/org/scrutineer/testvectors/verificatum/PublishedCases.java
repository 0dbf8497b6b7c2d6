package org.scrutineer.testvectors.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_INPUT;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_KEY;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.id;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.shuffling;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Nudge;

/** Sessions whose proofs hold, beside the key and the ballot box that an authority published. */
final class PublishedCases {
  private static final String KEY = "published-key";
  private static final String BOX = "published-box";

  private PublishedCases() {}

  static List<Case> all() {
    return Stream.of(
            Case.valid(
                id("pinned"),
                "The key and the input are the published ones.",
                publishing(Published.RAW, UnaryOperator.identity())),
            Case.invalid(
                id("pinned-other-key"),
                "The published key is another.",
                PublishedCases::otherKey,
                PIN_KEY),
            Case.invalid(
                id("pinned-other-ballot"),
                "One input is not the published ballot.",
                publishing(Published.HEX, column -> Nudge.at(column, 2)),
                PIN_INPUT),
            Case.invalid(
                id("pinned-added-ballot"),
                "The input has a ballot that was not published.",
                publishing(Published.SEQJSON, column -> column.slice(0, 4)),
                PIN_INPUT))
        .map(
            c ->
                c.withOptions(
                    "--public-key",
                    Case.FOLDER + "/" + KEY,
                    "--ciphertexts",
                    Case.FOLDER + "/" + BOX))
        .toList();
  }

  private static Case.Writer publishing(Published form, UnaryOperator<ElementVector> change) {
    return (folder, bench) -> {
      MixNet net = shuffling();
      MixNet.Lists lists = net.write(folder, bench);
      form.writeKey(folder.resolve(KEY), net, lists);
      form.writeList(
          folder.resolve(BOX),
          net,
          Ciphertexts.of(lists.input().columns().stream().map(change).toList()));
    };
  }

  private static void otherKey(Path folder, Workbench bench) throws IOException {
    MixNet net = shuffling();
    Published.RAW.writeKey(folder.resolve(KEY), net, net.write(folder, bench));
    Published.RAW.writeList(folder.resolve(BOX), net, net.write(folder, bench).input());
  }
}
