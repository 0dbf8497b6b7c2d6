package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SIGNATURE;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Rsa;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.verificatum.Postings.Posting;
import org.scrutineer.internal.format.verificatum.Postings.Signed;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.report.Step;

/**
 * Verifies the parties' signatures on the bulletin board, and ties them to the files of a
 * directory.
 */
final class Signatures {
  private static final int BLOCK_BYTES = 1 << 16;

  private final Audit audit;
  private final Directory directory;
  private final Map<Integer, RSAPublicKey> keys = new HashMap<>();

  /** For each file of the directory, the parties that signed it. */
  private final Map<String, Set<Integer>> signers = new LinkedHashMap<>();

  /** Those that differ from a message which was signed under their label. */
  private final Set<String> ofOtherRun = new LinkedHashSet<>();

  Signatures(Audit audit, Directory directory) {
    this.audit = audit;
    this.directory = directory;
  }

  void verify(Postings postings) {
    if (postings.byLabel().isEmpty()) {
      return;
    }
    Stage stage = audit.plan(Step.PARAMETERS, say("stage.signatures"), List.of(SIGNATURE));
    Map<String, InputFile> files = Postings.messagesOf(directory);
    Map<String, Posting> others = new TreeMap<>(postings.byLabel());
    files.forEach(
        (label, file) -> {
          signers.put(file.name(), new TreeSet<>());
          Optional.ofNullable(others.remove(label))
              .ifPresent(posting -> verify(stage, label, posting, Optional.of(file)));
        });
    others.forEach(
        (label, posting) -> {
          if (!posting.copies().isEmpty()) {
            verify(stage, label, posting, Optional.empty());
          }
        });
    stage.finishIfAllSeen(List.of(SIGNATURE));
    describe(files, stage.passed());
  }

  private void verify(Stage stage, String label, Posting posting, Optional<InputFile> own) {
    Optional<byte[]> d = own.map(file -> digest(label, file, stage.log("d")));
    d.ifPresent(value -> stage.trace("d", value));
    List<byte[]> ofCopies = new ArrayList<>();
    for (Signed signed : posting.signatures()) {
      stage.attemptAlone(
          SIGNATURE,
          () -> {
            Predicate<byte[]> holds = testOf(signed);
            if (d.filter(holds).isPresent()) {
              return Objects.requireNonNull(signers.get(own.orElseThrow().name()))
                  .add(signed.signer());
            }
            posting.copies().stream()
                .skip(ofCopies.size())
                .forEach(copy -> ofCopies.add(digest(label, copy, HashLog.NONE)));
            if (ofCopies.stream().noneMatch(holds)) {
              throw new Malformed(
                  signed.file().name(),
                  "this is not the signature of "
                      + Directory.party(signed.signer())
                      + " on "
                      + own.map(InputFile::name).orElse("its message"));
            }
            return own.map(file -> ofOtherRun.add(file.name())).orElse(false);
          });
    }
  }

  private static byte[] digest(String label, InputFile message, HashLog log) {
    MessageDigest digest = HashFunction.SHA_256.newDigest();
    TreeWriter tree =
        new TreeWriter(log.input("signed").feeding(digest))
            .named("node")
            .node(2)
            .named("label")
            .leaf(label)
            .named("message");
    return message.read(
        bytes -> {
          for (byte[] block = bytes.readNBytes(BLOCK_BYTES);
              block.length > 0;
              block = bytes.readNBytes(BLOCK_BYTES)) {
            tree.subtree(block);
          }
          return digest.digest();
        });
  }

  private Predicate<byte[]> testOf(Signed signed) {
    if (signed.signer() > directory.session().info().k()) {
      throw new Malformed(signed.file().name(), "there is no " + Directory.party(signed.signer()));
    }
    RSAPublicKey key = keys.computeIfAbsent(signed.signer(), this::keyOf);
    byte[] signature =
        ByteTreeReader.read(
            signed.file(),
            tree -> {
              byte[] leaf = tree.leaf(FixedWidth.bytesFor(key.getModulus()));
              tree.end();
              return leaf;
            });
    return d -> Rsa.verifies(Rsa.pkcs1(), key, d, signature);
  }

  private RSAPublicKey keyOf(int l) {
    String file = directory.fields().file();
    try {
      var encoded =
          new X509EncodedKeySpec(Marshalled.signatureKey(file, directory.fields().keyOf(l)));
      var key = (RSAPublicKey) KeyFactory.getInstance("RSA").generatePublic(encoded);
      Strength.assessModulus(
          audit, say("signingKey", Directory.named(l)), key.getModulus().bitLength());
      return key;
    } catch (GeneralSecurityException e) {
      throw new Malformed(file, "<pkey> of " + Directory.party(l) + " is no RSA key");
    }
  }

  private void describe(Map<String, InputFile> files, boolean passed) {
    Account account = audit.account();
    account.detail(
        "signers",
        signers.entrySet().stream()
            .map(file -> Named.of("file", file.getKey(), "parties", List.copyOf(file.getValue())))
            .toList());
    if (!ofOtherRun.isEmpty()) {
      audit.doubt(say("doubt.otherRun", List.copyOf(ofOtherRun)));
      return;
    }
    Map<Integer, List<String>> byAuthor = new TreeMap<>();
    List<String> unsigned = new ArrayList<>();
    files.forEach(
        (label, file) -> {
          int author = Integer.parseInt(label.substring(0, label.indexOf('/')));
          boolean signed = signers.getOrDefault(file.name(), Set.of()).contains(author);
          (signed ? byAuthor.computeIfAbsent(author, any -> new ArrayList<>()) : unsigned)
              .add(file.ownName());
        });
    if (passed) {
      byAuthor.forEach(
          (l, names) -> account.establish(say("shown.signed", Directory.named(l), names)));
    }
    if (!unsigned.isEmpty()) {
      account.notChecked(say("unchecked.unsigned", unsigned));
    }
    account.unlessPinned(SessionReport.PROTOCOL_INFO, say("unchecked.signingKeys"));
  }
}
