package tilepeg.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.twenty48.Twenty48;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tilepeg");

    @Test
    void arrowsPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("tilepeg.app.cli..")
                .layer("desktop")
                .definedBy("tilepeg.app.desktop..")
                .layer("terminal")
                .definedBy("tilepeg.app.terminal..")
                .layer("play")
                .definedBy("tilepeg.app.play..")
                .layer("storage")
                .definedBy("tilepeg.app.storage..")
                .layer("coach")
                .definedBy("tilepeg.coach..")
                .layer("engine")
                .definedBy("tilepeg.engine..")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("desktop")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("terminal")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("play")
                .mayOnlyBeAccessedByLayers("cli", "desktop", "terminal")
                .whereLayer("storage")
                .mayOnlyAccessLayers("engine")
                .whereLayer("coach")
                .mayOnlyAccessLayers("engine")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .check(SOURCE);
    }

    @Test
    void onlyTheDesktopUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tilepeg.app.desktop..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"..twenty48.., ..mastermind..", "..mastermind.., ..twenty48.."})
    void theGamesNeverImportEachOther(String one, String other) {
        noClasses()
                .that()
                .resideInAPackage(one)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(other)
                .check(SOURCE);
    }

    @Test
    void theCoachIsNeverHandedASeedOrASecret() {
        noClasses()
                .that()
                .resideInAPackage("tilepeg.coach..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Twenty48.class, Mastermind.class)
                .check(SOURCE);
    }

    @Test
    void sharedCodeKnowsNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "tilepeg.engine.game",
                        "tilepeg.app.storage",
                        "tilepeg.app.terminal",
                        "tilepeg.coach.review",
                        "tilepeg.app.desktop.(shell|home|library|review|statistics|settings|charts)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..twenty48..", "..mastermind..")
                .check(SOURCE);
    }
}
