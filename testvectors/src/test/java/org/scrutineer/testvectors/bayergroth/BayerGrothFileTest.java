package org.scrutineer.testvectors.bayergroth;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.format.bayergroth.BayerGrothFormat;
import org.scrutineer.testvectors.Cli;

class BayerGrothFileTest {
  private static final Path SUITE = Cli.ROOT.resolve("testvectors/suite/bayergroth");

  @TempDir Path folder;

  private static String text(String vector) throws IOException {
    return Files.readString(SUITE.resolve(vector).resolve(BayerGrothFormat.FILE));
  }

  @Test
  void honestFilesFitTheSchema() throws IOException {
    var schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(
                Files.readString(
                    Cli.ROOT.resolve("spec/schemas/bayergroth/bayergroth.schema.json")));
    assertThat(schema.validate(text("two-folds"), InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(text("one-row"), InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(text("unknown-member"), InputFormat.JSON)).hasSize(1);
  }

  @Test
  void aFileOfAnotherNameIsVerifiedIfItIsNamedAndOtherwiseIsNotPassedOver() throws IOException {
    Files.writeString(folder.resolve(BayerGrothFormat.FILE), text("one-row"));
    Path other = Files.writeString(folder.resolve("second.json"), text("false-f2"));
    assertThat(Cli.verify(other).failed()).containsExactly("BG.F2");
    assertThat(Cli.verify(folder).exit()).isEqualTo(3);
  }

  @Test
  void theLabelIsPartOfEveryChallenge() throws IOException {
    Files.writeString(
        folder.resolve(BayerGrothFormat.FILE), text("one-fold").replace("example", "another"));
    assertThat(Cli.verify(folder).failed()).contains("BG.S1", "BG.F3", "BG.M5");
  }
}
