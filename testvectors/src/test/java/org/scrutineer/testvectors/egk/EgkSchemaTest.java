package org.scrutineer.testvectors.egk;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.testvectors.Cli;

class EgkSchemaTest {
  private static final Path SCHEMAS = Cli.ROOT.resolve("spec/schemas/egk");

  @TempDir Path work;

  @Test
  void everySchemaAcceptsHonestFiles() throws IOException {
    List<Path> files = new ArrayList<>(Records.files(Records.REAL));
    files.addAll(Records.files(Records.write(work, "everything")));
    Set<Path> used = new HashSet<>(Set.of(SCHEMAS.resolve("values.json")));

    for (Path file : files.stream().filter(f -> f.toString().endsWith(".json")).toList()) {
      used.add(schemaOf(file));
      assertThat(errors(file)).as("%s", file).isEmpty();
    }

    assertThat(used).containsExactlyInAnyOrderElementsOf(Records.files(SCHEMAS));
  }

  @Test
  void aMisspelledPointIsRefused() throws IOException {
    Path rows = Records.write(work, "point-prefix").resolve("mix1/ShuffledBallots.json");

    assertThat(errors(rows)).singleElement().asString().contains("/rows/1/elems/2/pad");
  }

  private static Path schemaOf(Path file) {
    return SCHEMAS.resolve(file.getFileName().toString().replaceFirst("-.*", ".json"));
  }

  /** The shared definitions are copied in, so that the validator has nothing to load. */
  private static List<?> errors(Path file) throws IOException {
    var mapper = new ObjectMapper();
    var joined =
        (ObjectNode) mapper.readTree(Files.readString(schemaOf(file)).replace("values.json#", "#"));
    joined.set("$defs", mapper.readTree(SCHEMAS.resolve("values.json").toFile()).get("$defs"));
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(joined.toString());
    return schema.validate(Files.readString(file), InputFormat.JSON);
  }
}
