package org.scrutineer.internal.format.tripwire;

import java.util.AbstractList;
import java.util.List;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Tape;

/** Digests, or other values of one length, that live in the spool. */
final class Entries extends AbstractList<Bytes> {
  private final Tape tape;

  Entries(Spool spool, int width) {
    tape = spool.newTape(width);
  }

  void append(byte[] value) {
    tape.append(value);
  }

  /** The view that an observer expects. */
  List<byte[]> asArrays() {
    return new AbstractList<>() {
      @Override
      public byte[] get(int row) {
        return tape.read(row, row + 1);
      }

      @Override
      public int size() {
        return tape.size();
      }
    };
  }

  @Override
  public Bytes get(int row) {
    return new Bytes(tape.read(row, row + 1));
  }

  @Override
  public int size() {
    return tape.size();
  }
}
