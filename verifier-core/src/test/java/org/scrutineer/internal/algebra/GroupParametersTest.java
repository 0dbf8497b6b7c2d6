package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.bouncycastle.crypto.params.DHParameters;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.algebra.ModularGroup.InvalidParameters;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.fast.CurveKernel;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.ModularKernel;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.engine.reference.ReferenceEngine;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;

class GroupParametersTest {
  /** The primes of ElectionGuard 2. */
  private static final BigInteger ELECTION_GUARD_P =
      new BigInteger(
          "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffb17217f7d1cf79ab"
              + "c9e3b39803f2f6af40f343267298b62d8a0d175b8baafa2be7b876206debac98559552fb4afa1b10"
              + "ed2eae35c138214427573b291169b8253e96ca16224ae8c51acbda11317c387eb9ea9bc3b136603b"
              + "256fa0ec7657f74b72ce87b19d6548caf5dfa6bd38303248655fa1872f20e3a2da2d97c50f3fd5c6"
              + "07f4ca11fb5bfb90610d30f88fe551a2ee569d6dfc1efa157d2e23de1400b39617460775db8990e5"
              + "c943e732b479cd33cccc4e659393514c4c1a1e0bd1d6095d25669b333564a3376a9c7f8a5e148e82"
              + "074db6015cfe7aa30c480a5417350d2c955d5179b1e17b9dae313cdb6c606cb1078f735d1b2db31b"
              + "5f50b5185064c18b4d162db3b365853d7598a1951ae273ee5570b6c68f96983496d4e6d330af889b"
              + "44a02554731cdc8ea17293d1228a4ef98d6f5177fbcf0755268a5c1f9538b98261affd446b1ca3cf"
              + "5e9222b88c66d3c5422183edc99421090bbb16faf3d949f236e02b20cee886b905c128d53d0bd2f9"
              + "621363196af503020060e49908391a0c57339ba2beba7d052ac5b61cc4e9207cef2f0ce2d7373958"
              + "d762265890445744fb5f2da4b751005892d356890defe9cad9b9d4b713e06162a2d8fdd0df2fd608"
              + "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff",
          16);

  private static final BigInteger ELECTION_GUARD_Q = TWO.pow(256).subtract(BigInteger.valueOf(189));

  private final Compute compute = new Compute(new JavaEngine(), new Workers(2), new Spool(), false);

  @AfterEach
  void close() {
    compute.workers().close();
    compute.spool().close();
  }

  @ParameterizedTest
  @CsvSource({"7, 3, 2, true", "23, 11, 4, true", "67, 11, 64, false", "43, 3, 6, false"})
  void aGroupIsAccepted(BigInteger p, BigInteger q, BigInteger g, boolean safe)
      throws InvalidParameters {
    assertThat(ModularGroup.of(p, q, g, compute).isSafePrime()).isEqualTo(safe);
  }

  @ParameterizedTest
  @CsvSource({
    "23, 1, 4, q is not an odd prime",
    "23, 2, 22, q is not an odd prime",
    "23, -11, 4, q is not an odd prime",
    "23, 0, 4, q is not an odd prime",
    "-7, 3, 2, p is not an odd prime above q",
    "34, 11, 4, p is not an odd prime above q",
    "23, 7, 4, q does not divide p - 1",
    "19, 3, 7, q divides p - 1 more than once",
    "23, 11, 0, g is not between 1 and p",
    "23, 11, 1, g is not between 1 and p",
    "23, 11, 27, g is not between 1 and p",
    "23, 11, -19, g is not between 1 and p",
    "23, 11, 22, g does not have order q",
    "23, 11, 5, g does not have order q",
    // 561 is a Carmichael number, and 1123 a prime.
    "1123, 561, 4, q is not prime",
    // 1541 = 23 · 67, and g has order 11 modulo both.
    "1541, 11, 64, p is not prime",
    // 561 = 3 · 11 · 17, and g is 1 modulo 3 and 17.
    "561, 5, 103, p is not prime"
  })
  void eachFaultIsNamed(BigInteger p, BigInteger q, BigInteger g, String fault) {
    assertThatThrownBy(() -> ModularGroup.of(p, q, g, compute))
        .isInstanceOf(InvalidParameters.class)
        .hasMessage(fault);
  }

