package org.scrutineer.testvectors.proof;

import java.util.Arrays;
import java.util.BitSet;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.testvectors.Workbench;

/** Output row i comes from input row source(i). It is all that a prover holds in memory. */
public final class Permutation implements Matrix {
  private final Group group;
  private final int[] source;

  public Permutation(Group group, int[] source) {
    this.group = group;
    this.source = source.clone();
  }

  public static Permutation random(Group group, int size, Workbench bench) {
    return new Permutation(group, bench.permutation(size));
  }

  public int source(int row) {
    return source[row];
  }

  /** The input rows that the first outputs come from. */
  public BitSet sourcesOfFirst(int count) {
    var rows = new BitSet();
    Arrays.stream(source, 0, count).forEach(rows::set);
    return rows;
  }

  /** What is left when only the first outputs and their inputs are kept. */
  public Permutation shrink(int count) {
    int[] kept = sourcesOfFirst(count).stream().toArray();
    return new Permutation(
        group, Arrays.stream(source, 0, count).map(j -> Arrays.binarySearch(kept, j)).toArray());
  }

  @Override
  public ScalarVector apply(ScalarVector e) {
    Scalars.Builder moved = group.scalars().builder();
    Arrays.stream(source).forEach(j -> moved.add(e.get(j)));
    return moved.build();
  }

  @Override
  public ElementVector commit(ElementVector h) {
    int[] target = new int[source.length];
    for (int i = 0; i < source.length; i++) {
      target[source[i]] = i;
    }
    return new Permutation(group, target).move(h);
  }

  @Override
  public ElementVector move(ElementVector w) {
    var moved = new ElementVector.Builder(group);
    Arrays.stream(source).forEach(j -> moved.add(w.get(j)));
    return moved.build();
  }
}
