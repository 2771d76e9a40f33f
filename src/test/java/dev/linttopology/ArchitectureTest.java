package dev.linttopology;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Data flows one way, and so do imports. */
class ArchitectureTest {
    private static final List<String> LAYERS = Stream.of(
                    "source",
                    "yaml",
                    "yaml.read",
                    "yaml.edit",
                    "placement",
                    "scheduler",
                    "facts",
                    "render",
                    "render.data",
                    "render.template",
                    "render.helm",
                    "render.kustomize",
                    "render.gitops",
                    "render.discovery",
                    "site",
                    "project",
                    "cluster",
                    "vocabulary",
                    "rule.expr",
                    "rule",
                    "fix",
                    "run",
                    "rewrite",
                    "compare",
                    "overview",
                    "forecast",
                    "whatif",
                    "ruletest",
                    "report",
                    "cli")
            .map(name -> "dev.linttopology." + name)
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages(LAYERS);

    @Test
    void noPackageUsesALaterOne() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(layer + 1, LAYERS.size()).toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(CLASSES);
        }
    }

    @Test
    void everyPackageHasItsPlaceInTheOrder() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).distinct()).isSubsetOf(LAYERS);
    }

    @Test
    void onlySourceTouchesTheDisk() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..source")
                .and()
                .doNotHaveSimpleName("CacheTraining")
                .should()
                .accessClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.file\\.Files|java\\.io\\.(File|FileInputStream|FileReader|RandomAccessFile)|java\\.lang\\.ProcessBuilder")
                .check(CLASSES);
    }

    /** The native executable runs the static initializers while it is being made, on another machine. */
    @Test
    void noStaticInitializerLooksAtItsProcess() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getStaticInitializer().stream())
                        .flatMap(initializer -> initializer.getCallsFromSelf().stream())
                        .filter(
                                call -> call.getTargetOwner()
                                        .getName()
                                        .matches(
                                                "java\\.(lang\\.(Runtime|System|Thread)|util\\.Random|(time|nio\\.file)\\..*)|.*\\.ThisProcess"))
                        .map(call -> call.getOriginOwner().getSimpleName())
                        .distinct())
                .as("the classes that native-image.properties must leave to run time")
                .containsExactly("Configuration", "Helpers");
    }

    @Test
    void placementIsPureValues() {
        noClasses()
                .that()
                .resideInAnyPackage("..placement", "..scheduler")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..linttopology.source", "..linttopology.yaml", "java.io", "java.nio..")
                .check(CLASSES);
    }

    @Test
    void onlyTheYamlPackageParsesYaml() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..yaml.read")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.snakeyaml..")
                .check(CLASSES);
    }

    @Test
    void onlyReportsAndCommandsPrint() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..report", "..cli")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(PrintWriter.class, PrintStream.class)
                .check(CLASSES);
    }

    @Test
    void nothingOpensAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!URI).*")
                .check(CLASSES);
    }
}
