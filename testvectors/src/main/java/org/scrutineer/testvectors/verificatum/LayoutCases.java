package org.scrutineer.testvectors.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_GROUP;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.id;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.shuffling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;

/** Sessions as other programs publish them, and files that lie beside a session. */
final class LayoutCases {
  private static final List<String> TEXTS =
      List.of("version", "type", "auxsid", "width", "proofs/activethreshold");

  private LayoutCases() {}

  static List<Case> all() {
    return List.of(
        Case.valid(
            id("bare-board"),
            "No text files, and the protocol info has another name.",
            LayoutCases::bare),
        Case.valid(
            id("shuffleproofs"),
            "One shuffle, as ShuffleProofs.jl saves it.",
            shuffleProofs("P-256")),
        Case.invalid(
            id("key-of-other-group"),
            "The key file names another curve.",
            shuffleProofs("P-384"),
            KEY_GROUP),
        Case.of(
            id("plaintexts-without-proof"),
            "Plaintexts lie beside a shuffle, and nothing proves them.",
            Verdict.INCONCLUSIVE,
            Edit.text("Plaintexts.bt", "yes").after(shuffling())));
  }

  private static void bare(Path folder, Workbench bench) throws IOException {
    Path directory = folder.resolve("mix1");
    shuffling().auxsid("mix1").width(2).write(folder.resolve("protocolInfo.xml"), directory, bench);
    for (String text : TEXTS) {
      Files.delete(directory.resolve(text));
    }
  }

  private static Case.Writer shuffleProofs(String groupOfKey) {
    return (folder, bench) -> {
      shuffling().write(folder.resolve("protInfo.xml"), folder, bench);
      for (String text : TEXTS) {
        Files.delete(folder.resolve(text));
      }
      Files.deleteIfExists(folder.resolve("proofs/Ciphertexts01.bt"));
      Path proofs = Files.move(folder.resolve("proofs"), folder.resolve("nizkp"));
      for (String kind : List.of("PermutationCommitment", "PoSCommitment", "PoSReply")) {
        Files.move(proofs.resolve(kind + "01.bt"), proofs.resolve(kind + ".bt"));
      }
      Path key = folder.resolve("FullPublicKey.bt");
      byte[] group = Marshalled.group("", GroupTexts.named(groupOfKey), bench.compute()).tree();
      Files.write(
          folder.resolve("publicKey.bt"),
          org.bouncycastle.util.Arrays.concatenate(
              TreeWriter.bytesOf(tree -> tree.node(2)), group, Files.readAllBytes(key)));
      Files.delete(key);
    };
  }
}
