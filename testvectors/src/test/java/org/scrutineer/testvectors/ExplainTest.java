package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.run.Catalogue;

class ExplainTest {
  @Test
  void eachCheckIsExplainedWithItsParagraph() {
    for (Check check : Catalogue.all()) {
      Cli run = Cli.run("explain", check.id());

      assertThat(run.out()).startsWith(check.id() + ": " + check.sentence());
      assertThat(run.out().lines().filter(line -> !line.isBlank()))
          .as(check.id())
          .hasSizeGreaterThan(2);
    }
  }

  @Test
  void anUnknownIdPointsToTheList() {
    assertThat(Cli.run("explain", "TW.Z").exit()).isEqualTo(2);
    assertThat(Cli.run("explain").out().lines()).hasSameSizeAs(Catalogue.all());
  }
}
