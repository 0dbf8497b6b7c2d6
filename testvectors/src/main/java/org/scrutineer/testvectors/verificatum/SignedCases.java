package org.scrutineer.testvectors.verificatum;

import static org.scrutineer.testvectors.verificatum.VerificatumCases.id;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.spec.RSAKeyGenParameterSpec;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.signers.RSADigestSigner;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.format.verificatum.VerificatumCheck;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;

/** Sessions in the folder of server 1, with the bulletin board as its parties signed it. */
final class SignedCases {
  private static final int KEY_BITS = 1024;
  private static final String ROOT = "/MixNetElGamal.Test";
  private static final String D = ROOT + "/DistrElGamal.DEG/DistrElGamalSession.Test.default";
  private static final String B = "/BullBoard.BullBoard/";

  private SignedCases() {}

  static List<Case> all() {
    String reply = "httproot/1" + D + B + "Reply";
    return List.of(
        Case.valid(
            id("signed"),
            "Two parties sign their decryptions, and each other's.",
            SignedCases::write),
        Case.valid(
            id("partly-signed"),
            "An author's signature is absent.",
            (folder, bench) -> {
              write(folder, bench);
              Files.delete(folder.resolve(reply + ".sig.1"));
            }),
        Case.of(
            id("signed-other-run"),
            "The directory is true, and is not the run that was signed.",
            Verdict.INCONCLUSIVE,
            (folder, bench) -> {
              write(folder, bench);
              net()
                  .ballots(1)
                  .write(folder.resolve("protInfo.new"), folder.resolve(Edit.DIRECTORY), bench);
              Files.delete(folder.resolve("protInfo.new"));
            }),
        Case.invalid(
            id("false-signature"),
            "A party's signature is the one on its commitment.",
            (folder, bench) -> {
              write(folder, bench);
              Files.copy(
                  folder.resolve("httproot/1" + D + B + "Commitment.sig.1"),
                  folder.resolve(reply + ".sig.1"),
                  StandardCopyOption.REPLACE_EXISTING);
            },
            VerificatumCheck.SIGNATURE));
  }

  private static MixNet net() {
    return VerificatumCases.decrypting().parties(2, 2).ballots(2);
  }

  private static void write(Path folder, Workbench bench) throws IOException {
    net().write(folder, bench);
    List<RSAKeyParameters> keys = new ArrayList<>();
    String xml = Files.readString(folder.resolve("protInfo.xml"));
    for (int l = 1; l <= 2; l++) {
      BigInteger p = prime(bench);
      BigInteger q = prime(bench);
      BigInteger e = RSAKeyGenParameterSpec.F4;
      keys.add(
          new RSAKeyParameters(
              true,
              p.multiply(q),
              e.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)))));
      xml = xml.replaceFirst("placeholder::\\w+", InfoFile.signatureKey("RSA", p.multiply(q)));
    }
    Files.writeString(folder.resolve("protInfo.xml"), xml);
    for (int l = 1; l <= 2; l++) {
      for (String[] message :
          new String[][] {
            {"DecryptionFactors", "DecryptionFactors"},
            {"Commitment", "DecrFactCommitment"},
            {"Reply", "DecrFactReply"}
          }) {
        post(
            folder,
            l + D + B + message[0],
            Files.readAllBytes(folder.resolve(Edit.DIRECTORY + Desk.fileOf(l, message[1]))),
            keys);
      }
    }
    post(folder, 1 + ROOT + B + "Synchronize", TreeWriter.bytesOf(tree -> tree.leaf(0)), keys);
  }

  private static BigInteger prime(Workbench bench) {
    return bench
        .bits(KEY_BITS / 2)
        .setBit(KEY_BITS / 2 - 1)
        .setBit(KEY_BITS / 2 - 2)
        .nextProbablePrime();
  }

  private static void post(Path folder, String label, byte[] message, List<RSAKeyParameters> keys)
      throws IOException {
    put(folder, Integer.parseInt(label.substring(0, 1)), label, message);
    byte[] d =
        HashFunction.SHA_256.of(
            TreeWriter.bytesOf(tree -> tree.node(2).leaf(label).subtree(message)));
    for (int j = 1; j <= keys.size(); j++) {
      var signer = new RSADigestSigner(new SHA256Digest());
      signer.init(true, keys.get(j - 1));
      signer.update(d, 0, d.length);
      try {
        byte[] signature = signer.generateSignature();
        put(folder, j, label + ".sig." + j, TreeWriter.bytesOf(tree -> tree.leaf(signature)));
      } catch (CryptoException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** A server keeps what it made itself apart from what it fetched. */
  private static void put(Path folder, int maker, String name, byte[] bytes) throws IOException {
    Path file =
        folder.resolve(maker == 1 ? "httproot" : "dir/BullBoardBasicHTTPW.Test").resolve(name);
    Files.createDirectories(file.getParent());
    Files.write(file, bytes);
  }
}
