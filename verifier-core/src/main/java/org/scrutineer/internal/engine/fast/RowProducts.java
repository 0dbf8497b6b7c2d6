package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.engine.Records;

/** Chooses how each factor of a product in every row is raised. */
record RowProducts(Bulk bulk, Order order, int width) {
  byte[] of(List<List<Arithmetic.Power>> products) {
    int rows = products.get(0).get(0).exponents().length / order.bytes;
    byte[] ones = FixedWidth.repeat(FixedWidth.of(order.bytes, BigInteger.ONE), rows);
    var raised = new IdentityHashMap<Arithmetic.Power, byte[]>();
    // Buffers are compared by content, and mostly differ in their first bytes.
    Map<ByteBuffer, List<Arithmetic.Power>> byBases = new TreeMap<>();
    for (Arithmetic.Power factor : products.stream().flatMap(List::stream).toList()) {
      if (factor.bases().length == rows * width && Arrays.equals(factor.exponents(), ones)) {
        raised.put(factor, factor.bases());
      } else {
        byBases
            .computeIfAbsent(ByteBuffer.wrap(factor.bases()), any -> new ArrayList<>())
            .add(factor);
      }
    }
    for (List<Arithmetic.Power> alike : byBases.values()) {
      List<byte[]> powers = sharingTheirBases(alike, rows);
      for (int i = 0; i < powers.size(); i++) {
        raised.put(alike.get(i), powers.get(i));
      }
    }
    var records = new ByteArrayOutputStream();
    products.forEach(factors -> records.writeBytes(product(factors, raised, rows)));
    return records.toByteArray();
  }

  /** The values of factors that have the same bases, or nothing where sharing does not pay. */
  private List<byte[]> sharingTheirBases(List<Arithmetic.Power> factors, int rows) {
    byte[] bases = factors.get(0).bases();
    if (bases.length == width && bulk.tablePays(rows * factors.size())) {
      var exponents = new ByteArrayOutputStream();
      factors.forEach(factor -> exponents.writeBytes(factor.exponents()));
      var powers =
          Records.of(bulk.fixedBasePowers(bases, unsigned(exponents.toByteArray())), rows * width);
      return IntStream.range(0, factors.size()).mapToObj(powers::get).toList();
    }
    return bases.length == rows * width && factors.size() > 1
        ? bulk.sharedBasePowers(
            bases, factors.stream().map(factor -> unsigned(factor.exponents())).toList())
        : List.of();
  }

  private Exponents unsigned(byte[] scalars) {
    return new Exponents(scalars, order.bytes, new BitSet());
  }

  private byte[] product(
      List<Arithmetic.Power> factors, IdentityHashMap<Arithmetic.Power, byte[]> raised, int rows) {
    List<byte[]> values = new ArrayList<>();
    List<Arithmetic.Power> together = new ArrayList<>();
    for (Arithmetic.Power factor : factors) {
      byte[] value = raised.get(factor);
      if (value == null) {
        together.add(factor);
      } else {
        values.add(value);
      }
    }
    if (!together.isEmpty()) {
      values.add(withSharedSquarings(together, rows));
    }
    return values.stream().reduce(bulk::multiply).orElseThrow();
  }

  private byte[] withSharedSquarings(List<Arithmetic.Power> factors, int rows) {
    int terms = factors.size();
    byte[] bases = new byte[rows * terms * width];
    BigInteger[] exponents = new BigInteger[rows * terms];
    for (int i = 0; i < exponents.length; i++) {
      Arithmetic.Power factor = factors.get(i % terms);
      System.arraycopy(
          factor.bases(), i / terms * width % factor.bases().length, bases, i * width, width);
      exponents[i] = order.signed(FixedWidth.get(factor.exponents(), i / terms, order.bytes));
    }
    return bulk.rowProducts(bases, exponents, terms);
  }
}
