package org.scrutineer.testvectors.robust;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A process that has ended, with all that it printed. */
public record Child(int exit, String output) {
  /** The words that start a JVM on this class path. */
  public static List<String> java(Object... words) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path")));
    Stream.of(words).map(String::valueOf).forEach(command::add);
    return command;
  }

  public static Child run(List<String> command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Child(process.waitFor(), output);
  }
}
