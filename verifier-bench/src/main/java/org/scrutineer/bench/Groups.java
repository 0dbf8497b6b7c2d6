package org.scrutineer.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.testvectors.verificatum.GroupTexts;

/** The groups that a benchmark's parameter may name. */
public final class Groups {
  /** The safe primes of Verificatum's complexity analysis, as that project publishes them. */
  private static final List<String> PUBLISHED = List.of("modp3248", "modp15492");

  private Groups() {}

  /** The group as a Verificatum protocol info file gives it. */
  public static String text(String name) {
    if (!PUBLISHED.contains(name)) {
      return GroupTexts.named(name);
    }
    try (InputStream in = Objects.requireNonNull(Groups.class.getResourceAsStream(name + ".hex"))) {
      String digits = new String(in.readAllBytes(), StandardCharsets.US_ASCII);
      var p = new BigInteger(digits.replaceAll("\\s", ""), 16);
      return GroupTexts.modular(p, p.shiftRight(1), BigInteger.valueOf(4), 1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The group on one thread. Its parameters are checked as a transcript's would be. */
  public static Group open(String name, String engine) {
    return open(name, new Compute(Engines.named(engine), new Workers(1), new Spool(), false));
  }

  public static Group open(String name, Compute compute) {
    return Marshalled.group(name, text(name), compute).group();
  }

  public static void close(Group group) {
    group.compute().workers().close();
    group.compute().spool().close();
  }

  /** Hashes into the group as Verificatum does for its generators, always from the same seed. */
  public static ElementVector generators(Group group, int count) {
    var prg = new CounterPrg(HashFunction.SHA_256, new byte[32]);
    Supplier<BigInteger> draws = () -> prg.take(group.p().bitLength() + 100);
    return group instanceof CurveGroup curve
        ? curve.pointsFrom(count, draws, CurveGroup.Root.SMALLER)
        : ((ModularGroup) group).residuesFrom(count, draws);
  }
}
