package org.scrutineer.internal.format.sequent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.sequent.SequentCheck.ELEMENTS;
import static org.scrutineer.internal.format.sequent.SequentCheck.ENCODING;
import static org.scrutineer.internal.format.sequent.SequentCheck.PLAINTEXTS;
import static org.scrutineer.internal.format.sequent.SequentCheck.SHARES;
import static org.scrutineer.internal.format.sequent.SequentFormat.say;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.verificatum.Contents;
import org.scrutineer.internal.format.verificatum.Directory;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Lines;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.DecryptionProof;
import org.scrutineer.report.Step;

/** Verifies that every party has decrypted the last list of a question, and what that gives. */
record JointDecryption(Audit audit, ElectionQuestion question, Contents mix, Ciphertexts w) {
  /** T_l: a party's key and its factors. */
  private record Factors(Element y, ElementVector f) {}

  private record Commitment(Element yp, Element Bp) {}

  /** How often each plaintext occurs, if all is proved. */
  Optional<SortedMap<BigInteger, Long>> verify() {
    List<Factors> shares =
        IntStream.rangeClosed(1, mix.session().info().k())
            .mapToObj(this::verifyParty)
            .flatMap(Optional::stream)
            .toList();
    Stage stage =
        audit.plan(
            Step.DECRYPTION,
            question.titled(say("stage.plaintexts")),
            Directory.LIST_CHECKS,
            List.of(SHARES, ELEMENTS, ENCODING, PLAINTEXTS));
    stage.count(w.size());
    InputFile elementFile = directory().file("proofs/PlaintextElements.bt");
    InputFile textFile = directory().file(Parcel.PLAINTEXTS);
    Optional<ElementVector> x =
        directory().read(stage, elementFile, in -> in.column("the plaintexts", w.size()));
    x.ifPresent(any -> Directory.LIST_CHECKS.forEach(stage::finish));
    Optional<SortedMap<BigInteger, Long>> published =
        stage.attemptAlone(ENCODING, () -> readPlaintexts(textFile));
    published.ifPresent(any -> stage.finish(ENCODING));
    if (shares.size() < mix.session().info().k() || x.isEmpty() || published.isEmpty()) {
      return Optional.empty();
    }
    Element y = shares.stream().map(Factors::y).reduce(Element::times).orElseThrow();
    stage
        .in(directory().file("proofs").name())
        .require(
            SHARES,
            y.equals(mix.y().get(0)),
            "the parties' keys do not multiply to the public key");
    ElementVector b = shares.stream().map(Factors::f).reduce(x.get(), ElementVector::times);
    stage
        .in(elementFile.name())
        .noRows(
            ELEMENTS,
            b.differences(w.b().get(0)),
            "the plaintext is not the decryption of its ciphertext");
    stage
        .in(textFile.name())
        .require(
            PLAINTEXTS,
            published.get().equals(decode(x.get())),
            "these are not the decrypted elements");
    return published.filter(any -> stage.passed());
  }

  private Directory directory() {
    return mix.directory();
  }

  private Optional<Factors> verifyParty(int l) {
    InputFile secretFile = directory().fileOf(l, "SecretKey");
    Stage stage =
        audit
            .plan(
                Step.DECRYPTION,
                question.titled(say("stage.share", Directory.named(l))),
                Directory.PROOF_CHECKS,
                List.of(SHARES),
                secretFile.exists() ? List.of() : DecryptionProof.CHECKS)
            .by(Directory.party(l));
    stage.count(w.size());
    Optional<Element> y =
        directory().read(stage, directory().fileOf(l, "PublicKey"), in -> in.element("the key"));
    Optional<Factors> factors =
        secretFile.exists() ? recover(stage, secretFile) : verifyProof(stage, l);
    if (y.isEmpty() || factors.isEmpty()) {
      return Optional.empty();
    }
    Directory.PROOF_CHECKS.forEach(stage::finish);
    InputFile file = secretFile.exists() ? secretFile : directory().fileOf(l, "DecryptionFactors");
    stage
        .in(file.name())
        .require(SHARES, factors.get().y.equals(y.get()), "this is not for the party's own key");
    if (secretFile.exists() || y.get().isIdentity()) {
      audit.account().warn(say("warn.secret", Directory.named(l)));
    }
    return factors;
  }

