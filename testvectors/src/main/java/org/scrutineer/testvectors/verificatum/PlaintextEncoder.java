package org.scrutineer.testvectors.verificatum;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.hash.HashFunction;

/** Turns a message that fits into an element that decodes to it. */
final class PlaintextEncoder {
  private PlaintextEncoder() {}

  /** Encoding 0 of a modular group holds only the last byte of the message. */
  static Element encode(Group group, int encoding, byte[] message) {
    return IntStream.iterate(0, attempt -> attempt + 1)
        .mapToObj(attempt -> attempt(group, encoding, message, attempt))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseThrow();
  }

  private static Optional<Element> attempt(Group group, int encoding, byte[] message, int attempt) {
    if (group instanceof CurveGroup curve) {
      ByteBuffer x = ByteBuffer.allocate(curve.numberBytes());
      x.position(x.limit() - message.length - 3);
      x.put(message).putShort((short) message.length).put((byte) attempt);
      Candidates point = curve.compressedCandidates();
      point.addCompressed(false, x.array(), 0);
      return member(group, point);
    }
    BigInteger p = group.p();
    if (encoding == 0) {
      Element element = group.generator().pow(group.scalars().of(attempt));
      MessageDigest digest = HashFunction.SHA_256.newDigest();
      new TreeWriter(digest::update).element(element);
      byte[] d = digest.digest();
      return Optional.of(element)
          .filter(e -> (d[0] & 3) != 0 && d[1] == message[message.length - 1]);
    }
    int counterBytes = (p.divide(group.q()).bitLength() + 7) / 8 + 1;
    int bytes = encoding == 1 ? (p.bitLength() - 2) / 8 : p.bitLength() / 8 - counterBytes;
    var z = new BigInteger(ByteBuffer.allocate(bytes).putInt(message.length).put(message).array());
    Candidates residue = group.candidates();
    if (encoding == 1) {
      residue.add(attempt == 0 ? z : p.subtract(z));
    } else {
      residue.add(z.add(BigInteger.valueOf(attempt).shiftLeft(8 * bytes)));
    }
    return member(group, residue);
  }

  private static Optional<Element> member(Group group, Candidates one) {
    return Optional.of(group.admit(List.of(one)))
        .filter(Admission::allMembers)
        .map(admission -> admission.columns().get(0).get(0));
  }
}
