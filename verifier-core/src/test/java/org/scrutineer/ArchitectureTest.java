package org.scrutineer;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_USE_JAVA_UTIL_LOGGING;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.Group;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  /** From the top. The public package {@code report} lies below them all. */
  private static final List<String> LAYERS =
      List.of(
          "render", "run", "format", "read", "proof", "check", "algebra", "engine", "input", "hash",
          "base");

  private static final JavaClasses CORE = importCore();

  /** The classes that have a source file in this module, whatever else is on the class path. */
  private static JavaClasses importCore() {
    Path sources = Path.of(System.getProperty("scrutineer.root"), "verifier-core/src/main/java");
    try (Stream<Path> files = Files.walk(sources)) {
      Set<String> names =
          files
              .map(file -> sources.toUri().relativize(file.toUri()).getPath().replace(".java", ""))
              .collect(Collectors.toSet());
      return new ClassFileImporter()
          .withImportOption(
              location ->
                  names.contains(
                      location
                          .asURI()
                          .toString()
                          .replaceAll(".*/(org/scrutineer/[^$.]*)[^/]*\\.class", "$1")))
          .importPackages("org.scrutineer");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String[] packages(List<String> layers, String... more) {
    return Stream.concat(
            layers.stream().map(layer -> "org.scrutineer.internal." + layer + ".."),
            Stream.of(more))
        .toArray(String[]::new);
  }

  @Test
  void everyClassIsInALayer() {
    classes()
        .should()
        .resideInAnyPackage(packages(LAYERS, "org.scrutineer", "org.scrutineer.report"))
        .check(CORE);
  }

  @Test
  void layersImportDownwardsOnly() {
    for (int i = 0; i < LAYERS.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(i, i + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(0, i), "org.scrutineer"))
          .check(CORE);
    }
    noClasses()
        .that()
        .resideInAPackage("org.scrutineer.report")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(LAYERS, "org.scrutineer"))
        .check(CORE);
  }

  @Test
  void noFormatUsesAnotherExceptForAMixThatIsWrittenAlike() {
    slices()
        .matching("org.scrutineer.internal.format.(*)..")
        .should()
        .notDependOnEachOther()
        .ignoreDependency(
            resideInAnyPackage("..ivxv..", "..sequent.."), resideInAPackage("..verificatum.."))
        .ignoreDependency(
            resideInAPackage("..format.bayergroth.."), resideInAPackage("..swisspost.."))
        .check(CORE);
  }

  @Test
  void theSecondOpinionSharesNoArithmetic() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..engine.fast..", "..internal.run..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..engine.fast..")
        .check(CORE);
    noClasses()
        .that()
        .resideOutsideOfPackages("..engine.reference..", "..internal.run..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..engine.reference..")
        .check(CORE);
  }

  @Test
  void formatsAndProofsReachArithmeticOnlyThroughAlgebra() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("format", "proof", "read", "check")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages(List.of("engine")))
        .check(CORE);
  }

  @Test
  void formatsGetTheirVectorsFromTheReadLayer() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("format", "proof")))
        .should()
        .dependOnClassesThat()
        .haveSimpleName("Admission")
        .check(CORE);
  }

  @Test
  void noFormatOrProofAsksWhatClassAGroupIs() {
    for (JavaClass type :
        CORE.that(resideInAnyPackage(packages(List.of("format", "proof", "read"))))) {
      assertThat(type.getInstanceofChecks())
          .noneMatch(check -> check.getRawType().isAssignableTo(Group.class));
    }
  }

  @Test
  void proofsKnowNothingOfFilesOrThreads() {
    noClasses()
        .that()
        .resideInAPackage("..internal.proof..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.input..", "java.nio.file..", "java.util.concurrent..")
        .check(CORE);
  }

  @Test
  void nothingPrintsOrExits() {
    NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CORE);
    NO_CLASSES_SHOULD_USE_JAVA_UTIL_LOGGING.check(CORE);
    noClasses().should().callMethod(System.class, "exit", int.class).check(CORE);
  }

  @Test
  void nothingCanReachANetworkOrStartAProcess() {
    String forbidden =
        "java\\.net\\.(?!URI$|URISyntaxException$).*|javax\\.(net|naming)\\..*|java\\.rmi\\..*"
            + "|java\\.nio\\.channels\\.\\w*(Socket|Datagram)\\w*|java\\.lang\\.Process(Builder)?";
    noClasses()
        .should()
        .dependOnClassesThat(
            DescribedPredicate.describe(
                "open connections or processes", (JavaClass c) -> c.getName().matches(forbidden)))
        .check(CORE);
  }

  @Test
  void thePublicApiNamesOnlyItsOwnTypesAndTheJdks() {
    List<String> signatures = new ArrayList<>();
    for (JavaClass javaClass : CORE) {
      if (!javaClass.getPackageName().contains(".internal") && !javaClass.isAnonymousClass()) {
        Class<?> type = javaClass.reflect();
        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
            .map(Executable::toGenericString)
            .forEach(signatures::add);
        Stream.of(type.getFields()).map(Field::toGenericString).forEach(signatures::add);
        Stream.of(type.getGenericInterfaces()).map(Type::getTypeName).forEach(signatures::add);
      }
    }
    assertThat(signatures)
        .anyMatch(signature -> signature.contains("Scrutineer.verify("))
        .noneMatch(s -> s.matches(".*(\\.internal\\.|bouncycastle|fasterxml|\\.jna\\.).*"));
  }
}
