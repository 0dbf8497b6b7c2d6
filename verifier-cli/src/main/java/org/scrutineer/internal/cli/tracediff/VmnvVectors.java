package org.scrutineer.internal.cli.tracediff;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.scrutineer.internal.format.verificatum.Directory;

/** Reads what {@code vmnv -t} prints, under the names of our trace. */
final class VmnvVectors {
  private static final Pattern PARTY = Pattern.compile("#+ (BEGIN|END) PARTY ([0-9]{1,2}) #+");
  private static final Pattern NUMBER = Pattern.compile("INFINITY, INFINITY|INFINITY|[0-9a-f]+");
  private static final Pattern TRACED =
      Pattern.compile(
          "der\\.(rho)|bas\\.(h|pk)|bas\\.(L)_[0-9l]+|(u)|PoS\\.([ACDF])|((?:PoSC?|CCPoS|Dec)\\.[sv])");

  private VmnvVectors() {}

  static List<Entry> read(InputStream bytes) throws IOException {
    var lines = new BufferedReader(new InputStreamReader(bytes, UTF_8));
    List<Entry> entries = new ArrayList<>();
    String stage = "";
    for (String line; (line = lines.readLine()) != null; ) {
      Matcher party = PARTY.matcher(line.strip());
      if (party.matches()) {
        stage =
            party.group(1).equals("END")
                ? ""
                : Directory.shuffleStage(Integer.parseInt(party.group(2))).toString();
      } else if (line.strip().equals("TEST VECTOR")) {
        Matcher name = TRACED.matcher(String.valueOf(lines.readLine()).split(" ", 2)[0]);
        List<String> numbers =
            NUMBER
                .matcher(Objects.requireNonNullElse(lines.readLine(), ""))
                .results()
                .map(number -> number.group().startsWith("I") ? "infinity" : number.group())
                .toList();
        if (name.matches()) {
          String ours =
              IntStream.rangeClosed(1, name.groupCount())
                  .mapToObj(name::group)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElseThrow();
          entries.add(
              new Entry(
                  OptionalInt.empty(),
                  ours.equals("h") ? "" : stage,
                  ours,
                  List.of(),
                  new Entry.Value(Optional.empty(), numbers)));
        }
      }
    }
    return entries;
  }
}
