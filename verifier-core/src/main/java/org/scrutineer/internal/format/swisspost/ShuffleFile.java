package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_COMMITMENT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.SHAPE;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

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
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.report.Step;

/** One shuffle with its group, keys, lists and argument in one file. */
record ShuffleFile(String name, boolean isSingleFile) implements Candidate {
  /** What must be known before any element can be decoded, wherever in the file it stands. */
  private record Survey(Spelling spelling, GroupParameters parameters, int width) {}

  @Override
  public void verify(Job job) {
    InputFile file = job.top().file(name);
    if (job.settings().get(SwissPostFormat.TRUST).isPresent()) {
      job.audit()
          .obstacle(
              "--trust asks for signatures, and the single shuffle " + file.name() + " has none");
    }
    Stage parameters =
        job.audit().plan(Step.PARAMETERS, say("stage.group"), List.of(ENCODING, GROUP));
    Stage stage =
        job.audit()
            .plan(
                Step.SHUFFLE,
                say("stage.shuffle"),
                List.of(ENCODING, SHAPE),
                Numbers.CHECKS,
                List.of(KEY_COMMITMENT),
                ShuffleArgument.CHECKS);

    Optional<Survey> survey = survey(file, parameters);
    parameters.finish(ENCODING);
    survey
        .flatMap(found -> found.parameters().verify(job, parameters, name))
        .ifPresent(group -> verify(job.audit(), stage, file, group, survey.orElseThrow()));
    if (!isSingleFile && !job.top().hasFolder(ElectionEvent.BOXES_FOLDER)) {
      OtherPayloads.search(job);
    }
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
    top.optional("context", "input");
    if (stage.attempt(ENCODING, () -> top.read(file)).isEmpty()) {
      return Optional.empty();
    } else if (!top.has("context") && !top.has("input")) {
      throw new Unverifiable(name + " has no context and no input, so it is no Swiss Post shuffle");
    } else if (!top.has("context")) {
      stage.fail(ENCODING, name, "$: the member \"context\" is missing");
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
    var in = new Numbers(stage, name, group, survey.spelling());
    var top = new Layout();
    Layout context = top.object("context");
    ElementColumn pk = in.elements(context, "pk");
    Layout key = context.object("ck").closed();
    ElementColumn h = in.element(key, "h");
    ElementColumn g = in.elements(key, "g");
    Layout input = top.object("input");
    Layout lists = input.object("statement").closed();
    Rows<ElementColumn> C = Rows.ciphertexts(in, lists, "ciphertexts", width);
    Rows<ElementColumn> Cp = Rows.ciphertexts(in, lists, "shuffled_ciphertexts", width);
    var proof = new ArgumentReader(input.object("argument"), in, Dialect.VECTOR, width);
    if (stage.attempt(ENCODING, () -> top.read(file)).isEmpty()) {
      return;
    }
    in.limitShort(0);
    in.columns.settleValues();

    int N = C.size();
    stage.count(N);
    Cp.requireSize(N);
    if (pk.size() < width) {
      pk.requireSize(width);
    }
    // The file's key only names the rule. The key that is used is the one derived here.
    Optional<HashRule> rule = h.isSound() ? ruleOf(group, h.only()) : Optional.empty();
    OptionalInt n = proof.requireShape(rule.orElse(HashRule.V1_5), N, stage, name);
    n.ifPresent(g::requireSize);
    boolean sound = n.isPresent() && in.columns.settle();
    if (n.isEmpty() || !h.isSound() || !g.isSound()) {
      return;
    }
    Optional<CommitmentKey> ck = rule.map(known -> known.commitmentKey(group, n.getAsInt()));
    if (!matches(ck, g.all(), stage.in(name)) || !sound) {
      return;
    }

    var statement =
        new ShuffleArgument.Statement(
            pk.all(), Rows.list(C).orElseThrow(), Rows.list(Cp).orElseThrow());
    var challenges =
        new ShuffleChallenges(rule.orElseThrow(), pk.all(), ck.orElseThrow(), stage::log);
    rule.orElseThrow().logFirstGenerator(group, stage.log("ck"));
    stage.trace("ck", ck.orElseThrow().elements());
    if (!stage.skipsProofs()) {
      proof.argument().verify(statement, ck.orElseThrow(), challenges, stage.in(name));
    }
    audit.account().detail("hashRule", rule.orElseThrow().release());
    audit.account().detail("rows", proof.m());
    audit.identify(Audit.PUBLIC_KEY, ListHashes.fingerprint(pk.all()));
    audit.identify(Audit.INPUT_LIST, ListHashes.hex(challenges.list(statement.C())));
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
    audit.account().detail("width", C.width());
    Assurance.SHUFFLE.giveTo(audit.account());
    audit.account().reach(say("reach.shuffle", C.size()));
    Keys.warnOfOnes(audit, statement.pk().slice(0, C.width()), say("key.public"));
    Repeats.warn(audit.account(), say("inputList"), C.columns());
    if (audit.allPassed()) {
      audit.account().establish(say("shown.shuffle", C.size()));
    }
    audit.account().notChecked(say("unchecked.decryption"));
    audit.account().unlessPinned(Audit.INPUT_LIST, say("unchecked.list"));
    audit.account().unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
  }
}
