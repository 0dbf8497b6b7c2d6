package org.scrutineer.internal.engine.fast;

import java.util.Arrays;
import org.scrutineer.internal.base.Range;

/**
 * Group elements named by slot numbers. Each product gets a new slot and is put off until its value
 * is needed, so an algorithm that works breadth first reaches the engine in large batches.
 */
final class Circuit implements AutoCloseable {
  /** Stands for the neutral element, and costs nothing to multiply by. */
  static final int ONE = -1;

  private final Kernel kernel;
  private final Workspace workspace;
  private final int[] left = new int[Workspace.MAX_BATCH];
  private final int[] right = new int[Workspace.MAX_BATCH];

  /** Slots below this hold their values; the next {@code pending} ones are promised. */
  private int computed;

  private int pending;

  Circuit(Kernel kernel) {
    this.kernel = kernel;
    this.workspace = kernel.newWorkspace();
  }

  /** Avoids repeated growth when the caller knows how many more slots it needs. */
  void expect(int slots) {
    workspace.reserve(mark() + slots);
  }

  int[] load(byte[] records) {
    int count = records.length / kernel.identity().length;
    int first = allocate(count);
    workspace.load(records, first);
    return run(first, count);
  }

  byte[] store(int... slots) {
    int one = load(kernel.identity())[0];
    return workspace.store(Arrays.stream(slots).map(slot -> slot == ONE ? one : slot).toArray());
  }

  int multiply(int a, int b) {
    if (a == ONE || b == ONE) {
      return a == ONE ? b : a;
    }
    if (a >= computed || b >= computed || pending == Workspace.MAX_BATCH) {
      flush();
    }
    left[pending] = a;
    right[pending] = b;
    return computed + pending++;
  }

  /** Entry by entry. */
  int[] multiply(int[] a, int[] b) {
    int[] products = new int[a.length];
    for (int i = 0; i < products.length; i++) {
      products[i] = multiply(a[i], b[i]);
    }
    return products;
  }

  /** Multiplies each of the first entries of a by that of b. None may be {@link #ONE}. */
  void multiplyInto(int[] a, int[] b, int count) {
    int first = allocate(count);
    for (Range batch : Range.chunks(count, Workspace.MAX_BATCH)) {
      workspace.multiply(
          Arrays.copyOfRange(a, batch.from(), batch.to()),
          Arrays.copyOfRange(b, batch.from(), batch.to()),
          batch.size(),
          first + batch.from());
    }
    number(a, first, count);
  }

  /** The product of each run of {@code length} slots. Overwrites {@code slots}. */
  int[] products(int[] slots, int length) {
    for (int stride = 1; stride < length; stride *= 2) {
      for (int start = 0; start < slots.length; start += length) {
        for (int i = start; i + stride < start + length; i += 2 * stride) {
          slots[i] = multiply(slots[i], slots[i + stride]);
        }
      }
    }
    int[] products = new int[slots.length / length];
    Arrays.setAll(products, run -> slots[run * length]);
    return products;
  }

  /** For each row, the product over j of {@code digits[j][row]} to the power 2^(j · bits). */
  int[] horner(int[][] digits, int bits) {
    int mark = mark();
    int[] result = digits[digits.length - 1];
    for (int j = digits.length - 2; j >= 0; j--) {
      for (int i = 0; i < bits; i++) {
        result = multiply(result, result);
      }
      result = multiply(result, digits[j]);
      if (mark() - mark > Workspace.MAX_BATCH) {
        result = keep(mark, result);
      }
    }
    return result;
  }

  /** The inverses of loaded or computed elements, none of which is {@link #ONE}. */
  int[] inverses(int[] slots) {
    if (slots.length <= 1 || !(kernel instanceof ModularKernel)) {
      int first = allocate(slots.length);
      workspace.invert(slots, first);
      return run(first, slots.length);
    }
    // Montgomery's trick as a tree: 1/a = b/(ab) and 1/b = a/(ab).
    int[] pairs = new int[(slots.length + 1) / 2];
    for (int i = 0; i < pairs.length; i++) {
      pairs[i] = multiply(slots[2 * i], partner(slots, 2 * i));
    }
    int[] pairInverses = inverses(pairs);
    int[] inverses = new int[slots.length];
    for (int i = 0; i < inverses.length; i++) {
      inverses[i] = multiply(pairInverses[i / 2], partner(slots, i));
    }
    return inverses;
  }

  private static int partner(int[] slots, int i) {
    return (i ^ 1) < slots.length ? slots[i ^ 1] : ONE;
  }

  /** The first unused slot. */
  int mark() {
    return computed + pending;
  }

  /** Frees every slot from {@code mark} on, except that the live ones get the returned numbers. */
  int[] keep(int mark, int[] live) {
    int[] moving = Arrays.stream(live).filter(slot -> slot >= mark).toArray();
    int spare = allocate(moving.length);
    workspace.copy(moving, spare);
    workspace.copy(run(spare, moving.length), mark);
    computed = mark;
    int[] kept = new int[live.length];
    for (int i = 0; i < live.length; i++) {
      kept[i] = live[i] >= mark ? computed++ : live[i];
    }
    return kept;
  }

  private static int[] run(int first, int count) {
    return number(new int[count], first, count);
  }

  private static int[] number(int[] slots, int first, int count) {
    for (int i = 0; i < count; i++) {
      slots[i] = first + i;
    }
    return slots;
  }

  private int allocate(int count) {
    flush();
    workspace.reserve(computed + count);
    computed += count;
    return computed - count;
  }

  private void flush() {
    if (pending > 0) {
      workspace.reserve(computed + pending);
      // A native call copies whole arrays, which would dwarf a short batch.
      workspace.multiply(
          Arrays.copyOf(left, pending), Arrays.copyOf(right, pending), pending, computed);
      computed += pending;
      pending = 0;
    }
  }

  @Override
  public void close() {
    workspace.close();
  }
}
