package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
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
    audit.account().detail("guessed", guesses);
    if (audit.hasFailure()) {
      audit.account().warn(say("warn.guessed", guesses));
    }
  }

  void describe(Contents contents, Optional<Chains.Link> link) {
    Session session = directory.session();
    int N = contents.input().size();
    audit.identify(Audit.ELECTION_ID, session.id());
    audit.identify(Audit.PUBLIC_KEY, contents.keyFingerprint());
    audit.identify(Audit.INPUT_LIST, contents.inputFingerprint());
    audit.identify(Audit.BALLOT_COUNT, N);
    audit.identify(Audit.PARTIES, session.info().k());
    audit.identify(Audit.THRESHOLD, session.info().lambda());
    audit.identify(PROTOCOL_INFO, directory.fields().sha256());
    nameSources();
    if (directory.fields().has("name")) {
      audit.account().title(Sentence.verbatim(directory.fields().text("name")));
    }
    Assurance assurance =
        switch (session.type()) {
          case MIXING -> Assurance.WHOLE;
          case SHUFFLING -> Assurance.SHUFFLE;
          case DECRYPTION -> link.isPresent() ? Assurance.WHOLE : Assurance.DECRYPTION;
        };
    assurance.giveTo(audit.account());
    audit.account().detail("version", session.info().version());
    audit.account().detail("parties", session.info().k());
    audit.account().detail("threshold", session.info().lambda());
    audit.account().detail("width", session.omega());
    audit.account().detail("keyWidth", session.info().kappa());
    audit
        .account()
        .reach(
            switch (session.type()) {
              case MIXING -> say("reach.mixing", N);
              case SHUFFLING -> say("reach.shuffling", N);
              case DECRYPTION -> say("reach.decryption", N);
            });
    long neutral = contents.y().toList().stream().filter(Element::isIdentity).count();
    if (neutral > 0 && neutral < session.info().kappa()) {
      audit.account().warn(say("warn.neutral", neutral, session.info().kappa()));
    }
    link.ifPresent(this::describeChain);
    describeLimits(link);
  }

  /** The generator in a key names its curve, but not its modulus. */
  private void nameSources() {
    String info = directory.fields().file();
    String key = directory.keyFile().name();
    audit.ties().fixedBy(List.of(info), Audit.GROUP, Audit.PARTIES, Audit.THRESHOLD, PROTOCOL_INFO);
    audit
        .ties()
        .fixedBy(
            directory.group().modulusBits().isPresent() ? List.of(info, key) : List.of(key),
            Audit.PUBLIC_KEY);
    audit
        .ties()
        .fixedBy(
            List.of(directory.file(Arrangement.INPUT).name()),
            Audit.INPUT_LIST,
            Audit.BALLOT_COUNT);
  }

  private void describeChain(Chains.Link link) {
    audit.account().detail("follows", link.last());
    audit.account().detail("chainInputList", link.input());
    audit.alsoPinnedAs(Audit.INPUT_LIST, link.input());
    if (link.proved()) {
      audit.account().establish(say("shown.chain", link.last(), link.first()));
    } else {
      audit.doubt(say("doubt.chain", link.last()));
    }
  }

  private void describeLimits(Optional<Chains.Link> link) {
    Session.Type type = directory.session().type();
    if (type == Session.Type.SHUFFLING) {
      audit.account().notChecked(say("unchecked.decryption"));
    } else if (type == Session.Type.DECRYPTION && link.isEmpty()) {
      audit.account().notChecked(say("unchecked.shuffle"));
    }
    audit
        .account()
        .unlessPinned(
            Audit.INPUT_LIST,
            link.map(way -> say("unchecked.chain", way.first())).orElse(say("unchecked.box")));
    audit.account().unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
    audit.account().notChecked(say("unchecked.joint"));
    audit.account().unlessPinned(PROTOCOL_INFO, say("unchecked.info"));
  }
}
