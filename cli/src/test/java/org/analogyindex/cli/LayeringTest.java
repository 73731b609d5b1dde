package org.analogyindex.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayeringTest {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/testing/"))
            .importPackages("org.analogyindex");

    @ParameterizedTest
    @CsvSource({
        "core, core",
        "lexicon, lexicon core",
        "store, store core",
        "indexer, indexer store lexicon core",
        "solver, solver lexicon core",
        "searcher, searcher solver store lexicon core",
        "research, research indexer searcher store lexicon core",
        "encoder, encoder core",
        "server, server searcher store core"
    })
    void modulesDependOnlyDownwards(String module, String allowed) {
        assertThat(PRODUCT.stream()
                        .filter(type -> moduleOf(type).equals(module))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                        .filter(type -> type.getName().startsWith("org.analogyindex."))
                        .map(LayeringTest::moduleOf)
                        .distinct())
                .contains(module)
                .isSubsetOf(allowed.split(" ", -1));
    }

    static String moduleOf(JavaClass type) {
        return type.getName().split("\\.", -1)[2];
    }

    /** A public class may call its implementation, which in turn takes and returns public types. The two public packages of core count as one. */
    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.analogyindex.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideOutsideOfPackage("..internal.."), resideInAPackage("..internal.."))
                .ignoreDependency(resideInAPackage("org.analogyindex.core"), resideInAPackage("..core.scheme"))
                .check(PRODUCT);
    }

    @Test
    void theDefinitionAndTheSearchesNeedOnlyTheJdkAndPrimitiveCollections() {
        String[] pure = {"..core.internal.formal", "..core.internal.ngrams", "..core.internal.search"};
        classes()
                .that()
                .resideInAnyPackage(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java..",
                        "org.jspecify..",
                        "it.unimi.dsi.fastutil..",
                        "org.analogyindex.core",
                        "..core.internal",
                        pure[0],
                        pure[1],
                        pure[2])
                .check(PRODUCT);
    }

    /** Besides the layer, only the classes that open an index see the store. */
    @Test
    void onlyTheLayerOfIdsReadsStoredSentences() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..store..", "..indexer..", "..searcher.internal.ids")
                .and()
                .haveNameNotMatching(".*\\.(StoredIndex|IndexCheck|ServedCommit)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "org.analogyindex.store.*\\.(IndexStore|(Text|Token|Signature|Ratio|StoredTable)Reader).*")
                .check(PRODUCT);
    }

    @Test
    void oneAdapterShowsTheSolverAnIndex() {
        assertThat(PRODUCT.get("org.analogyindex.solver.internal.corpus.Corpus").getAllSubclasses())
                .extracting(JavaClass::getSimpleName)
                .containsExactly("IndexCorpus");
    }

    @Test
    void onlyTheSchemesAndTheModelsTouchNativeLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..core.internal.tokens", "..encoder.internal")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("ai.djl..", "ai.onnxruntime..")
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
