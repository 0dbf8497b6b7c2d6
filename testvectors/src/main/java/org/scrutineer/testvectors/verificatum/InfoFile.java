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
            .mapToObj(
                l ->
                    PARTY.formatted(
                        l,
                        signatureKey(
                            "placeholder",
                            BigInteger.valueOf(2L * l + 1).setBit(SIGNATURE_BITS - 1)),
                        8040 + l,
                        4040 + l))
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

  /** Where nothing is signed, any number of the right length stands in for the modulus. */
  static String signatureKey(String comment, BigInteger modulus) {
    try {
      byte[] key =
          KeyFactory.getInstance("RSA")
              .generatePublic(new RSAPublicKeySpec(modulus, RSAKeyGenParameterSpec.F4))
              .getEncoded();
      return GroupTexts.marshal(
          comment,
          "crypto.SignaturePKeyHeuristic",
          tree -> tree.node(2).leaf(key).leaf(modulus.bitLength()));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
