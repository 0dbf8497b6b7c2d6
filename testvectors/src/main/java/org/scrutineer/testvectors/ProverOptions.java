package org.scrutineer.testvectors;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What the commands of all provers share. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class ProverOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(paramLabel = "OUT", description = "The folder to write to.")
  private Path out;

  @Option(
      names = "--seed",
      description = "All secrets follow from it. By default it is the name of the format.")
  private @Nullable String seed;

  public Path out() {
    return out;
  }

  public String seed() {
    return seed == null ? command.name() : seed;
  }

  public void require(boolean holds, String otherwise) {
    if (!holds) {
      throw refusal(otherwise);
    }
  }

  public ParameterException refusal(String problem) {
    return new ParameterException(command.commandLine(), problem);
  }
}
