package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The public API is every public type outside the {@code internal} packages, but for the generated builders. */
class PublicApiTest {
    private static final List<JavaClass> API = LayeringTest.PRODUCT.stream()
            .filter(PublicApiTest::isApi)
            .filter(type -> !type.getPackageName().equals("org.analogyindex.cli"))
            .filter(type -> !isGeneratedBuilder(type))
            .toList();

    @Test
    void theManualListsExactlyThePublicTypes() throws IOException {
        String page = Files.readString(Shell.ROOT.resolve("docs/java-api.md"));
        Stream<String> listed = page.substring(page.indexOf("## All public types"))
                .lines()
                .filter(line -> line.startsWith("| `"))
                .flatMap(line -> {
                    String[] cells = line.replaceAll("[` ]", "").split("\\|", -1);
                    return Stream.of(cells[2].split(",", -1)).map(type -> "org.analogyindex." + cells[1] + "." + type);
                });
        assertThat(API.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getName))
                .containsExactlyInAnyOrderElementsOf(listed.toList());
    }

    @Test
    void signaturesHoldOnlyPublicTypesAndTheJdk() {
        assertThat(API.stream()
                        .flatMap(type -> typesInSignatures(type)
                                .map(JavaClass::getBaseComponentType)
                                .filter(used ->
                                        !used.isPrimitive() && !used.getName().startsWith("java."))
                                .filter(used -> !isApi(used))
                                .map(used -> type.getSimpleName() + " shows " + used.getName()))
                        .distinct())
                .isEmpty();
    }

    @Test
    void everyPublicTypeIsDocumented() throws IOException {
        for (JavaClass type : API) {
            if (type.isTopLevelClass()) {
                Path source = Shell.ROOT.resolve(LayeringTest.moduleOf(type) + "/src/main/java/"
                        + type.getName().replace('.', '/') + ".java");
                assertThat(Files.readString(source)).as(type.getName()).containsPattern("(?m)^/\\*\\*");
            }
        }
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        try (Stream<Path> files = Files.walk(Shell.ROOT)) {
            assertThat(files.filter(file -> file.toString().matches(".*/src/main/java/.*/[A-Z]\\w*\\.java"))
                            .map(file -> file.getFileName().toString()))
                    .isNotEmpty()
                    .doesNotHaveDuplicates();
        }
    }

    private static boolean isApi(JavaClass type) {
        return type.getName().startsWith("org.analogyindex.")
                && !type.getPackageName().contains(".internal")
                && isVisible(type)
                && type.getEnclosingClass().map(PublicApiTest::isApi).orElse(true);
    }

    /** Whether it is named for a record, as the class that holds that record's withers is. */
    private static boolean isGeneratedBuilder(JavaClass type) {
        String record = type.getName().replaceFirst("Builder$", "");
        return !record.equals(type.getName())
                && LayeringTest.PRODUCT.contain(record)
                && LayeringTest.PRODUCT.get(record).isRecord();
    }

    private static boolean isVisible(HasModifiers member) {
        return member.getModifiers().contains(JavaModifier.PUBLIC)
                || member.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static Stream<JavaClass> typesInSignatures(JavaClass type) {
        Stream<JavaClass> supertypes = Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                .flatMap(supertype -> supertype.getAllInvolvedRawTypes().stream());
        Stream<JavaClass> members = type.getMembers().stream()
                .filter(PublicApiTest::isVisible)
                .map(JavaMember::getAllInvolvedRawTypes)
                .flatMap(types -> types.stream());
        return Stream.concat(supertypes, members);
    }
}
