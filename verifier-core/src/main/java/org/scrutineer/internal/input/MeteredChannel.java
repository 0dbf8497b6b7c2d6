package org.scrutineer.internal.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Stops the library from reading more of a zip's directory than memory is allowed for. */
final class MeteredChannel implements SeekableByteChannel {
  private final FileChannel file;
  private final long limit;
  private long left;

  MeteredChannel(FileChannel file, long limit) {
    this.file = file;
    this.limit = limit;
    this.left = limit;
  }

  void liftLimit() {
    left = Long.MAX_VALUE;
  }

  @Override
  public int read(ByteBuffer target) throws IOException {
    left -= target.remaining();
    if (left < 0) {
      throw new Unverifiable(
          "the size of its list of entries is past the limit of " + limit + " bytes");
    }
    return file.read(target);
  }

  @Override
  public long position() throws IOException {
    return file.position();
  }

  @Override
  public SeekableByteChannel position(long position) throws IOException {
    file.position(position);
    return this;
  }

  @Override
  public long size() throws IOException {
    return file.size();
  }

  @Override
  public boolean isOpen() {
    return file.isOpen();
  }

  @Override
  public int write(ByteBuffer source) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  /** The spool owns the file. */
  @Override
  public void close() {}
}
