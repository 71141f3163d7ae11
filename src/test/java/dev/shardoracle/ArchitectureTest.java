package dev.shardoracle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the package boundaries that docs/architecture.md describes. */
class ArchitectureTest {
  private static final String ROOT = "dev.shardoracle";
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);
  private static final String SEARCH = "routing index query aggregation search";
  private static final String CORE = SEARCH + " resize explain laws";

  /** What each package may use, besides refusal and parallel. */
  private static final Map<String, String> MAY_USE =
      Map.ofEntries(
          Map.entry("refusal", ""),
          Map.entry("parallel", ""),
          Map.entry("routing", ""),
          Map.entry("resize", "routing"),
          Map.entry("index", "routing"),
          Map.entry("query", "index"),
          Map.entry("aggregation", "index query"),
          Map.entry("search", SEARCH),
          Map.entry("explain", SEARCH),
          Map.entry("laws", SEARCH),
          Map.entry("input", CORE),
          Map.entry("cluster", "routing input"),
          Map.entry("output", CORE + " cluster"),
          Map.entry("web", CORE + " input cluster output"));

  @Test
  void packagesUseOnlyWhatLiesBelowThem() {
    Set<String> crossings = new TreeSet<>();
    for (JavaClass origin : PRODUCT) {
      String from = topPackage(origin);
      if (from.isEmpty()) {
        continue;
      }
      assertThat(MAY_USE).containsKey(from);
      List<String> allowed = List.of((from + " refusal parallel " + MAY_USE.get(from)).split(" "));
      origin.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType())
          .filter(
              target -> target.getName().startsWith(ROOT) && !allowed.contains(topPackage(target)))
          .forEach(target -> crossings.add(origin.getName() + " uses " + target.getName()));
    }
    assertThat(crossings).isEmpty();
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void coreKnowsNoJackson() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(CORE + " refusal"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..jackson..")
        .check(PRODUCT);
  }

  @Test
  void onlyWebAndClusterKnowSpring() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(CORE + " refusal input output"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..")
        .check(PRODUCT);
  }

  @Test
  void oracleIsIndependentOfWhatItJudges() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.opensearch..")
        .check(PRODUCT);
  }

  private static String[] packages(String names) {
    return Stream.of(names.split(" ")).map(name -> ROOT + "." + name + "..").toArray(String[]::new);
  }

  private static String topPackage(JavaClass type) {
    String[] parts = type.getPackageName().split("\\.");
    return parts.length > 2 ? parts[2] : "";
  }
}
