package org.scrutineer.internal.hash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HashTest {
  private static final HexFormat HEX = HexFormat.of();
  private static final RecursiveHash HASH =
      new RecursiveHash(HashFunction.SHA_256::newDigest, false);

  private static CounterPrg prg() {
    String seed = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
    return new CounterPrg(HashFunction.SHA_256, HEX.parseHex(seed));
  }

  @Test
  void theStreamRunsOnAcrossBlocks() {
    CounterPrg prg = prg();

    assertThat(HEX.formatHex(prg.nextBytes(30)))
        .isEqualTo("70f4003d52b6eb03da852e93256b5986b5d4883098bb7973bc5318cc6663");
    assertThat(HEX.formatHex(prg.nextBytes(6))).isEqualTo("7a8404a6950a");
  }

  @Test
  void takingBitsUsesWholeBytesAndClearsTheTop() {
    CounterPrg prg = prg();

    assertThat(Stream.of(5, 8, 9).map(prg::take).map(BigInteger::intValue))
        .containsExactly(0x10, 0xf4, 0x3d);
  }

  @Test
  void theExamplesOfTheSpecificationHold() throws IOException {
    Path spec = Path.of(System.getProperty("scrutineer.root"), "spec/recursive-hash.md");
    byte[] bytes = {1, 2};
    Stream<byte[]> computed =
        Stream.of(
            HASH.of(bytes),
            HASH.of(256),
            HASH.of(0),
            new RecursiveHash(HashFunction.SHA_256::newDigest, true).of(0),
            HASH.of("é"),
            HASH.ofList(),
            HASH.ofList(bytes, 256L, "é", List.of()));

    assertThat(Pattern.compile("[0-9a-f]{64}").matcher(Files.readString(spec)).results())
        .map(MatchResult::group)
        .containsExactlyElementsOf(computed.map(HEX::formatHex).toList());
  }

  @Test
  void typesBordersAndNestingAllCount() {
    Stream<Object> values =
        Stream.of(
            "a",
            97,
            new byte[] {97},
            List.of("a"),
            "",
            0,
            new byte[0],
            List.of(),
            List.of("ab", "c"),
            List.of("a", "bc"),
            List.of(List.of("a"), "b"),
            List.of("a", List.of("b")));

    assertThat(values.map(HASH::of).map(HEX::formatHex)).doesNotHaveDuplicates();
  }

  @Test
  void anIntegerHasNoSignByteAndNoSign() {
    assertThat(HASH.of(255)).isEqualTo(HashFunction.SHA_256.of(HEX.parseHex("01ff")));
    assertThatIllegalArgumentException().isThrownBy(() -> HASH.of(-1));
  }

  @Test
  void aStreamedListHashesLikeAWholeOne() {
    MessageDigest list = HASH.startList();
    list.update(HASH.of("a"));
    list.update(HASH.startBytes().digest(new byte[3]));

    assertThat(HASH.ofList(new RecursiveHash.Hashed(list.digest())))
        .isEqualTo(HASH.ofList(List.of("a", new byte[3])));
  }
}