  /** Carmichael numbers, and strong pseudoprimes to the first 1, 4, 9 and 13 prime bases. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "9",
        "561",
        "41041",
        "2047",
        "3215031751",
        "3825123056546413051",
        "3317044064679887385961981"
      })
  void aCompositeThatFoolsFixedBasesIsFound(BigInteger n) {
    assertThat(isPrime(n)).isFalse();
  }

  @Test
  void smallNumbersAreJudgedRightly() {
    for (int odd = 3; odd < 300; odd += 2) {
      BigInteger n = BigInteger.valueOf(odd);
      assertThat(isPrime(n)).as("%s", n).isEqualTo(n.isProbablePrime(100));
    }
  }

  @Test
  void aLongRunOfSquaringsIsFollowedToItsEnd() {
    // Of the numbers 3 · 2^k + 1, those for k = 189, 201 and 209 are prime.
    for (int k = 185; k < 215; k++) {
      BigInteger n = BigInteger.valueOf(3).shiftLeft(k).add(ONE);
      assertThat(isPrime(n)).as("%s", k).isEqualTo(n.isProbablePrime(100));
    }
  }

  @Test
  void aCompositeCostsOneRoundOfOneRun() {
    var raised = new AtomicInteger();
    var counted = new Compute(counting(raised), compute.workers(), compute.spool(), false);
    BigInteger q = BigInteger.valueOf(1277);
    BigInteger p = ONE.shiftLeft(1277).subtract(ONE);

    for (int folder = 0; folder < 20; folder++) {
      assertThatThrownBy(() -> ModularGroup.of(p, q, TWO, counted)).hasMessage("p is not prime");
    }

    assertThat(raised).hasValue(1);
  }

  private boolean isPrime(BigInteger n) {
    boolean prime = compute.engine().isPrime(n, compute.workers());
    assertThat(new ReferenceEngine().isPrime(n, compute.workers())).isEqualTo(prime);
    return prime;
  }

  /** An engine that counts the bases that it raises to exponents of over 1,000 bits. */
  private static Engine counting(AtomicInteger raised) {
    var engine = new JavaEngine();
    return new FastEngine() {
      @Override
      public String name() {
        return "counting";
      }

      @Override
      public ModularKernel kernel(BigInteger modulus) {
        ModularKernel kernel = engine.kernel(modulus);
        return (ModularKernel)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {ModularKernel.class},
                (proxy, method, args) -> {
                  if (method.getName().equals("powers")
                      && ((BigInteger) args[1]).bitLength() > 1000) {
                    raised.addAndGet(((byte[]) args[0]).length / kernel.identity().length);
                  }
                  return method.invoke(kernel, args);
                });
      }

      @Override
      public CurveKernel kernel(Curve curve) {
        return engine.kernel(curve);
      }
    };
  }

  @Test
  void oneRunTestsOnlySoManyLongModuli() throws InvalidParameters {
    BigInteger three = BigInteger.valueOf(3);
    List<BigInteger> moduli =
        IntStream.range(0, 9)
            .mapToObj(i -> three.shiftLeft(8190).add(three.multiply(TWO.pow(2 * i + 2))).add(ONE))
            .toList();

    for (BigInteger p : moduli.subList(0, 8)) {
      assertThatThrownBy(() -> ModularGroup.of(p, three, TWO, compute))
          .hasMessage("g does not have order q");
    }

    assertThatThrownBy(() -> ModularGroup.of(moduli.get(8), three, TWO, compute))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("verify this transcript by itself");
    assertThatThrownBy(() -> ModularGroup.of(moduli.get(0), three, TWO, compute))
        .isInstanceOf(InvalidParameters.class);
    BigInteger published = DHStandardGroups.rfc3526_3072.getP();
    assertThat(ModularGroup.of(published, published.shiftRight(1), TWO, compute).strength())
        .isEqualTo(128);
  }

  @Test
  void theDigestsThatSpareTheTestAreThoseOfThePublishedPrimes() {
    Stream<BigInteger> rfc3526 =
        Stream.of(
                DHStandardGroups.rfc3526_2048,
                DHStandardGroups.rfc3526_3072,
                DHStandardGroups.rfc3526_4096)
            .map(DHParameters::getP)
            .flatMap(p -> Stream.of(p, p.shiftRight(1)));
    List<BigInteger> published =
        Stream.concat(rfc3526, Stream.of(ELECTION_GUARD_P, ELECTION_GUARD_Q)).toList();

    assertThat(published).allMatch(n -> n.isProbablePrime(2));
    assertThat(published)
        .map(n -> HashFunction.SHA_256.hex(n.toByteArray()))
        .containsExactlyInAnyOrderElementsOf(Primes.KNOWN);
    assertThat(Primes.areKnown(ELECTION_GUARD_P, ELECTION_GUARD_Q.add(TWO))).isFalse();
    assertThat(Primes.areKnown(ELECTION_GUARD_P.add(TWO), ELECTION_GUARD_Q)).isFalse();
  }

  @Test
  void knownPrimesDoNotExcuseABadGenerator() throws InvalidParameters {
    BigInteger p = DHStandardGroups.rfc3526_2048.getP();
    BigInteger q = p.shiftRight(1);

    assertThat(ModularGroup.of(p, q, TWO, compute).strength()).isEqualTo(112);
    assertThatThrownBy(() -> ModularGroup.of(p, q, p.subtract(TWO), compute))
        .hasMessage("g does not have order q");
  }

  @Test
  void aHugeModulusIsRefusedBeforeAnyArithmetic() {
    BigInteger p = ONE.shiftLeft(Limits.MODULUS_BITS).add(ONE);

    assertThatThrownBy(() -> ModularGroup.of(p, p.shiftRight(1), TWO, compute))
        .isInstanceOf(Unverifiable.class);
  }
}
