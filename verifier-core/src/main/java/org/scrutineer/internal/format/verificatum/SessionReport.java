package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.util.Optional;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;

/** Tells the report what a session is, and what its files cannot show. */
record SessionReport(Audit audit, Directory directory) {
  static final String PROTOCOL_INFO = "protocolInfo";

  /** Where a layout has no text files, a failure may come from what stands in for them. */
  void describeGuesses() {
    Session session = directory.session();
    if (directory.layout() == Arrangement.STANDARD) {
      return;
    }
    String guesses =
        "version "
            + session.info().version()
            + ", type "
            + session.type().word()
            + ", auxsid "
            + session.auxsid()
            + ", width "
            + session.omega()
            + ", activethreshold "
            + session.lambda_a();
    account().detail("guessed", guesses);
    if (audit.hasFailure()) {
      account().warn(say("warn.guessed", guesses));
    }
  }

  void describe(Contents contents, Optional<Chains.Link> link) {
    Session session = directory.session();
    int N = contents.input().size();
    identify(contents);
    if (directory.fields().has("name")) {
      account().title(Sentence.verbatim(directory.fields().text("name")));
    }
    Assurance assurance =
        switch (session.type()) {
          case MIXING -> Assurance.WHOLE;
          case SHUFFLING -> Assurance.SHUFFLE;
          case DECRYPTION -> link.isPresent() ? Assurance.WHOLE : Assurance.DECRYPTION;
        };
    assurance.giveTo(account());
    account().detail("version", session.info().version());
    account().detail("parties", session.info().k());
    account().detail("threshold", session.info().lambda());
    account().detail("width", session.omega());
    account().detail("keyWidth", session.info().kappa());
    account()
        .reach(
            switch (session.type()) {
              case MIXING -> say("reach.mixing", N);
              case SHUFFLING -> say("reach.shuffling", N);
              case DECRYPTION -> say("reach.decryption", N);
            });
    long neutral = contents.y().identities();
    if (neutral > 0 && neutral < session.info().kappa()) {
      account().warn(say("warn.neutral", neutral, session.info().kappa()));
    }
    link.ifPresent(this::describeChain);
    describeLimits(link);
  }

  private void identify(Contents contents) {
    ProtocolInfo info = directory.session().info();
    String infoFile = directory.fields().file();
    String key = directory.keyFile().name();
    audit.identify(Audit.ELECTION_ID, directory.session().id());
    // The generator in a key names its curve, but not its modulus.
    (directory.group().modulusBits().isPresent() ? audit.from(infoFile, key) : audit.from(key))
        .identify(Audit.PUBLIC_KEY, contents.keyFingerprint());
    audit
        .from(directory.file(Arrangement.INPUT).name())
        .identify(Audit.INPUT_LIST, contents.inputFingerprint())
        .identify(Audit.BALLOT_COUNT, contents.input().size());
    audit
        .from(infoFile)
        .settles(Audit.GROUP)
        .identify(Audit.PARTIES, info.k())
        .identify(Audit.THRESHOLD, info.lambda())
        .identify(PROTOCOL_INFO, directory.fields().sha256());
  }

  private Account account() {
    return audit.account();
  }

  private void describeChain(Chains.Link link) {
    account().detail("follows", link.last());
    account().detail("chainInputList", link.input());
    audit.alsoPinnedAs(Audit.INPUT_LIST, link.input());
    if (link.proved()) {
      account().establish(say("shown.chain", link.last(), link.first()));
    } else {
      audit.doubt(say("doubt.chain", link.last()));
    }
  }

  private void describeLimits(Optional<Chains.Link> link) {
    Session.Type type = directory.session().type();
    if (type == Session.Type.SHUFFLING) {
      account().notChecked(say("unchecked.decryption"));
    } else if (type == Session.Type.DECRYPTION && link.isEmpty()) {
      account().notChecked(say("unchecked.shuffle"));
    }
    account()
        .unlessPinned(
            Audit.INPUT_LIST,
            link.map(way -> say("unchecked.chain", way.first())).orElse(say("unchecked.box")));
    account().unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
    account().notChecked(say("unchecked.joint"));
    account().unlessPinned(PROTOCOL_INFO, say("unchecked.info"));
  }
}
