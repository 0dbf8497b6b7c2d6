package org.scrutineer.bench.parts;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.ElementVector;

/** Deriving {@code size} independent generators from a seed. */
public class Generators extends InGroup {
  @Param({"64", "2048"})
  public int size;

  @Benchmark
  public ElementVector derive() {
    return Groups.generators(opened, size);
  }
}
