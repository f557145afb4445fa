package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.text.Language;

/** On every screen, nothing is cut, overlapped, outside the window or too faint, and no hint, notice or move shifts anything. */
class EveryScreenTest extends Tour {
    private static final Dimension2D LAPTOP_AT_200_PERCENT = new Dimension2D(655, 340);

    /** The least room that a wide screen can count on. */
    private static final Dimension2D LEAST_WIDE = new Dimension2D(1000, 680);

    private final Set<String> faults = new LinkedHashSet<>();

    @Test
    void englishFitsEverySize() throws IOException {
        tourAt(
                Language.ENGLISH,
                PreferencesModel.Look.LIGHT,
                Stream.concat(SIZES.stream(), Stream.of(LEAST_WIDE, LAPTOP_AT_200_PERCENT))
                        .toList(),
                Set.of());
    }

    static Stream<Language> translations() {
        return Language.all().stream().filter(language -> !language.equals(Language.ENGLISH));
    }

    /** Each translation has the same checks. The tours of two of them, by name, also check a theme's colours. */
    @Tag("slow")
    @ParameterizedTest
    @MethodSource("translations")
    void aTranslationFitsToo(Language language) throws IOException {
        List<Dimension2D> sizes = List.of(SIZES.get(0), SIZES.get(3), LEAST_WIDE);
        switch (language.code()) {
            case "de" -> tourAt(language, PreferencesModel.Look.LIGHT, sizes, Set.of(SIZES.get(0)));
            case "es" -> tourAt(language, PreferencesModel.Look.DARK, sizes, Set.of(SIZES.get(3)));
            default -> tourAt(language, PreferencesModel.Look.LIGHT, sizes, Set.of());
        }
    }

    private void tourAt(
            Language language, PreferencesModel.Look look, List<Dimension2D> wanted, Set<Dimension2D> withContrast)
            throws IOException {
        List<Dimension2D> sizes = new ArrayList<>(wanted);
        Map<Dimension2D, Landmarks> latest = new HashMap<>();
        tour(language, look, stop -> {
            // Frames that nobody sees would take much of the time.
            onFx(() -> stage.getScene().getRoot().setOpacity(0));
            for (Dimension2D size : sizes) {
                resize(size);
                String where = stop.name() + " at " + (int) size.getWidth();
                check(where, Fit::faults);
                Landmarks now = ask(() -> Landmarks.of(stage.getScene()));
                Landmarks before = latest.put(size, now);
                if (stop.isSteady()) {
                    now.movedSince(before).forEach(moved -> faults.add(where + ": " + moved));
                }
                if (withContrast.contains(size)) {
                    checkContrast(stop.name());
                }
            }
            // The next stop starts at the size that this one ends on.
            Collections.reverse(sizes);
        });
        assertThat(String.join("\n", faults)).isEmpty();
    }

    @Test
    void aStyleThatCannotBeAppliedIsHeardOf() {
        onFx(() -> {
            Label label = new Label("text");
            label.getStylesheets().add("data:text/css,.label{-fx-text-fill:-no-such-colour;}");
            new Scene(new Pane(label)).getRoot().applyCss();
        });
        assertThat(STYLE_WARNINGS.take()).isNotEmpty();
    }

    @Test
    void theChecksFindWhatTheyLookFor() {
        List<String> found = ask(() -> {
            Label cut = new Label("far too long for its room");
            cut.setMaxWidth(60);
            Button outside = new Button("outside");
            outside.setId("outside");
            outside.relocate(190, 100);
            Scene scene = new Scene(new Pane(cut, new Label("over it"), outside), 200, 200);
            scene.getRoot().applyCss();
            scene.getRoot().layout();
            Landmarks before = Landmarks.of(scene);
            outside.relocate(191, 100);
            return Stream.concat(Fit.faults(scene).stream(), Landmarks.of(scene).movedSince(before).stream())
                    .toList();
        });

        assertThat(String.join("\n", found))
                .contains("is cut short", "lies over", "is outside the window", "#outside moved");
    }

    /** The palettes differ only in tiles and pegs. */
    private void checkContrast(String stop) {
        onFx(() -> stage.getScene().getRoot().setOpacity(1));
        check(stop, Contrast::faults);
        if (stop.matches("every tile|largest mastermind")) {
            for (PreferencesModel.Colours colours :
                    List.of(PreferencesModel.Colours.CLASSIC, PreferencesModel.Colours.COLOUR_BLIND)) {
                onFx(() -> window.shell().preferences().colours().set(colours));
                settle();
                check(stop + " in " + colours, Contrast::faults);
            }
            onFx(() -> window.shell().preferences().colours().set(PreferencesModel.Colours.STANDARD));
        }
        onFx(() -> stage.getScene().getRoot().setOpacity(0));
    }

    private void check(String where, Function<Scene, List<String>> finder) {
        onFx(() -> Window.getWindows()
                .forEach(open -> finder.apply(open.getScene()).forEach(fault -> faults.add(where + ": " + fault))));
    }
}
