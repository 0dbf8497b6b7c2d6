package org.scrutineer.internal.format.sequent;

import static org.scrutineer.internal.format.sequent.SequentFormat.say;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.verificatum.Contents;
import org.scrutineer.internal.format.verificatum.InfoFields;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/** Tells the report what an election is, its result, and what its files cannot show. */
record ElectionSummary(
    Audit audit, Folder tally, List<Contents> mixes, PostedBallots box, boolean isAnnounced) {
  private static final String QUESTIONS = "questions";

  void describe(
      List<QuestionTally> tallies, Map<ElectionQuestion, SortedMap<BigInteger, Long>> plaintexts) {
    Account account = audit.account();
    identify();
    Assurance.WHOLE.giveTo(account);
    account.reach(say(isAnnounced ? "reach.announced" : "reach.counted", box.size(), mixes.size()));
    account.detail("questionCount", mixes.size());
    if (box.size() < box.lines() && !audit.skipsProofs()) {
      account.warn(say("warn.leftOut", box.lines() - box.size(), box.firstLeftOut()));
    }
    if (audit.allPassed()) {
      account.establish(say("shown.box", box.size()));
      account.establish(say("shown.decryption"));
      if (isAnnounced) {
        account.establish(say("shown.result"));
      }
    }
    long repeats = Repeats.among(mixes.get(0).input().columns());
    if (repeats > 0) {
      account.notChecked(say("unchecked.weights", repeats));
    }
    account.unlessPinned(Audit.INPUT_LIST, say("unchecked.box"));
    account.unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
    account.unlessPinned(QUESTIONS, say("unchecked.questions"));
    account.notChecked(say("unchecked.parties"));
    audit.ties().ballotsBy(box::fateOf);
    audit.ties().result(() -> tallies.stream().map(QuestionTally::totals).toList());
    account.offer(sink -> plaintexts.forEach((question, counts) -> offer(question, counts, sink)));
  }

  private void identify() {
    InfoFields fields = mixes.get(0).directory().fields();
    if (fields.has("name")) {
      audit.identify(Audit.ELECTION_ID, fields.text("name"));
    }
    String keys = mixes.stream().map(Contents::keyFingerprint).collect(Collectors.joining());
    audit
        .from(tally.file(Parcel.KEYS).name())
        .settles(Audit.GROUP)
        .identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(HexFormat.of().parseHex(keys)));
    audit
        .from(tally.file(Parcel.BALLOTS).name())
        .identify(Audit.INPUT_LIST, box.fingerprint())
        .identify(Audit.BALLOT_COUNT, mixes.get(0).input().size());
    audit.identify(
        Audit.PARTIES,
        mixes.stream().mapToInt(mix -> mix.session().info().k()).min().orElseThrow());
    audit.identify(
        Audit.THRESHOLD,
        mixes.stream().mapToInt(mix -> mix.session().info().lambda()).min().orElseThrow());
    InputFile questions = tally.file(Parcel.QUESTIONS);
    audit.from(questions.name()).identify(QUESTIONS, questions.sha256());
  }

  private static void offer(
      ElectionQuestion question, Map<BigInteger, Long> counts, Consumer<Map<String, Object>> sink) {
    counts.forEach(
        (m, times) -> {
          Vote vote = Vote.decode(question, question.method().orElseThrow(), m);
          List<Map<String, Object>> marks =
              vote.marks().stream()
                  .map(
                      mark ->
                          Named.of(
                              "option", mark.option(), "name", mark.text(), "mark", mark.digit()))
                  .toList();
          for (long i = 0; i < times; i++) {
            sink.accept(
                Named.of(
                    "question",
                    question.index(),
                    "kind",
                    vote.kind().name().toLowerCase(Locale.ROOT),
                    "answers",
                    marks));
          }
        });
  }
}
