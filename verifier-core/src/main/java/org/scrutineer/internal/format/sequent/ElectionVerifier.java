package org.scrutineer.internal.format.sequent;

import static org.scrutineer.internal.format.sequent.SequentCheck.ENCODING;
import static org.scrutineer.internal.format.sequent.SequentCheck.KEY;
import static org.scrutineer.internal.format.sequent.SequentFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.format.verificatum.Contents;
import org.scrutineer.internal.format.verificatum.SessionVerifier;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Step;

/** Verifies one election: each question's mix and decryption, the ballot box, and the count. */
final class ElectionVerifier {
  private static final Pattern STATES_VOTES =
      Names.pattern("(plaintexts|ciphertexts)_json.*|results.*\\.json");

  /** A question with its folder and the key that the voters were given. */
  private record Asked(ElectionQuestion question, Folder folder, Json key) {}

  private final Job job;
  private final Audit audit;
  private final List<Contents> mixes = new ArrayList<>();
  private final Map<ElectionQuestion, SortedMap<BigInteger, Long>> plaintexts =
      new LinkedHashMap<>();

  ElectionVerifier(Job job) {
    this.job = job;
    this.audit = job.audit();
  }

  void verify() {
    Parcel parcel = Parcel.of(job.top());
    Stage files = audit.plan(Step.PARAMETERS, say("stage.questions"), List.of(ENCODING));
    if (parcel.tallies() > 1) {
      audit.doubt(say("doubt.several", parcel.tallies()));
      return;
    }
    Folder tally = parcel.open(job.compute().spool());
    Optional<List<Asked>> asked = files.attempt(ENCODING, () -> readQuestions(tally));
    if (asked.isEmpty()) {
      return;
    }
    files.finish(ENCODING);
    if (asked.get().isEmpty()) {
      audit.doubt(say("doubt.empty"));
      return;
    }
    asked.get().forEach(this::verifyQuestion);
    if (mixes.size() < asked.get().size()) {
      return;
    }
    var box =
        new PostedBallots(
            tally.file(Parcel.BALLOTS),
            mixes,
            audit.plan(Step.BALLOTS, say("stage.box"), PostedBallots.CHECKS),
            job.workers());
    boolean boxIsRead = box.verify();
    List<QuestionTally> tallies = count();
    compareAnnouncement(tallies);
    if (boxIsRead) {
      new ElectionSummary(audit, tally, mixes, box, job.top().has(Parcel.RESULTS))
          .describe(tallies, plaintexts);
    }
    if (audit.allPassed()) {
      Stream<InputFile> strays =
          Stream.concat(job.top().files(STATES_VOTES).stream(), tally.strays(any -> false));
      Unproved.doubt(
          audit,
          strays.filter(
              file ->
                  STATES_VOTES.matcher(file.ownName()).matches()
                      && !job.top().filesRead().containsKey(file.name())
                      && !file.isCopy()));
    }
  }

  /** Gives none for an election in which no ballot was cast. */
  private static List<Asked> readQuestions(Folder tally) {
    List<Json> questions = JsonReader.whole(tally.file(Parcel.QUESTIONS)).items();
    List<Json> keys = JsonReader.whole(tally.file(Parcel.KEYS)).items(questions.size());
    if (tally.file(Parcel.BALLOTS).size() == 0
        && Parcel.questionsIn(tally).stream()
            .noneMatch(folder -> folder.has("proofs/CiphertextList00.bt"))) {
      return List.of();
    }
    Map<String, List<Folder>> folders =
        Parcel.questionsIn(tally).stream()
            .collect(Collectors.groupingBy(folder -> folder.ownName().split("-", 2)[0]));
    List<Asked> asked = new ArrayList<>();
    for (int i = 0; i < questions.size(); i++) {
      Json question = questions.get(i);
      // The name of a copy is longer, and its plaintexts are then compared as a stray file.
      Folder folder =
          folders.getOrDefault(String.valueOf(i), List.of()).stream()
              .min(Comparator.comparing(own -> own.name().length()))
              .orElseThrow(() -> question.malformed("this question has no folder"));
      asked.add(new Asked(ElectionQuestion.read(i, question), folder, keys.get(i)));
    }
    return asked;
  }

  private void verifyQuestion(Asked asked) {
    ElectionQuestion question = asked.question;
    Optional<Contents> read =
        new SessionVerifier(audit, job.compute(), question::titled).verifyFork(asked.folder);
    if (read.isEmpty()) {
      return;
    }
    Contents mix = read.get();
    Group group = mix.y().group();
    if (mix.session().omega() != 1 || !group.p().shiftRight(1).equals(group.q())) {
      throw new Unverifiable(
          mix.directory().fields().file() + ": only width 1 modulo a safe prime is read");
    }
    mixes.add(mix);
    compareKey(
        audit.plan(Step.PARAMETERS, question.titled(say("stage.key")), List.of(ENCODING, KEY)),
        asked.key,
        mix.y().get(0));
    mix.output()
        .flatMap(w -> new JointDecryption(audit, question, mix, w).verify())
        .ifPresent(counts -> plaintexts.put(question, counts));
  }

  private static void compareKey(Stage stage, Json key, Element y) {
    Group group = y.group();
    stage
        .attempt(
            ENCODING, () -> Stream.of("p", "q", "g", "y").map(key::get).map(Decimals::of).toList())
        .ifPresent(
            numbers -> {
              stage.finish(ENCODING);
              stage
                  .in((row, message) -> Fault.at(key, message))
                  .require(
                      KEY,
                      numbers.equals(List.of(group.p(), group.q(), group.generator().x(), y.x())),
                      "this is not the group and key of the mix");
            });
  }

  private List<QuestionTally> count() {
    List<QuestionTally> tallies = new ArrayList<>();
    plaintexts.forEach(
        (question, counts) ->
            question
                .method()
                .ifPresentOrElse(
                    method -> tallies.add(new QuestionTally(question, method, counts)),
                    () ->
                        audit.doubt(
                            say("doubt.method", question.name(), Quote.of(question.type())))));
    return tallies;
  }

  private void compareAnnouncement(List<QuestionTally> tallies) {
    InputFile results = job.top().file(Parcel.RESULTS);
    InputFile config = job.top().file(Parcel.CONFIG);
    if (!results.exists()) {
      audit.account().notChecked(say("unchecked.announced"));
      return;
    }
    Stage stage = audit.plan(Step.TALLY, say("stage.result"), Announcement.CHECKS);
    stage
        .attempt(
            ENCODING,
            () -> {
              Json announced = JsonReader.whole(results);
              Optional<String> other =
                  config.exists()
                      ? Announcement.otherPipe(JsonReader.whole(config))
                      : Optional.empty();
              other.ifPresent(pipe -> audit.doubt(say("doubt.pipe", Quote.of(pipe))));
              if (other.isEmpty()) {
                new Announcement(stage)
                    .compare(announced, mixes.size(), tallies, mixes.get(0).input().size());
              }
              return other.isEmpty() && tallies.size() == mixes.size();
            })
        .filter(whole -> whole)
        .ifPresent(whole -> Announcement.CHECKS.forEach(stage::finish));
  }
}
