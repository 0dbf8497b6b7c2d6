package org.scrutineer.testvectors.tripwire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.internal.format.tripwire.Bound;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;

class TripWireBoundTest {
  @TempDir Path folder;

  private static BigDecimal choose(long n, int k) {
    BigInteger result = BigInteger.ONE;
    for (int i = 0; i < k; i++) {
      result = result.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1L));
    }
    return new BigDecimal(result);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, 0",
    "9, 2, 5",
    "9, 2, 8",
    "5000000, 100, 2000",
    "5000000, 3000000, 1500",
    "2147483647, 2147483647, 40"
  })
  void deltaIsTheRatioOfBinomialsAndNeverBelowIt(int n, int w, int k) {
    BigDecimal exact =
        choose(n, k + 1)
            .divide(choose((long) n + w, k + 1), new MathContext(60, RoundingMode.DOWN));

    assertThat(new Bound(n, w).delta(k)).isBetween(exact, exact.add(exact.movePointLeft(30)));
  }

  @Test
  void nobodyCanChangeMoreBallotsThanThereAre() {
    assertThat(new Bound(9, 2).delta(9)).isZero();
    assertThat(new Bound(0, 2).delta(0)).isZero();
  }

  @Test
  void thePapersExamplesHold() {
    assertThat(new Bound(100, 100_000).meets(0, 0.01)).isTrue();
    var even = new Bound(100_000, 100_000);
    assertThat(even.meets(4, 0.1)).isTrue();
    assertThat(even.meets(6, 0.01)).isTrue();
    assertThat(even.meets(5, 0.01)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "1000000, 100, 0.001, 148150",
    "100, 1, 0.01, 9900",
    "100, 2, 0.01, 9900",
    "1, 1, 0.5, 1",
    "10, 10, 0.9, 1"
  })
  void theCommandGivesTheLeastNumberThatIsEnough(int voters, int lead, double risk, int wires) {
    Cli run = Cli.run("tripwires", "--voters", voters, "--lead", lead, "--risk", risk);

    assertThat(run.exit()).isZero();
    assertThat(run.out()).startsWith(wires + " trip wire");
    assertThat(new Bound(voters, wires - 1).meets((lead + 1) / 2 - 1, risk)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tripwires --voters 0 --lead 1 --risk 0.1",
        "tripwires --voters 5 --lead 6 --risk 0.1",
        "tripwires --voters 5 --lead 1 --risk 1",
        "tripwires --voters 5 --lead 1",
        "tripwires --voters 1000000 --lead 1 --risk 1e-9",
        "verify . --lead 0",
        "verify . --honest-senders -1",
        "verify . --risk NaN",
        "verify . --risk 0"
      })
  void senselessNumbersAreWrongUsage(String words) {
    Cli run = Cli.run(List.of(words.split(" ", -1)).toArray());

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("scrutineer: ");
  }

  @Test
  void theLibraryRefusesThemToo() {
    assertThatIllegalArgumentException().isThrownBy(() -> Options.defaults().withLead(0));
    assertThatIllegalArgumentException().isThrownBy(() -> Options.defaults().withHonestSenders(0));
    assertThatIllegalArgumentException().isThrownBy(() -> Options.defaults().withRisk(1.5));
  }

  @Test
  void theVerdictLineCarriesTheBoundThatTheOptionsChoose() throws IOException {
    Path board = Boards.write(new Election("mlkem768", 6, 2, 2, 1), folder);
    Options lead = Options.defaults().withLead(4);

    Transcript plain = Boards.verify(board);
    assertThat(plain.summary()).endsWith("δ_0 = 0.75");
    assertThat(plain.details().get("delta"))
        .asInstanceOf(LIST)
        .startsWith(Map.of("k", 0, "delta", 0.75))
        .endsWith(Map.of("k", 6, "delta", 0.0));
    assertThat(Boards.verify(board, lead).summary()).endsWith("δ_1 = 0.536");
    assertThat(Boards.verify(board, lead.withHonestSenders(3)).summary()).endsWith("δ_1 = 0.3");
    assertThat(Boards.verify(board, lead.withHonestSenders(99)).summary()).endsWith("δ_1 = 0.536");
    assertThat(Boards.verify(board, lead.withHonestSenders(3).withRisk(0.3)).verdict())
        .isEqualTo(Verdict.VALID);
    assertThat(Boards.verify(board, lead.withHonestSenders(3).withRisk(0.299)).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(Cli.run("verify", board, "--lead", 4, "--honest-senders", 3, "--risk", 0.2).out())
        .contains("δ_1 = 0.3 is above the accepted risk of 0.2");
  }

  /** δ_19 is 1/21 for 20 senders and one trip wire, 1/231 for two, and 1/1771 for three. */
  @ParameterizedTest
  @CsvSource({"19, 1, VALID", "20, 2, INCONCLUSIVE", "20, 3, VALID"})
  void theFloorBeginsAtTwentySubmissions(int senders, int wires, Verdict verdict)
      throws IOException {
    Path board = Boards.write(new Election("mlkem768", senders, 1, wires, 1), folder);
    assertThat(Boards.verify(board).verdict()).isEqualTo(verdict);
  }

  @Test
  void onlyAnAcceptedRiskReplacesTheFloor() throws IOException {
    Path board = Boards.write(new Election("mlkem768", 1000, 1, 1, 1), folder);
    Transcript lenient =
        Boards.verify(board, Options.defaults().withLead(2000).withHonestSenders(1));
    assertThat(lenient.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(lenient.summary())
        .contains("changing 20 ballots passes with probability up to 0.981");
    assertThat(Boards.verify(board, Options.defaults().withRisk(0.9995)).verdict())
        .isEqualTo(Verdict.VALID);
  }

  @ParameterizedTest
  @CsvSource({"19, 20", "2000, 20", "2001, 21", "1000000, 10000"})
  void theFloorIsAHundredthRoundedUp(int submissions, int changed) {
    assertThat(Bound.leastToNotice(submissions)).isEqualTo(changed);
  }
}
