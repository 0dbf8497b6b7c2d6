package org.scrutineer.testvectors.mutation;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.cli.TraceValues;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.egk.MixOrder;
import org.scrutineer.internal.format.swisspost.SwissPostFormat;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import org.scrutineer.report.Step;
import org.scrutineer.testvectors.Case;

/**
 * One run on one thread, without the cost of the command line, and all that it told its observer.
 */
final class Verification implements Observer {
  private static final int TRACED_ROWS = 2;
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  final List<String> values = new ArrayList<>();
  final List<String> votes = new ArrayList<>();
  final Report report;
  String progress = "none";
  private int transcript = -1;

  /** The words are the command line's options, with {@code --inspect} and {@code --batch} added. */
  Verification(Path folder, List<String> words) {
    Request request =
        Request.defaults()
            .withThreads(Integer.getInteger("scrutineer.threads", 1))
            .withObserver(this);
    Iterator<String> rest =
        words.stream()
            .flatMap(word -> Stream.of(word.split("=", word.startsWith("--") ? 2 : 1)))
            .map(word -> word.replace(Case.FOLDER, folder.toString()))
            .iterator();
    Path path = folder;
    while (rest.hasNext()) {
      String word = rest.next();
      if (word.startsWith("--")) {
        request = with(request, word, rest);
      } else {
        path = Path.of(word);
      }
    }
    report =
        words.contains("--inspect")
            ? Run.inspect(List.of(path), request)
            : Run.verify(List.of(path), request);
  }

  private static Request with(Request request, String option, Iterator<String> rest) {
    return switch (option) {
      case "--inspect" -> request;
      case "--exact" -> request.withExact(true);
      case "--format" -> request.withFormat(rest.next());
      case "--require" -> request.withRequired(Step.valueOf(rest.next().toUpperCase(Locale.ROOT)));
      case "--expect" -> {
        String[] pin = rest.next().split("=", 2);
        yield request.withExpected(pin[0], pin[1]);
      }
      case "--published" -> request.withPublished(Path.of(rest.next()));
      case "--find-ballot" -> request.withBallot(rest.next());
      case "--trust" -> request.with(SwissPostFormat.TRUST, Path.of(rest.next()));
      case "--protinfo" -> request.with(VerificatumFormat.PROTINFO, Path.of(rest.next()));
      case "--public-key" -> request.with(VerificatumFormat.PUBLIC_KEY, Path.of(rest.next()));
      case "--ciphertexts" -> request.with(VerificatumFormat.CIPHERTEXTS, Path.of(rest.next()));
      case "--no-ballot-proofs" -> request.with(EgkFormat.BALLOT_PROOFS, false);
      case "--ballot-proofs" -> request.with(EgkFormat.BALLOT_PROOFS, true);
      case "--mix-order" ->
          request.with(EgkFormat.MIX_ORDER, new MixOrder(List.of(rest.next().split(",", -1))));
      case "--lead" -> request.with(TripWireFormat.LEAD, Integer.valueOf(rest.next()));
      case "--honest-senders" ->
          request.with(TripWireFormat.HONEST_SENDERS, Integer.valueOf(rest.next()));
      case "--risk" -> request.with(TripWireFormat.RISK, Double.valueOf(rest.next()));

      default -> throw new IllegalArgumentException(option);
    };
  }

  @Override
  public void nextTranscript() {
    transcript++;
  }

  @Override
  public void progress(String stage, long ended, long planned) {
    progress = ended + " of " + planned;
  }

  /** Keeps the line that a trace has for this value. */
  @Override
  public void value(String stage, String name, Object value) {
    values.add(
        "{\"transcript\":"
            + transcript
            + ",\"stage\":"
            + json(stage, 0)
            + ",\"name\":"
            + json(name, 0)
            + ",\"value\":"
            + json(value, TRACED_ROWS)
            + "}");
  }

  @Override
  public void votes(int index, Votes decoded) {
    decoded.forEach(vote -> votes.add(json(vote, Integer.MAX_VALUE)));
  }

  static String json(Object value, int rows) {
    var text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      new TraceValues(json, rows).write(value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }
}
