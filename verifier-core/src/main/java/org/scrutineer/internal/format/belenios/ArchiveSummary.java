package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.RESULT;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;

/** What the report says of an archive beside its checks. */
record ArchiveSummary(Audit audit, String file, EventChain chain, Definition election) {
  private static final String FINGERPRINT = "election";
  private static final String CREDENTIAL_LIST = "credentials";
  private static final String LAST_EVENT = "lastEvent";
  private static final String CHAIN = "chain";

  // The work with which so many trustees together could forge their factors, in a group of short
  // order, is about 2^84 and 2^63.
  private static final int MANY_SHARES = 4;
  private static final int TOO_MANY_SHARES = 8;

  private static final int SHORT_ORDER_BITS = 256;

  /** Says all that follows from the chain and the setup. */
  void identify(Trustees trustees, Credentials credentials) {
    Audit.Source archive = audit.from(file).settles(Audit.GROUP);
    BiConsumer<String, String> digest =
        (name, hex) -> {
          archive.identify(name, HashInputs.base64(HexFormat.of().parseHex(hex)));
          audit.alsoPinnedAs(name, hex);
        };
    archive.identify(Audit.ELECTION_ID, election.uuid());
    digest.accept(FINGERPRINT, chain.setup().content().hex());
    archive.identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(election.key()));
    digest.accept(CREDENTIAL_LIST, chain.setup().data().get(2).hex());
    chain.certificate().ifPresent(member -> digest.accept("authority", member.hex()));
    for (Trustees.Trustee trustee : trustees.all()) {
      digest.accept(
          "trustee" + trustee.number(), HashFunction.SHA_256.hex(Forms.quoted(trustee.text())));
      trustee
          .certificate()
          .ifPresent(
              message ->
                  digest.accept(
                      "certificate" + trustee.number(), HashFunction.SHA_256.hex(message)));
    }
    archive.identify(Audit.BALLOT_COUNT, chain.all(Event.Type.BALLOT).size());
    chain
        .find(Event.Type.TALLY)
        .ifPresent(
            event -> {
              digest.accept("encryptedTally", event.content().hex());
              Forms.optional(event.payload(), "num_tallied")
                  .map(Json::scalarText)
                  .filter(text -> text.matches("\\d{1,9}"))
                  .ifPresent(text -> archive.identify("tallied", Integer.parseInt(text)));
            });
    List<Event> shuffles = chain.all(Event.Type.SHUFFLE);
    IntStream.range(0, shuffles.size())
        .forEach(i -> digest.accept("shuffle" + (i + 1), shuffles.get(i).content().hex()));
    digest.accept(LAST_EVENT, chain.last().member().hex());
    // Every event fixes the first, so the last event of an earlier download pins this too.
    digest.accept(CHAIN, chain.setup().member().hex());
    for (Event event : chain.events()) {
      audit.alsoPinnedAs(CHAIN, event.member().hex());
      audit.alsoPinnedAs(CHAIN, event.member().base64());
    }

    describe(trustees, credentials);
  }

  private void describe(Trustees trustees, Credentials credentials) {
    Account account = audit.account();
    account.title(Sentence.verbatim(election.name()));
    account.detail("archive", file);
    account.detail("listedCredentials", credentials.size());
    account.detail("trustees", trustees.all().size());
    account.detail(
        "trusteeNames",
        trustees.all().stream()
            .flatMap(trustee -> trustee.name().map(name -> trustee.number() + ": " + name).stream())
            .toList());
    if (trustees.sets().stream().anyMatch(set -> !set.hasSignedKeys())) {
      account.warn(
          say(
              trustees.sets().stream().allMatch(ThresholdSet::hasContext)
                  ? "warn.unsignedKeys"
                  : "warn.noContext"));
    }
    if (credentials.placeOf(election.notation().text(election.group().identity())).isPresent()) {
      account.warn(say("warn.neutralCredential"));
    }
    int shares = trustees.quorums().stream().mapToInt(Trustees.Quorum::threshold).sum();
    if (chain.last().type() == Event.Type.RESULT
        && shares >= MANY_SHARES
        && election.group().q().bitLength() <= SHORT_ORDER_BITS) {
      if (shares < TOO_MANY_SHARES) {
        account.warn(say("warn.manyShares", shares));
      } else {
        audit.doubt(say("doubt.manyShares", shares));
      }
    }
    account.unlessPinned(FINGERPRINT, say("unchecked.election"));
    account.unlessPinned(LAST_EVENT, say("unchecked.archive"));
    Stream.of("unchecked.voters", "unchecked.trustees", "unchecked.device")
        .map(BeleniosFormat::say)
        .forEach(account::notChecked);
    if (!election.mixed().isEmpty()) {
      account.notChecked(say("unchecked.method"));
    }
    progress().ifPresent(audit::doubt);
  }

  /** How far an election without a result has come. */
  private Optional<Sentence> progress() {
    return switch (chain.last().type()) {
      case SETUP, BALLOT -> Optional.of(say("doubt.open"));
      case END_BALLOTS -> Optional.of(say("doubt.closed"));
      case RESULT -> Optional.empty();
      default ->
          Optional.of(
              say(
                  "doubt.counting",
                  chain.all(Event.Type.SHUFFLE).size(),
                  chain.all(Event.Type.SHARE).size()));
    };
  }

  void ofBox(CastBallots box) {
    audit
        .account()
        .reach(say("reach", chain.all(Event.Type.BALLOT).size(), box.counted().cardinality()));
    audit.account().establish(say("shown.ballots"));
    audit
        .ties()
        .ballotsBy(tracker -> box.fateOf(tracker, chain.last().type() == Event.Type.RESULT));
  }

  void ofResult(EncryptedTally tally, StatedResult result) {
    Account account = audit.account();
    Assurance.WHOLE.giveTo(account);
    account.detail("totalWeight", tally.W());
    account.establish(say("shown.result", tally.N(), tally.W()));
    var contests = new Contests(election, result, account);
    audit.ties().result(contests::totals);
    if (!election.mixed().isEmpty()) {
      account.offer(contests::offer);
    }
  }
}
