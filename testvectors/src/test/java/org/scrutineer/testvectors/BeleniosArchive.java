package org.scrutineer.testvectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.format.belenios.Archive;
import org.scrutineer.internal.hash.HashFunction;

/**
 * The members of an honest Belenios archive, so that a test can change one and get past the
 * digests.
 */
public record BeleniosArchive(List<String> names, List<byte[]> contents) {
  private static final int SIZE_AT = 124;
  private static final int DIGITS = 11;

  public static BeleniosArchive of(byte[] bytes) {
    var archive = new BeleniosArchive(new ArrayList<>(), new ArrayList<>());
    for (int at = 0; at < bytes.length; ) {
      String header = new String(bytes, at, Archive.BLOCK, ISO_8859_1);
      int size = Integer.parseInt(header.substring(SIZE_AT, SIZE_AT + DIGITS), 8);
      at += Archive.BLOCK;
      archive.names.add(header.substring(0, header.indexOf(0)));
      archive.contents.add(Arrays.copyOfRange(bytes, at, at + size));
      at += size + Math.floorMod(-size, Archive.BLOCK);
    }
    return archive;
  }

  /** The archive in which this member has other content, and later ones name the new digests. */
  public byte[] with(int member, byte[] content) {
    long time =
        Long.parseLong(new String(contents.get(0), UTF_8).replaceAll(".*\"(\\d+)\".*", "$1"));
    Map<String, String> renamed = new HashMap<>();
    var out = new ByteArrayOutputStream();
    for (int i = 0; i < names.size(); i++) {
      String text = new String(i == member ? content : contents.get(i), ISO_8859_1);
      for (Map.Entry<String, String> digest : renamed.entrySet()) {
        text = text.replace(digest.getKey(), digest.getValue());
      }
      byte[] body = text.getBytes(ISO_8859_1);
      String old = HashFunction.SHA_256.hex(contents.get(i));
      renamed.put(old, HashFunction.SHA_256.hex(body));
      out.writeBytes(
          Archive.header(names.get(i).replace(old, renamed.get(old)), body.length, time));
      out.writeBytes(body);
      out.writeBytes(new byte[Math.floorMod(-body.length, Archive.BLOCK)]);
    }
    return out.toByteArray();
  }
}
