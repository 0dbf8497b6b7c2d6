package org.scrutineer.internal.format.tripwire;

import java.util.BitSet;
import java.util.List;

/**
 * What is kept of a list file that has its signed digest. Entries stand for themselves by H(entry).
 *
 * @param digests of each entry
 * @param wrongLength the rows that are longer or shorter than the list's place calls for
 * @param opened the digest of each row's decryption, where the layer's keys are revealed
 * @param valid the rows that have a decryption, and so a meaningful row in {@code opened}
 * @param messages the entries themselves, for the outcome alone
 */
record PostedList(
    List<Bytes> digests, BitSet wrongLength, List<Bytes> opened, BitSet valid, Entries messages) {
  int size() {
    return digests.size();
  }
}
