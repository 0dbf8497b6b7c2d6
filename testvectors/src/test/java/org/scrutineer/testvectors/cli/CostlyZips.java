package org.scrutineer.testvectors.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.verificatum.GroupTexts;

/** Small zips that are built to cost much time or memory. {@code main} writes them, to be timed. */
enum CostlyZips {
  HUGE_MODULUS,
  HUGE_COMMENT,
  MANY_FOLDERS,
  JUNK_LINES,
  LONG_NAMES;

  public static void main(String[] args) throws IOException {
    for (CostlyZips zip : values()) {
      zip.writeTo(Path.of(args[0]));
    }
  }

  Path writeTo(Path folder) throws IOException {
    String info = Files.readString(Samples.MIX.resolve("protInfo.xml"));
    Map<String, String> texts =
        switch (this) {
          case HUGE_MODULUS -> {
            BigInteger p = BigInteger.ONE.shiftLeft(16_381).subtract(BigInteger.ONE);
            String group = GroupTexts.modular(p, p.shiftRight(1), BigInteger.valueOf(4), 1);
            yield sessions(info.replaceFirst("<pgroup>[^<]*", "<pgroup>" + group), 20);
          }
          case HUGE_COMMENT -> sessions(info + "<!--" + " ".repeat(15 << 20) + "-->", 200);
          case MANY_FOLDERS -> sessions(info, 4_000);
          case JUNK_LINES ->
              Map.of(
                  "params.json",
                  Files.readString(CommittedCase.SUITE.resolve("voteproof/one-choice/params.json")),
                  "ballots.jsonl",
                  "1\n".repeat(8_000_000));
          case LONG_NAMES ->
              IntStream.range(0, 400)
                  .boxed()
                  .collect(Collectors.toMap(i -> i + "a".repeat(65_000), i -> ""));
        };
    return Packer.zip(texts, folder.resolve(name() + ".zip"));
  }

  private static Map<String, String> sessions(String info, int count) {
    Map<String, String> texts = new TreeMap<>(Map.of("protInfo.xml", info));
    for (int i = 0; i < count; i++) {
      texts.put("d" + i + "/version", "3.1.0");
      texts.put("d" + i + "/type", "mixing");
    }
    return texts;
  }
}