  /** The others have put together the secret of a party that failed. */
  private Optional<Factors> recover(Stage stage, InputFile file) {
    return directory()
        .read(stage, file, in -> in.scalar("the secret"))
        .map(x -> new Factors(directory().group().generator().pow(x), w.a().get(0).pow(x)));
  }

  private Optional<Factors> verifyProof(Stage stage, int l) {
    Directory directory = directory();
    InputFile replyFile = directory.fileOf(l, "DecrFactReply");
    Optional<Factors> T =
        directory.read(
            stage,
            directory.fileOf(l, "DecryptionFactors"),
            in -> new Factors(in.node(2).element("the key"), in.column("the factors", w.size())));
    Optional<Commitment> tau =
        directory.read(
            stage,
            directory.fileOf(l, "DecrFactCommitment"),
            in -> new Commitment(in.node(2).element("y'"), in.node(1).element("B'")));
    Optional<Scalar> k = directory.read(stage, replyFile, in -> in.scalar("k"));
    if (T.isEmpty() || tau.isEmpty() || k.isEmpty() || audit.skipsProofs()) {
      return Optional.empty();
    }
    Group group = directory.group();
    byte[] seed =
        directory
            .hashes(stage, "Dec.s")
            .seed(
                tree ->
                    tree.named("nodes")
                        .node(2)
                        .node(2)
                        .named("g")
                        .element(group.generator())
                        .named("ciphertexts")
                        .array(mix.session().ciphertext(), w.columns())
                        .named("T")
                        .node(2)
                        .element(T.get().y)
                        .column(T.get().f));
    BatchChallenges challenges =
        directory.challenges(
            stage,
            "Dec",
            seed,
            w.size(),
            tree -> tree.node(2).element(tau.get().yp).node(1).element(tau.get().Bp));
    // The batched factor is the batched a to the party's secret, so the pair decrypts to 1.
    ElementVector AB = ElementVector.multiExp(List.of(w.a().get(0), T.get().f), challenges.e());
    DecryptionProof.verify(
        new DecryptionProof.Statement(
            T.get().y, AB.slice(0, 1), AB.slice(1, 2), group.identity().asVector()),
        new DecryptionProof.Proof(
            tau.get().Bp.asVector(), tau.get().yp.asVector(), k.get().repeat(1)),
        challenges.v().repeat(1),
        stage.in((row, message) -> new Fault(replyFile.name(), message)));
    return T;
  }

  private static SortedMap<BigInteger, Long> decode(ElementVector elements) {
    SortedMap<BigInteger, Long> counts = new TreeMap<>();
    elements.forEach(
        x -> counts.merge(x.x().min(elements.group().p().subtract(x.x())), 1L, Long::sum));
    return counts;
  }

  private static SortedMap<BigInteger, Long> readPlaintexts(InputFile file) {
    SortedMap<BigInteger, Long> counts = new TreeMap<>();
    return file.read(
        bytes -> {
          Lines.forEach(
              bytes,
              file.name(),
              2 * Decimals.MOST_DIGITS,
              (row, line) -> {
                String text = new String(line, UTF_8).replaceFirst("^\uFEFF", "").strip();
                boolean quoted = text.length() > 2 && text.startsWith("\"") && text.endsWith("\"");
                counts.merge(
                    Decimals.parse(quoted ? text.substring(1, text.length() - 1) : "")
                        .orElseThrow(
                            () ->
                                new Malformed(
                                    file.name(),
                                    "line " + (row + 1) + " is not a decimal number in quotes")),
                    1L,
                    Long::sum);
              });
          return counts;
        });
  }
}
