package org.scrutineer;

import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.egk.MixOrder;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.run.Configured;
import org.scrutineer.internal.run.Request;
import org.scrutineer.report.Step;

/** How to verify. Immutable: start from {@link #defaults}, and each method returns a copy. */
public final class Options extends Configured {

  private Options(Request request) {
    super(request);
  }

  /** The best engine present, all cores, batches on, and any format. */
  public static Options defaults() {
    return new Options(Request.defaults());
  }

  /** One of "auto", "java", "gmp" and "simd". An absent engine makes the report unverifiable. */
  public Options withEngine(String name) {
    return new Options(request().withEngine(name));
  }

  /** From 1 to 1024. */
  public Options withThreads(int threads) {
    return new Options(request().withThreads(threads));
  }

  /** Whether to test every row and element singly, where by default they go in random batches. */
  public Options withExact(boolean exact) {
    return new Options(request().withExact(exact));
  }

  /** Looks for this format alone. */
  public Options withFormat(String name) {
    return new Options(request().withFormat(name));
  }

  /**
   * Makes a transcript invalid unless it has this value, known from another source.
   *
   * @param name "fingerprint", or a name in {@link org.scrutineer.report.Transcript#identity} such
   *     as "electionId", "publicKey", "inputList" and "ballotCount"
   * @throws IllegalArgumentException if the value has the wrong form, or the name already has
   *     another
   */
  public Options withExpected(String name, String value) {
    return new Options(request().withExpected(name, value));
  }

  /** Makes a transcript that has no stage of this kind at best inconclusive. */
  public Options withRequired(Step step) {
    return new Options(request().withRequired(step));
  }

  /** Verificatum: the protocol info file, where it does not lie above the proof directories. */
  public Options withProtocolInfo(Path file) {
    return new Options(request().with(VerificatumFormat.PROTINFO, file));
  }

  /** Verificatum: the key must be the one in this file, in any form that vmnc writes. */
  public Options withPublicKey(Path file) {
    return new Options(request().with(VerificatumFormat.PUBLIC_KEY, file));
  }

  /** Verificatum: the input list must be the one in this file, in any such form. */
  public Options withCiphertexts(Path file) {
    return new Options(request().with(VerificatumFormat.CIPHERTEXTS, file));
  }

  /**
   * egk: the names of all the mix folders from first to last, in place of a search for their order.
   */
  public Options withMixOrder(List<String> folders) {
    return new Options(request().with(EgkFormat.MIX_ORDER, new MixOrder(folders)));
  }

  /**
   * egk: whether to verify the range proofs of the ballots, as by default. Without them a tally is
   * inconclusive.
   */
  public Options withBallotProofs(boolean verify) {
    return new Options(request().with(EgkFormat.BALLOT_PROOFS, verify));
  }

  /** Trip wires: the winner's lead in votes, at least 1. The bound δ is then for overturning it. */
  public Options withLead(int votes) {
    int lead = TripWireFormat.requirePositive("the lead", votes);
    return new Options(request().with(TripWireFormat.LEAD, lead));
  }

  /** Trip wires: an upper bound, at least 1, on the number of honest senders. */
  public Options withHonestSenders(int most) {
    int senders = TripWireFormat.requirePositive("the number of honest senders", most);
    return new Options(request().with(TripWireFormat.HONEST_SENDERS, senders));
  }

  /** Trip wires: a board whose δ is above this risk, between 0 and 1, is inconclusive. */
  public Options withRisk(double risk) {
    return new Options(
        request().with(TripWireFormat.RISK, TripWireFormat.requireRisk("the risk", risk)));
  }
}
