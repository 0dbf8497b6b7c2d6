package org.scrutineer.internal.engine.fast.gmp;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Native memory that lives until it is closed, whatever the garbage collector thinks of it. */
final class NativeBlock implements AutoCloseable {
  private long address;
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  NativeBlock(long size) {
    reserve(size);
  }

  /** Grows to at least this size, keeping the contents. The address may change. */
  void reserve(long size) {
    if (size <= bytes.capacity()) {
      return;
    }
    int capacity = Math.toIntExact(Math.max(size, bytes.capacity() * 3L / 2));
    long grown = Native.malloc(capacity);
    if (grown == 0) {
      throw new OutOfMemoryError("no native memory for " + capacity + " bytes");
    }
    ByteBuffer view = new Pointer(grown).getByteBuffer(0, capacity).order(ByteOrder.nativeOrder());
    view.put(0, bytes, 0, bytes.capacity());
    close();
    address = grown;
    bytes = view;
  }

  long address() {
    return address;
  }

  /** A bounds-checked view, good until the next {@link #reserve} or {@link #close}. */
  ByteBuffer bytes() {
    return bytes;
  }

  @Override
  public void close() {
    if (address != 0) {
      bytes = ByteBuffer.allocate(0);
      Native.free(address);
      address = 0;
    }
  }
}
