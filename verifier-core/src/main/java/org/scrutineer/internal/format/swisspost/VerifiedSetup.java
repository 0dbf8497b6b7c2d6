package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_LIST;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_USED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SEED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_BOUNDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_MAXIMA;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Xml;
import org.scrutineer.report.Step;

/**
 * What the setup has given the tally to go on with. Each part is absent if it is out of scope or
 * has failed a check.
 *
 * @param authorizations by the ids of the boxes whose tables are those of the configuration
 */
record VerifiedSetup(
    Optional<Keys> keys,
    Optional<ElementVector> codeKey,
    Map<String, CardSet> cardSets,
    Optional<Configuration> configuration,
    Map<String, Configuration.Authorization> authorizations) {

  /** Plans and runs the stages on the context that the scope has. */
  static VerifiedSetup verify(DataSet tally, Optional<PayloadSignatures> signatures) {
    Optional<Keys> keys = Keys.read(tally, Keys.plan(tally));
    if (!tally.scope().proofs()) {
      return new VerifiedSetup(keys, Optional.empty(), Map.of(), Optional.empty(), Map.of());
    }
    Optional<EventTerms> terms = verifyTerms(tally);
    var setupKeys = new SetupKeys(tally);
    Optional<ElementVector> codeKey = terms.flatMap(setupKeys::verify);
    Map<String, CardSet> cardSets = new CardSets(tally).verify();
    if (!tally.scope().whole()) {
      return new VerifiedSetup(keys, codeKey, cardSets, Optional.empty(), Map.of());
    }

    new OwnKeys(tally).verify(setupKeys.nodes());
    Stage stage =
        tally
            .audit()
            .plan(
                Step.PARAMETERS,
                say("stage.configuration"),
                List.of(ENCODING),
                ConfigurationMatch.CHECKS);
    Optional<Configuration> configuration =
        readConfiguration(tally.top().file(Configuration.FILE), stage, signatures);
    return new VerifiedSetup(
        keys,
        codeKey,
        cardSets,
        configuration,
        configuration
            .flatMap(
                signed ->
                    terms.map(new ConfigurationMatch(signed, tally.election(), stage)::verify))
            .orElse(Map.of()));
  }

  private static Optional<EventTerms> verifyTerms(DataSet tally) {
    boolean whole = tally.scope().whole();
    Stage stage =
        tally
            .audit()
            .plan(
                Step.PARAMETERS,
                say("stage.terms"),
                whole
                    ? List.of(ENCODING, SETUP_BOUNDS, SETUP_MAXIMA, SEED, PRIMES_LIST, PRIMES_USED)
                    : List.of(ENCODING));
    Optional<EventTerms> terms =
        stage.attemptAlone(ENCODING, () -> EventTerms.read(tally.top().file(ElectionEvent.FILE)));
    stage.finishIfAllSeen(List.of(ENCODING));
    if (whole && terms.isPresent()) {
      tally.audit().identify("seed", terms.get().seed());
      terms.get().verify(tally.election(), stage);
      SmallPrimes.verify(terms.get().smallPrimes(), tally.election(), stage);
      if (!stage.skipsProofs()) {
        SeededGroup.verify(terms.get().seed(), tally.group(), stage);
      }
    }
    return terms;
  }

  /** The values come from the very document whose signature is checked. */
  private static Optional<Configuration> readConfiguration(
      InputFile file, Stage stage, Optional<PayloadSignatures> signatures) {
    if (!file.exists()) {
      return Optional.empty();
    }
    Optional<Xml> root = stage.attemptAlone(ENCODING, () -> Xml.read(file));
    root.ifPresent(
        document -> signatures.ifPresent(signed -> signed.verifyConfiguration(document)));
    Optional<Configuration> configuration =
        root.flatMap(document -> stage.attemptAlone(ENCODING, () -> new Configuration(document)));
    stage.finishIfAllSeen(List.of(ENCODING));
    return configuration;
  }
}
