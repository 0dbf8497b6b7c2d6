package org.scrutineer.internal.format.tripwire;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.input.Base64List;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;

/** The one pass over a list file. It hashes each entry, and decrypts it if the keys are known. */
final class ListReader implements Base64List.Sink {
  private static final int BATCH_BYTES = 2 << 20;

  /** Decrypts one entry. */
  @FunctionalInterface
  interface Opener {
    Optional<byte[]> open(byte[] entry);
  }

  private final Post post;
  private final int entryBytes;
  private final Optional<Opener> opener;
  private final boolean keepsEntries;
  private final Compute compute;
  private final RecursiveHash H;
  private final int digestBytes;
  private final MessageDigest list;
  private final Entries digests;
  private final Entries opened;
  private final Entries messages;
  private final BitSet wrongLength = new BitSet();
  private final BitSet valid = new BitSet();
  private final List<byte[]> batch = new ArrayList<>();
  private MessageDigest entryDigest;
  private byte[] entry;
  private long length;

  ListReader(
      Post post, int entryBytes, Optional<Opener> opener, CipherSuite suite, Compute compute) {
    this.post = post;
    this.entryBytes = entryBytes;
    this.opener = opener;
    keepsEntries = opener.isPresent() || post.kind() == Kind.OUTCOME;
    this.compute = compute;
    H = suite.hash();
    list = H.startList();
    digestBytes = list.getDigestLength();
    digests = new Entries(compute.spool(), digestBytes);
    opened = new Entries(compute.spool(), digestBytes);
    messages = new Entries(compute.spool(), entryBytes);
    entryDigest = H.startBytes();
    entry = new byte[entryBytes];
  }

  /** Throws {@link Malformed} unless the folder holds the very list that the post signs. */
  PostedList read(Folder folder) {
    String name = post.file();
    if (!name.matches("[A-Za-z0-9._-]+") || name.equals(".") || name.equals("..")) {
      String problem = Quote.of(name) + " is not the plain name of a file beside " + BoardFile.NAME;
      throw new Malformed(BoardFile.NAME, post.fault(problem).message());
    }
    InputFile file = folder.file(name);
    if (file.isLink()) {
      throw new Malformed(name, "the file is a link");
    }
    Base64List.read(file, this);
    openBatch();
    if (!new Bytes(list.digest()).equals(post.value())) {
      throw new Malformed(
          name, "the entries lack the digest signed in $.posts[" + post.index() + "]");
    }
    return new PostedList(digests, wrongLength, opened, valid, messages);
  }

  @Override
  public void accept(ByteBuffer bytes) {
    int count = bytes.remaining();
    if (keepsEntries && length + count <= entryBytes) {
      bytes.get(bytes.position(), entry, (int) length, count);
    }
    entryDigest.update(bytes);
    length += count;
  }

  @Override
  public void endEntry() {
    boolean fits = length == entryBytes;
    wrongLength.set(digests.size(), !fits);
    byte[] digest = entryDigest.digest();
    list.update(digest);
    digests.append(digest);
    entryDigest = H.startBytes();
    length = 0;
    if (fits && post.kind() == Kind.OUTCOME) {
      messages.append(entry);
    }
    if (opener.isPresent()) {
      batch.add(fits ? entry : new byte[0]);
      if (fits) {
        entry = new byte[entryBytes];
      }
      if ((long) batch.size() * entryBytes >= BATCH_BYTES) {
        openBatch();
      }
    }
  }

  private void openBatch() {
    List<Optional<byte[]>> results =
        compute
            .workers()
            .map(batch.size(), i -> opener.orElseThrow().open(batch.get(i)).map(H::of));
    for (Optional<byte[]> result : results) {
      valid.set(opened.size(), result.isPresent());
      opened.append(result.orElseGet(() -> new byte[digestBytes]));
    }
    batch.clear();
  }
}
