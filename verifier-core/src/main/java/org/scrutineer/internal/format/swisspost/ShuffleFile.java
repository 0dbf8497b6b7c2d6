package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_COMMITMENT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.RANGE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.SHAPE;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.swisspost.Decoder.Elements;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.report.Step;

/** One shuffle with its group, keys, lists and argument in one file. */
record ShuffleFile(String name, boolean ownsFolder) implements Candidate {
  /** What must be known before any element can be decoded, wherever in the file it stands. */
  private record Survey(Spelling spelling, GroupParameters parameters, int width) {}

  @Override
  public boolean owns(String file) {
    return ownsFolder || file.equals(name);
  }

  @Override
  public void verify(Job job) {
    InputFile file = job.top().file(name);
    Stage parameters = job.audit().plan(Step.PARAMETERS, "group", List.of(ENCODING, GROUP));
    List<Check> checks = new ArrayList<>(List.of(ENCODING, SHAPE));
    checks.addAll(Decoder.CHECKS);
    checks.add(KEY_COMMITMENT);
    checks.addAll(ShuffleArgument.CHECKS);
    Stage stage = job.audit().plan(Step.SHUFFLE, "shuffle", checks);

    Optional<Survey> survey = survey(file, parameters);
    parameters.finish(ENCODING);
    survey
        .flatMap(found -> found.parameters().verify(job, parameters, name))
        .ifPresent(group -> verify(job.audit(), stage, file, group, survey.orElseThrow()));
  }

  private Optional<Survey> survey(InputFile file, Stage stage) {
    var top = new Layout();
    Layout context = top.object("context");
    Supplier<Json> p = context.value("p");
    Supplier<Json> q = context.value("q");
    Supplier<Json> g = context.value("g");
    List<Integer> widths = new ArrayList<>();
    Layout statement = top.object("input").object("statement");
    statement.items(
        "ciphertexts",
        row -> {
          if (widths.isEmpty()) {
            widths.add(row.get("phis").items().size());
          }
        });
    if (!top.read(file, stage)) {
      return Optional.empty();
    }
    int width = widths.isEmpty() ? 1 : Math.max(1, widths.get(0));
    Limits.require(width, Limits.WIDTH, name, "the width of a ciphertext");
    return stage.attempt(
        ENCODING,
        () -> {
          Spelling spelling = Spelling.of(g.get());
          return new Survey(
              spelling, GroupParameters.read(spelling, p.get(), q.get(), g.get()), width);
        });
  }

  private void verify(Audit audit, Stage stage, InputFile file, ModularGroup group, Survey survey) {
    int width = survey.width();
    var in = new Decoder(stage, name, group, survey.spelling());
    var top = new Layout();
    Layout context = top.object("context");
    Elements pk = in.elements(context, "pk");
    Layout key = context.object("ck").closed();
    Elements h = in.element(key, "h");
    Elements g = in.elements(key, "g");
    Layout input = top.object("input");
    Layout lists = input.object("statement").closed();
    Rows<Elements> C = Rows.ciphertexts(in, lists, "ciphertexts", width);
    Rows<Elements> Cp = Rows.ciphertexts(in, lists, "shuffled_ciphertexts", width);
    var proof = new ArgumentReader(input.object("argument"), in, Dialect.VECTOR, width);
    if (!top.read(file, stage)) {
      return;
    }
    in.admit();
    if (in.complete()) {
      stage.finish(ENCODING, MEMBER, RANGE);
    }

    int N = C.size();
    stage.count(N);
    Cp.requireSize(N);
    if (pk.size() < width) {
      pk.requireSize(width);
    }
    // The file's key only names the rule. The key that is used is the one derived here.
    Optional<HashRule> rule = h.sound ? ruleOf(group, h.only()) : Optional.empty();
    OptionalInt n = proof.requireShape(rule.orElse(HashRule.V1_5), N, stage, name);
    n.ifPresent(g::requireSize);
    if (n.isEmpty() || !h.sound || !g.sound) {
      return;
    }
    Optional<CommitmentKey> ck = rule.map(known -> known.commitmentKey(group, n.getAsInt()));
    if (!matches(ck, g.all(), stage.in(name)) || !in.faultless()) {
      return;
    }

    var statement =
        new ShuffleArgument.Statement(
            pk.all(), Rows.list(C).orElseThrow(), Rows.list(Cp).orElseThrow());
    var challenges = new ShuffleChallenges(rule.orElseThrow(), pk.all(), ck.orElseThrow());
    stage.trace("ck", ck.orElseThrow().elements());
    if (!stage.skipsProofs()) {
      proof.argument().verify(statement, ck.orElseThrow(), challenges, stage.in(name));
    }
    audit.detail("hashRule", rule.orElseThrow().release());
    audit.detail("rows", proof.m());
    audit.identify(Audit.PUBLIC_KEY, Digests.fingerprint(pk.all()));
    audit.identify(Audit.INPUT_LIST, Digests.hex(challenges.list(statement.C())));
    describe(audit, statement);
  }

  private static Optional<HashRule> ruleOf(ModularGroup group, Element h) {
    return Stream.of(HashRule.V1_5, HashRule.V1_4, HashRule.V1_2)
        .filter(rule -> rule.commitmentKey(group, 0).elements().get(0).equals(h))
        .findFirst();
  }

  private static boolean matches(Optional<CommitmentKey> derived, ElementVector g, Checks checks) {
    if (derived.isEmpty()) {
      return checks.require(
          KEY_COMMITMENT, false, "$.context.ck.h: not derived under rule 1.2, 1.4 or 1.5");
    }
    ElementVector ours = derived.get().elements().slice(1, g.size() + 1);
    return checks.noRows(
        KEY_COMMITMENT, ours.differences(g), "this entry of $.context.ck.g is not the derived one");
  }

  private static void describe(Audit audit, ShuffleArgument.Statement statement) {
    MultiCiphertexts C = statement.C();
    audit.identify(Audit.BALLOT_COUNT, C.size());
    audit.detail("width", C.width());
    audit.reach("shuffle only, " + Count.of(C.size(), "ciphertext"));
    Warnings.ofKey(audit, statement.pk().slice(0, C.width()), "The public key");
    Warnings.ofRepeats(audit, C, "The input list");
    if (audit.allPassed()) {
      audit.establish(
          "The shuffled list is a re-encryption and permutation of the "
              + Count.of(C.size(), "input ciphertext")
              + ".");
    }
    audit.notChecked("Decryption: the file holds a shuffle only.");
    audit.unlessPinned(
        Audit.INPUT_LIST,
        "That the list is an election's: the file names none. Compare inputList with a published"
            + " value.");
    audit.unlessPinned(
        Audit.PUBLIC_KEY,
        "That the group and the key are an election's. Compare publicKey with a published value.");
  }
}
