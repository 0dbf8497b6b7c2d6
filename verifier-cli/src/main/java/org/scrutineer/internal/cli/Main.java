package org.scrutineer.internal.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.scrutineer.internal.cli.crosscheck.CrosscheckCommand;
import org.scrutineer.internal.cli.tracediff.TraceDiffCommand;
import org.scrutineer.internal.cli.vmnv.VmnvCommand;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.render.Terminal;
import org.scrutineer.internal.render.Version;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.Verdict;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ScopeType;

/** The {@code scrutineer} command. */
@Command(
    name = "scrutineer",
    description = "Verifies the proofs that an election's mix net and decryption publish.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT)
public final class Main {
  /** The exit status for a fault of ours, which is never a verdict. */
  static final int OUR_FAULT = 70;

  private static final boolean ON_WINDOWS = File.separatorChar == '\\';

  private static final List<Class<?>> COMMANDS =
      List.of(
          VerifyCommand.class,
          ExplainCommand.class,
          CrosscheckCommand.class,
          TraceDiffCommand.class,
          TripWiresCommand.class,
          VmnvCommand.class,
          InspectCommand.class,
          GuiCommand.class,
          CompletionCommand.class);

  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  Terminal terminal() {
    return terminal;
  }

  public static void main(String[] args) {
    Launcher.endWithIt();
    skipNeedlessLoading();
    CompletableFuture<?> loading = loadEngineEarly(args);
    int status =
        run(args, writer(FileDescriptor.out), writer(FileDescriptor.err), detectTerminal());
    loading.join(); // Or a library that is half unpacked could stay behind.
    System.exit(Launcher.exitStatus(status));
  }

  @SuppressWarnings("SystemConsoleNull") // The property makes JDK 22 to 24 answer as the others do.
  private static Terminal detectTerminal() {
    System.setProperty("jdk.console", "java.base");
    Terminal terminal = Terminal.of(System.console() != null, System.getenv());
    // A console of Windows prints the codes for colours, unless scrutineer.exe has prepared it.
    return ON_WINDOWS && !Boolean.getBoolean("scrutineer.colour")
        ? new Terminal(terminal.present(), false)
        : terminal;
  }

  /** Loads the default engine beside the reading of the options. The run meets any fault again. */
  private static CompletableFuture<?> loadEngineEarly(String[] args) {
    return isVerifying(args) && Stream.of(args).noneMatch(arg -> arg.startsWith("--engine"))
        ? CompletableFuture.supplyAsync(() -> Engines.named(Engines.AUTO)).handle((e, fault) -> "")
        : CompletableFuture.completedFuture("");
  }

  private static boolean isVerifying(String[] args) {
    return args.length > 0 && args[0].equals("verify");
  }

  /** Runs a command and returns its exit status. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return run(args, out, err, Terminal.NONE);
  }

  static int run(String[] args, PrintWriter out, PrintWriter err, Terminal terminal) {
    int status;
    try {
      status =
          commandLine(args, terminal)
              .setOut(out)
              .setErr(err)
              .setColorScheme(Help.defaultColorScheme(terminal.colour() ? Ansi.ON : Ansi.OFF))
              .setExpandAtFiles(false)
              .registerConverter(Path.class, Main::pathOf)
              .setExecutionStrategy(parsed -> execute(parsed, out))
              .setParameterExceptionHandler((fault, arguments) -> wrongUsage(fault, err))
              .setExecutionExceptionHandler((fault, command, parsed) -> failure(fault, err))
              .execute(args);
    } catch (RuntimeException | Error fault) {
      status = failure(fault, err);
    }
    // A verdict that nobody could read must not look like success.
    if (out.checkError() && status == 0) {
      complain(err, "cannot write to standard output");
      status = Verdict.UNVERIFIABLE.exitCode();
    }
    err.flush();
    return status;
  }

  /** Picocli takes a while over each command, so the usual one gets a command line to itself. */
  private static CommandLine commandLine(String[] args, Terminal terminal) {
    var commandLine = new CommandLine(new Main(terminal));
    (isVerifying(args) ? List.of(VerifyCommand.class) : COMMANDS)
        .forEach(commandLine::addSubcommand);
    return commandLine;
  }

  /** A version provider would be asked on every run, and would load every engine to answer. */
  private static int execute(CommandLine.ParseResult parsed, PrintWriter out) {
    if (parsed.asCommandLineList().stream().noneMatch(CommandLine::isVersionHelpRequested)) {
      return new CommandLine.RunLast().execute(parsed);
    }
    Version.lines().forEach(out::println);
    return 0;
  }

  private static Path pathOf(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      String advice =
          ON_WINDOWS && name.contains("?")
              ? ". If letters have become \"?\", use scrutineer.exe from the bundle for Windows"
              : "";
      throw new CommandLine.TypeConversionException(
          Quote.of(name) + " is no name of a file on this system" + advice);
    }
  }

  static void complain(PrintWriter err, String problem) {
    err.println("scrutineer: " + PlainText.of(problem));
    err.flush();
  }

  private static void skipNeedlessLoading() {
    // Picocli would load converters for types that no option has.
    System.getProperties().putIfAbsent("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    if (System.getProperty("os.name").equals("Linux")) {
      // JNA would run ldconfig to list folders that the system's loader searches anyway.
      System.getProperties().putIfAbsent("jna.platform.library.path", "");
    }
  }

  private static int wrongUsage(CommandLine.ParameterException fault, PrintWriter err) {
    complain(err, String.valueOf(fault.getMessage()));
    err.println("Try: " + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help");
    return Verdict.UNVERIFIABLE.exitCode();
  }

  private static int failure(Throwable fault, PrintWriter err) {
    if (fault instanceof Unverifiable) {
      complain(err, String.valueOf(fault.getMessage()));
      return Verdict.UNVERIFIABLE.exitCode();
    }
    StackTraceElement[] stack = fault.getStackTrace();
    String problem =
        fault instanceof OutOfMemoryError
            ? "out of memory; allow more, for example with "
                + (ON_WINDOWS ? "set " : "")
                + "JAVA_OPTS=-Xmx4g"
            : "internal error: " + fault + (stack.length == 0 ? "" : " at " + stack[0]);
    complain(err, "no verdict: " + problem);
    return OUR_FAULT;
  }

  private static PrintWriter writer(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
  }
}
