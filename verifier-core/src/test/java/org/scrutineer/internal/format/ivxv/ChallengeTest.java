package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChallengeTest {
  /** No election reaches a second draw, so these are the known answers for a bound that does. */
  @ParameterizedTest
  @CsvSource({
    "a, 853fc2bafe0357427be30906a90ac8e2b22da2c960f1f09462b6ac5d6dd33f071",
    "b, e2484e98493a80a0a81a933168c8d972772455c4f4b191ff23d23bd002bb292a7",
    "c, b397e828a3457eb98e97344ac035c7f1dec5fed00b5c59179cd45135bc83e21ae",
    "d, 7f3ae40b6cc78d7e7b2cc69f4c9c86a0e1fe71f82c88e20c37c962397a513c050"
  })
  void aDrawThatIsNotBelowQIsFollowedByTheNext(String seed, String k) {
    BigInteger q = BigInteger.ONE.shiftLeft(260).add(BigInteger.ONE);
    assertThat(Challenge.from(seed.getBytes(UTF_8), q)).isEqualTo(new BigInteger(k, 16));
  }
}
