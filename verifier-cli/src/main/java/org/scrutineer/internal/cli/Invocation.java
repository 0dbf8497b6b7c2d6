package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.render.Inputs;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/** What the user typed, and which of its words name files. */
record Invocation(List<String> words, List<Path> paths, List<Path> optionFiles) {
  /** Every option whose type is a path counts, so that none can be forgotten. */
  static Invocation of(CommandSpec command) {
    return new Invocation(
        command.commandLine().getParseResult().originalArgs(),
        pathsIn(command.positionalParameters().stream()),
        pathsIn(command.options().stream()));
  }

  private static List<Path> pathsIn(Stream<? extends ArgSpec> arguments) {
    return arguments
        .filter(argument -> List.of(argument.auxiliaryTypes()).contains(Path.class))
        .flatMap(argument -> argument.stringValues().stream())
        .map(Path::of)
        .toList();
  }

  Inputs inputsBeside(List<Path> outputs) {
    List<Path> read = new ArrayList<>(optionFiles);
    outputs.forEach(read::remove); // Once each: a file that is also read stays guarded.
    return new Inputs(paths, read);
  }
}
