package org.scrutineer.testvectors.verificatum;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.spec.RSAKeyGenParameterSpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.format.verificatum.ProtocolInfo;

/** The text of {@code protInfo.xml}, with every field that Verificatum's schema asks for. */
final class InfoFile {
  private static final int SIGNATURE_BITS = 2048;

  private static final String PROTOCOL =
      """
      <protocol>
         <version>%s</version>
         <sid>%s</sid>
         <name>Test Election</name>
         <descr></descr>
         <nopart>%s</nopart>
         <statdist>%s</statdist>
         <bullboard>com.verificatum.protocol.com.BullBoardBasicHTTPW</bullboard>
         <thres>%s</thres>
         <pgroup>%s</pgroup>
         <keywidth>%s</keywidth>
         <vbitlen>128</vbitlen>
         <vbitlenro>%s</vbitlenro>
         <ebitlen>128</ebitlen>
         <ebitlenro>%s</ebitlenro>
         <prg>%s</prg>
         <rohash>%s</rohash>
         <corr>noninteractive</corr>
         <width>%s</width>
         <maxciph>0</maxciph>
      %s</protocol>
      """;

  private static final String PARTY =
      """
         <party>
            <name>Party%s</name>
            <srtbyrole>anyrole</srtbyrole>
            <descr></descr>
            <pkey>%s</pkey>
            <http>http://127.0.0.1:%s</http>
            <hint>127.0.0.1:%s</hint>
         </party>
      """;

  private InfoFile() {}

  static String text(ProtocolInfo info) {
    String parties =
        IntStream.rangeClosed(1, info.k())
            .mapToObj(l -> PARTY.formatted(l, signatureKey(l), 8040 + l, 4040 + l))
            .collect(Collectors.joining());
    return PROTOCOL.formatted(
        info.version(),
        info.sid(),
        info.k(),
        info.n_r(),
        info.lambda(),
        info.groupText(),
        info.kappa(),
        info.n_v(),
        info.n_e(),
        info.prgText(),
        info.hashText(),
        info.defaultWidth(),
        parties);
  }

  /** It has the form of an RSA key and no more, as nothing in a proof directory is signed. */
  private static String signatureKey(int party) {
    BigInteger modulus = BigInteger.valueOf(2L * party + 1).setBit(SIGNATURE_BITS - 1);
    try {
      byte[] key =
          KeyFactory.getInstance("RSA")
              .generatePublic(new RSAPublicKeySpec(modulus, RSAKeyGenParameterSpec.F4))
              .getEncoded();
      return GroupTexts.marshal(
          "placeholder",
          "crypto.SignaturePKeyHeuristic",
          tree -> tree.node(2).leaf(key).leaf(SIGNATURE_BITS));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
