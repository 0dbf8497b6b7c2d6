package org.scrutineer.internal.cli.tracediff;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.PublishedFile;
import org.scrutineer.internal.cli.ValueNames;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.PlainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code scrutineer trace-diff}. */
@Command(
    name = "trace-diff",
    description = "Names the first value in which another program's trace differs from ours.",
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:every value that both have agrees",
      "1:one differs",
      "2:wrong usage, or no value to compare"
    },
    footerHeading = "%nExample:%n",
    footer =
        "  scrutineer verify election --trace ours.json --trace-bytes%n  scrutineer trace-diff ours.json theirs.json")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class TraceDiffCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "OURS", description = "A trace that Scrutineer wrote.")
  private Path ourFile;

  @Parameters(
      index = "1",
      paramLabel = "THEIRS",
      description = "Some of the same values in that form, or the output of vmnv -t.")
  private Path theirFile;

  @Override
  public Integer call() throws IOException {
    List<Entry> ours = read(ourFile);
    Map<String, List<Entry>> unmatched =
        read(theirFile).stream()
            .collect(
                Collectors.groupingBy(
                    Entry::name, LinkedHashMap::new, Collectors.toCollection(ArrayList::new)));
    PrintWriter out = spec.commandLine().getOut();
    int agreeing = 0;
    for (Entry our : ours) {
      List<Entry> alike = unmatched.getOrDefault(our.name(), List.of());
      Optional<Entry> their = alike.stream().filter(our::isMeantBy).findFirst();
      if (their.isEmpty()) {
        continue;
      }
      alike.remove(their.get());
      Optional<Difference> difference = Difference.between(our, their.get());
      if (difference.isPresent()) {
        print(our, their.get(), difference.get(), agreeing, out);
        return 1;
      }
      agreeing += their.get().saysSomething() ? 1 : 0;
    }
    List<String> strange =
        unmatched.values().stream()
            .flatMap(List::stream)
            .map(Entry::name)
            .distinct()
            .limit(10)
            .map(Quote::of)
            .toList();
    String rest =
        strange.isEmpty() ? "" : " Ours has no value for their " + String.join(", ", strange) + ".";
    if (agreeing == 0) {
      throw new Unverifiable("the traces have no value in common." + rest);
    }
    out.println(
        "All agree: " + Count.of(agreeing, "value") + " of our " + ours.size() + "." + rest);
    return 0;
  }

  private static void print(
      Entry our, Entry their, Difference difference, int agreeing, PrintWriter out)
      throws IOException {
    out.println(
        PlainText.of(
            our.name()
                + " differs, in the stage "
                + Quote.of(our.stage())
                + ". Values that agree before it: "
                + agreeing
                + "."));
    out.println(PlainText.of("It does so in " + difference.place() + ":"));
    out.println(PlainText.of("  ours:   " + difference.ours()));
    out.println(PlainText.of("  theirs: " + difference.theirs()));
    if (!our.inputs().isEmpty() && difference.place().startsWith("the value")) {
      out.println(
          their.inputs().isEmpty()
              ? "Give the inputs of its hashes too, to learn the byte."
              : "The inputs that you gave agree, so look at what you do with their hashes.");
    }
    ValueNames.explain(our.name()).forEach(out::println);
  }

  private static List<Entry> read(Path path) {
    try {
      return Entry.readAll(PublishedFile.open(path));
    } catch (Malformed e) {
      throw new Unverifiable(path.toString(), e);
    }
  }
}
