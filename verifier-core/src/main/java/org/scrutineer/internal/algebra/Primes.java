package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.Set;
import org.scrutineer.internal.hash.HashFunction;

/** The published primes, which need no test. */
final class Primes {

  /** The SHA-256 of the two's complement bytes of each published prime that we spare the test. */
  static final Set<String> KNOWN =
      Set.of(
          // RFC 3526 group 14: p and q.
          "34dddbee1c77d87976bacda0bc8cfb76845661c412093d81eee947fb0c68e649",
          "a638f55d63c78f6d9ca04f0de138b1699fd6ff9737d926f4c24f318fc1d0f572",
          // RFC 3526 group 15: p and q.
          "b28bc90ba9cb908924dc77c554a5fe9225ce147d98fd5d10a40b6d568a1425b2",
          "018089836b3704979e9c4ed47a717e61440ff98b4deba0e7e95e56514442e52c",
          // RFC 3526 group 16: p and q.
          "11a0cf80b704d30c4b46d38f294a2696815bee130b6d5684fc5ab48005e5c081",
          "e42aff7fcbae0ec2e7a3b98feba4047d64b39dc651a7863bddfae726ed9fb336",
          // ElectionGuard 2: p and q.
          "ea9ac8d4bf3e3606c7f78b5e03192f9572300a860819de096e3c6bde6d311fb7",
          "db7e4105ccd803beeedabb643dd261227dbd66b7a45f5e645b946be0c5742e78");

  private Primes() {}

  static boolean areKnown(BigInteger p, BigInteger q) {
    return KNOWN.contains(HashFunction.SHA_256.hex(p.toByteArray()))
        && KNOWN.contains(HashFunction.SHA_256.hex(q.toByteArray()));
  }
}
