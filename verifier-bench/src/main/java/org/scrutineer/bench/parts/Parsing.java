package org.scrutineer.bench.parts;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.scrutineer.bench.Inputs;
import org.scrutineer.internal.input.Base64List;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.JsonReader;

/** Reading and fingerprinting a JSON file of 10,000 ciphertexts of two 3072-bit numbers. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Parsing extends Part {
  private static final int ROWS = 10_000;
  private static final int NUMBER_BYTES = 384;

  private final Random random = new Random(0);
  private Path folder;

  @Setup
  public void write() throws IOException {
    folder = Files.createTempDirectory(Inputs.folder(), "json");
    writeList("objects", () -> "{\"a\":%s,\"b\":%s}".formatted(base64(1), base64(1)));
    writeList("strings", () -> base64(2));
  }

  @Benchmark
  public int objects(Blackhole sink) {
    return JsonReader.read(
        Folder.onDisk(folder).file("objects"),
        json ->
            json.items(
                row -> json.value().members().values().forEach(v -> sink.consume(v.base64()))));
  }

  @Benchmark
  public int base64List(Blackhole sink) {
    return Base64List.read(
        Folder.onDisk(folder).file("strings"),
        new Base64List.Sink() {
          @Override
          public void accept(ByteBuffer bytes) {
            sink.consume(bytes);
          }

          @Override
          public void endEntry() {}
        });
  }

  private void writeList(String name, Supplier<String> item) throws IOException {
    String text = Stream.generate(item).limit(ROWS).collect(Collectors.joining(",\n", "[", "]"));
    Files.writeString(folder.resolve(name), text);
  }

  private String base64(int numbers) {
    byte[] bytes = new byte[numbers * NUMBER_BYTES];
    random.nextBytes(bytes);
    return '"' + Base64.getEncoder().encodeToString(bytes) + '"';
  }
}
