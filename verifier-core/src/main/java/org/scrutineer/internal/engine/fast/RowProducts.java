package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Arithmetic;

/** Chooses how each factor of a product in every row is raised. */
record RowProducts(Bulk bulk, Order order, int width) {
  byte[] of(List<List<Arithmetic.Power>> products) {
    var records = new ByteArrayOutputStream();
    products.forEach(factors -> records.writeBytes(product(factors)));
    return records.toByteArray();
  }

  private byte[] product(List<Arithmetic.Power> factors) {
    int rows = factors.get(0).exponents().length / order.bytes;
    byte[] ones = FixedWidth.repeat(FixedWidth.of(order.bytes, BigInteger.ONE), rows);
    List<byte[]> values = new ArrayList<>();
    List<Arithmetic.Power> together = new ArrayList<>();
    for (Arithmetic.Power factor : factors) {
      if (factor.bases().length == rows * width && Arrays.equals(factor.exponents(), ones)) {
        values.add(factor.bases());
      } else if (factor.bases().length == width && bulk.tablePays(rows)) {
        values.add(
            bulk.fixedBasePowers(factor.bases(), FixedWidth.all(factor.exponents(), order.bytes)));
      } else {
        together.add(factor);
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
