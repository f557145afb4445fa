package tilepeg.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.engine.game.History;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.twenty48.Twenty48;

class ArchitectureTest {
    private static final String VIEW_MODEL = ".*Model(\\$.*)?";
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
                .layer("training")
                .definedBy("tilepeg.app.training..")
                .layer("library")
                .definedBy("tilepeg.app.library..")
                .layer("games")
                .definedBy("tilepeg.app.games..")
                .layer("session")
                .definedBy("tilepeg.app.session..")
                .layer("text")
                .definedBy("tilepeg.app.text..")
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
                .whereLayer("training")
                .mayOnlyAccessLayers("library", "session", "text", "coach", "engine")
                .whereLayer("library")
                .mayOnlyAccessLayers("session", "text", "coach", "engine")
                .whereLayer("games")
                .mayOnlyAccessLayers("session", "text", "coach", "engine")
                .whereLayer("session")
                .mayOnlyAccessLayers("text", "coach", "engine")
                .whereLayer("text")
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

    /** The two that are let off are the lists of games, one for the commands and one for the window. */
    @Test
    void sharedCodeKnowsNoGame() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..twenty48..", "..mastermind..")
                .and()
                .haveNameNotMatching(".*\\.(CliGame|Desktop)")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..twenty48..", "..mastermind..")
                .check(SOURCE);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("tilepeg.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void onlyTheLibrarySpeaksSql() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tilepeg.app.library..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..")
                .check(SOURCE);
    }

    @Test
    void viewsSeeNeitherTheLibraryNorAReviewer() {
        noClasses()
                .that()
                .resideInAPackage("tilepeg.app.desktop..")
                .and()
                .haveNameNotMatching(VIEW_MODEL + "|.*\\.(Desktop|LibraryAccess)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tilepeg.app.library..")
                .orShould()
                .callMethod(Reviewer.class, "review", History.class, DoubleConsumer.class)
                .check(SOURCE);
    }

    @Test
    void viewModelsNeedNoWindow() {
        noClasses()
                .that()
                .haveNameMatching("tilepeg\\.app\\.desktop" + VIEW_MODEL)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "javafx.animation..", "javafx.application..")
                .check(SOURCE);
    }
}
