package org.analogyindex.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testing/"))
            .importPackages("org.analogyindex");

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("org.analogyindex.core..")
                .layer("indexer")
                .definedBy("org.analogyindex.indexer..")
                .layer("searcher")
                .definedBy("org.analogyindex.searcher..")
                .layer("server")
                .definedBy("org.analogyindex.server..")
                .layer("cli")
                .definedBy("org.analogyindex.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("indexer")
                .mayOnlyAccessLayers("core")
                .whereLayer("searcher")
                .mayOnlyAccessLayers("core")
                .whereLayer("server")
                .mayOnlyAccessLayers("searcher", "core")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.analogyindex.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theDefinitionTheSolverAndTheSearchesNeedOnlyTheJdk() {
        String[] pure = {"..core.formal", "..core.equation", "..core.search"};
        classes()
                .that()
                .resideInAnyPackage(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("java..", "org.jspecify..", "org.analogyindex.core", pure[0], pure[1], pure[2])
                .check(PRODUCT);
    }

    @Test
    void onlyTheSchemesTouchDjl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..core.scheme")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("ai.djl..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                        .map(type -> type.getPackageName()))
                .isEmpty();
    }
}
