package org.scrutineer.testvectors.ivxv;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.testvectors.Workbench;

/** Writes proofs of decryption under the secret key x. A cheat, if any, is in the given row. */
record DecryptionProver(Codec codec, Scalar x, Cheat cheat, int row, Workbench bench) {
  void write(Urn honest, Path file) throws IOException {
    Element g = codec.group.generator();
    Urn urn =
        cheat == Cheat.WRONG_SECRET
            ? honest.claiming(row, honest.M.get(row).over(honest.u.get(row)))
            : honest;
    ScalarVector t = bench.scalars(codec.group, urn.size());
    ElementVector a = g.pow(t.times(urn.r));
    ElementVector b = g.pow(t);
    ASN1Encodable key = codec.key(urn.y);
    JsonFile.write(
        file,
        json -> {
          json.writeArrayFieldStart("proofs");
          for (int i = 0; i < urn.size(); i++) {
            Cheat here = i == row ? cheat : Cheat.NONE;
            ASN1Encodable ciphertext = codec.ciphertext(urn.u.get(i), urn.v.get(i));
            ASN1Encodable first =
                here == Cheat.STRANGE_COMMITMENT
                    ? codec.nonMember(a.get(i))
                    : codec.element(a.get(i));
            ASN1Encodable second = codec.element(b.get(i));
            byte[] D = codec.hashed(urn.M.get(i));
            if (here == Cheat.LONGER_MESSAGE) {
              D = ByteBuffer.allocate(1 + D.length).put(1, D).array();
            }
            BigInteger k = codec.challenge(key, ciphertext, D, first, second);
            var s = new ASN1Integer(reply(t.get(i), k, i, urn.size()));

            json.writeStartObject();
            json.writeStringField("ciphertext", Codec.base64(Codec.der(ciphertext)));
            json.writeStringField("message", codec.message(D));
            json.writeStringField(
                "proof", Codec.base64(Codec.der(Codec.sequence(first, second, s))));
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  /** s = t + k · x */
  private BigInteger reply(Scalar t, BigInteger k, int i, int size) {
    Scalars scalars = codec.group.scalars();
    Scalar secret = cheat == Cheat.WRONG_SECRET && i == row ? x.plus(scalars.of(1)) : x;
    Scalar s = t.plus(scalars.reduce(k).times(secret));
    if (cheat == Cheat.CANCELLING_REPLIES && (i == row || i == (row + 1) % size)) {
      s = s.plus(scalars.of(i == row ? 1 : -1));
    }
    return cheat == Cheat.UNREDUCED_REPLY && i == row ? s.value().add(codec.group.q()) : s.value();
  }
}
