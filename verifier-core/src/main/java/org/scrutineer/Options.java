package org.scrutineer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.egk.MixOrder;
import org.scrutineer.internal.format.swisspost.SwissPostFormat;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.input.Password;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Configured;
import org.scrutineer.internal.run.PinFile;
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

  /**
   * One of "auto", "java", "gmp", "simd" and "reference". An absent engine makes the report
   * unverifiable.
   */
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
   *     as "electionId", "publicKey", "inputList" and "ballotCount", or "votes:CONTEST:OPTION"
   * @throws IllegalArgumentException if the value has the wrong form, or the name already has
   *     another
   */
  public Options withExpected(String name, String value) {
    return new Options(request().withExpected(name, value));
  }

  /** The same for a pin written as {@code NAME=VALUE}. */
  public Options withExpected(String pin) {
    return new Options(PinFile.addPair(request(), pin));
  }

  /**
   * The same for each line {@code NAME=VALUE} of a text. Blank lines and those that start with #
   * are passed over.
   *
   * @throws IllegalArgumentException if a line is no pin, or none is
   */
  public Options withExpectedLines(String text) {
    return new Options(PinFile.addLines(request(), text));
  }

  /** The same for a UTF-8 file, which is read at once. */
  public Options withExpectedFile(Path file) {
    return new Options(PinFile.addFile(request(), file));
  }

  /**
   * Makes the run invalid unless some transcript has this file that an authority published. A file
   * whose name ends in {@code .sha256sum} stands for those that it lists.
   */
  public Options withPublished(Path file) {
    return new Options(request().withPublished(file));
  }

  /**
   * Makes the run invalid unless some transcript has a ballot with this voter's code.
   *
   * @throws IllegalArgumentException if it is no whole digest in hex or base64
   */
  public Options withBallot(String code) {
    return new Options(request().withBallot(code));
  }

  /**
   * Hands over the decoded votes of each valid transcript, with its index in the report. A pin of
   * the whole run can still fail afterwards, so use them only if the report is valid.
   */
  public Options withVotes(BiConsumer<Integer, Map<String, Object>> sink) {
    return with(
        new Observer() {
          @Override
          public void votes(int transcript, Votes votes) {
            votes.forEach(vote -> sink.accept(transcript, vote));
          }
        });
  }

  /**
   * Tells, from any thread, which part of the current transcript's planned checks has ended, from 0
   * to 1. It can fall as more are planned.
   */
  public Options withProgress(DoubleConsumer listener) {
    return with(
        new Observer() {
          @Override
          public void progress(String stage, long ended, long planned) {
            listener.accept((double) ended / planned);
          }
        });
  }

  /**
   * Asks often, from any thread, whether to stop. If so, {@code verify} throws {@link
   * java.util.concurrent.CancellationException}.
   */
  public Options withCancellation(BooleanSupplier cancelled) {
    return with(
        new Observer() {
          @Override
          public boolean isCancelled() {
            return cancelled.getAsBoolean();
          }
        });
  }

  private Options with(Observer observer) {
    return new Options(request().withObserver(observer));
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

  /**
   * Swiss Post: checks every signature with the certificates in this folder or PKCS #12 keystore.
   */
  public Options withTrust(Path certificates) {
    return new Options(request().with(SwissPostFormat.TRUST, certificates));
  }

  /** Swiss Post: the password of the encrypted archives. The array is copied. */
  public Options withPassword(char[] password) {
    return new Options(request().with(Settings.PASSWORD, new Password(password)));
  }

  /**
   * The same for the first line of a text file, which is read at once.
   *
   * @throws IllegalArgumentException if it cannot be read
   */
  public Options withPasswordFile(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return new Options(request().with(Settings.PASSWORD, Password.firstLineOf(bytes)));
    } catch (IOException e) {
      throw new IllegalArgumentException(
          new Unverifiable("cannot read " + file, e).getMessage(), e);
    }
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
