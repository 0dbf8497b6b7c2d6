package org.scrutineer.bench.parts;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.ElementVector;

/** The membership test of {@code size} members. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Membership extends InGroup {
  @Param({"64", "8192"})
  public int size;

  private Candidates column;

  @Override
  void prepare() {
    column = opened.candidates();
    Groups.generators(opened, size).forEach(member -> column.add(member.record(), 0));
  }

  @Benchmark
  public List<ElementVector> admit() {
    return opened.admit(List.of(column)).columns();
  }
}
