package org.scrutineer.internal.format.bayergroth;

import static org.scrutineer.internal.format.bayergroth.BayerGrothFormat.say;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.CHALLENGE;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.ENCODING;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.GROUP;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.KEY;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.MEMBER;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.RANGE;
import static org.scrutineer.internal.format.bayergroth.ShuffleFileCheck.SHAPE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.format.swisspost.ListHashes;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.Fold;
import org.scrutineer.internal.proof.bayergroth.FoldCheck;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.report.Step;

/** Verifies one file: first its group, wherever in the file that stands, and then the rest. */
record FoldedShuffle(String name, boolean isSingleFile) implements Candidate {
  private static final int CHALLENGE_BITS = 256;

  private record Head(String label, ModularGroup group, int width) {}

  @Override
  public void verify(Job job) {
    InputFile file = job.top().file(name);
    Audit audit = job.audit();
    Stage ofGroup = audit.plan(Step.PARAMETERS, say("stage.group"), List.of(ENCODING, GROUP));
    Stage stage =
        audit.plan(
            Step.SHUFFLE,
            say("stage.shuffle"),
            List.of(ENCODING, SHAPE, MEMBER, RANGE, KEY, CHALLENGE),
            ShuffleArgument.CHECKS);
    Optional<Head> head = ofGroup.attempt(ENCODING, () -> readHead(file, job.compute()));
    if (head.isPresent()) {
      ofGroup.finish(ENCODING, GROUP);
      Strength.assess(audit, head.get().group, CHALLENGE_BITS);
      verifyLists(audit, stage, file, head.get());
    }
    if (!isSingleFile) {
      Unproved.search(job, inner -> inner.has(BayerGrothFormat.FILE), BayerGrothFormat::isOurs);
    }
  }

  private static void verifyLists(Audit audit, Stage stage, InputFile file, Head head) {
    Optional<FoldedFile> read =
        stage.attempt(ENCODING, () -> new FoldedFile(file, head.group, head.width, stage));
    if (read.isEmpty()) {
      return;
    }
    int N = read.get().statement().C().size();
    describe(audit, head, read.get(), file.name());
    stage.count(N);
    if (!audit.skipsProofs()) {
      verify(head, read.get(), stage, stage.in(file.name()));
    }
    if (audit.allPassed()) {
      audit.account().establish(say("shown", N));
    }
  }

  private static Head readHead(InputFile file, Compute compute) {
    var top =
        new Layout()
            .value(
                "format",
                format -> {
                  if (!format.string().equals(BayerGrothFormat.NAME)) {
                    throw new Unverifiable(
                        file.name()
                            + ": the format is "
                            + Quote.of(format.string())
                            + ", and only "
                            + BayerGrothFormat.NAME
                            + " is known");
                  }
                });
    Supplier<Json> label = top.value("label");
    Supplier<Json> p = top.value("p");
    Supplier<Json> q = top.value("q");
    Supplier<Json> g = top.value("g");
    List<Json> first = new ArrayList<>();
    top.member(
            "C",
            json ->
                json.items(
                    row -> {
                      if (row == 0) {
                        first.add(json.value());
                      } else {
                        json.skip();
                      }
                    }))
        .read(file);

    int width = first.isEmpty() ? 1 : Math.max(1, first.get(0).get("phis").items().size());
    Limits.require(width, Limits.WIDTH, file.name(), "the width of a ciphertext");
    String name = label.get().string();
    ModularGroup group =
        ModularGroup.of(
            shortest(p.get()),
            shortest(q.get()),
            new BigInteger(1, g.get().base64(p.get().base64().length)),
            compute,
            flaw -> new Rejection(GROUP, file.name(), flaw));
    return new Head(name, group, width);
  }

  private static BigInteger shortest(Json text) {
    byte[] bytes = text.base64();
    if (bytes.length > 0 && bytes[0] == 0) {
      throw text.malformed("the number has a leading zero byte");
    }
    return new BigInteger(1, bytes);
  }

  private static void verify(Head head, FoldedFile read, Stage stage, Checks checks) {
    ShuffleArgument argument = read.argument();
    ShuffleArgument.Statement statement = read.statement();
    List<Fold> folds = read.folds();
    if (!folds.isEmpty()) {
      stage.alsoPlan(FoldCheck.CHAPTER.checks());
    }
    CommitmentKey ck =
        HashChain.commitmentKey(head.group, statement.C().size() / argument.m(), stage.log("ck"));
    stage.trace("ck", ck.elements());
    checks.require(
        KEY, ck.elements().identities() == 0, "an entry of the commitment key is 0 or 1");
    var chain =
        new HashChain(head.label, folds.stream().map(Fold::f).toList(), head.group, stage::log);
    argument.verify(statement, folds, chain::w, ck, chain, checks);
    checks.require(CHALLENGE, !chain.drewZero(), "a challenge is 0");
  }

  private static void describe(Audit audit, Head head, FoldedFile read, String file) {
    ShuffleArgument.Statement statement = read.statement();
    Group group = head.group;
    ListHashes lists = HashChain.listsOf(group);
    byte[] key = lists.of(group.p(), group.q(), group.generator(), statement.pk()).digest();
    audit
        .from(file)
        .settles(Audit.GROUP)
        .identify(Audit.ELECTION_ID, head.label)
        .identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(key))
        .identify(Audit.INPUT_LIST, digest(statement.C()))
        .identify("outputList", digest(statement.Cp()))
        .identify(Audit.BALLOT_COUNT, statement.C().size());
    Account account = audit.account();
    account.detail("width", head.width);
    account.detail("rows", read.argument().m());
    account.detail("folds", read.folds().stream().map(Fold::f).toList());
    Assurance.SHUFFLE.giveTo(account);
    account.reach(say("reach", statement.C().size()));
    if (statement.pk().slice(0, head.width).identities() > 0) {
      account.warn(say("warn.key"));
    }
    Repeats.warn(account, say("inputList"), statement.C().columns());
    account.notChecked(say("unchecked.decryption"));
    account.unlessPinned(Audit.INPUT_LIST, say("unchecked.list"));
    account.unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
  }

  /** The SHA-256 of the residues, ciphertext by ciphertext. */
  private static String digest(MultiCiphertexts list) {
    var digest = HashFunction.SHA_256.start();
    Encoding.plain(list.gamma().group()).forEachRow(list.columns(), digest::addAll);
    return digest.hex();
  }
}
