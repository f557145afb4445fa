package tilepeg.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilepeg.app.desktop.input.Keys;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.text.Messages;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Twenty48;

class AccessTest extends Tour {
    @ParameterizedTest
    @CsvSource({"LIGHT, STANDARD", "DARK, COLOUR_BLIND"})
    void everyTextOnEveryScreenCanBeRead(PreferencesModel.Look look, PreferencesModel.Colours colours) {

        List<String> faults = new ArrayList<>();
        Consumer<String> check = screen ->
                onFx(() -> Window.getWindows().forEach(window -> faults.addAll(faults(screen, window.getScene()))));

        // The two palettes differ only in tiles and pegs, so the other one needs no tour of its own.
        PreferencesModel.Colours other = PreferencesModel.Colours.values()[1 - colours.ordinal()];
        tour(look, screen -> {
            resize(SIZES.get(look == PreferencesModel.Look.LIGHT ? 0 : 3));
            for (PreferencesModel.Colours palette :
                    screen.matches("every tile|largest mastermind") ? List.of(other, colours) : List.of(colours)) {
                onFx(() -> window.preferences().colours().set(palette));
                settle();
                check.accept(screen);
            }
        });

        assertThat(faults).isEmpty();
    }

    /** Draws the scene without its texts, and compares each text's colour with the pixel that it would stand on. */
    private static List<String> faults(String screen, Scene scene) {
        boolean covered = descendants(scene.getRoot())
                .anyMatch(node -> node.getStyleClass().contains("scrim"));
        List<Text> texts = descendants(scene.getRoot())
                .filter(node -> node instanceof Text text && !text.getText().isBlank() && !text.isDisabled())
                .filter(node -> !covered || ancestors(node).anyMatch(above -> above instanceof Sheet))
                .map(Text.class::cast)
                .toList();
        texts.forEach(text -> text.setOpacity(0));
        PixelReader behind = scene.snapshot(null).getPixelReader();
        texts.forEach(text -> text.setOpacity(1));
        List<String> faults = new ArrayList<>();
        for (Text text : texts) {
            Bounds bounds = text.localToScene(text.getLayoutBounds());
            if (ancestors(text)
                    .filter(above -> above.getClip() != null)
                    .allMatch(clipped -> clipped.localToScene(clipped.getClip().getBoundsInParent())
                            .contains(bounds))) {
                double contrast = contrast(
                        (Color) text.getFill(), behind.getColor((int) bounds.getCenterX(), (int) bounds.getCenterY()));
                if (contrast < 4.5) {
                    faults.add(screen + ": '" + text.getText() + "' has a contrast of " + contrast);
                }
            }
        }
        return faults;
    }

    private static Stream<Node> ancestors(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent);
    }

    /** As WCAG 2 defines it. */
    private static double contrast(Color one, Color other) {
        return (Math.max(luminance(one), luminance(other)) + 0.05)
                / (Math.min(luminance(one), luminance(other)) + 0.05);
    }

    private static double luminance(Color colour) {
        DoubleUnaryOperator linear = part -> part <= 0.04045 ? part / 12.92 : Math.pow((part + 0.055) / 1.055, 2.4);
        return 0.2126 * linear.applyAsDouble(colour.getRed())
                + 0.7152 * linear.applyAsDouble(colour.getGreen())
                + 0.0722 * linear.applyAsDouble(colour.getBlue());
    }

    @Test
    void tilesPegsFeedbackAndResultsAreSpoken() {
        open(Twenty48.start(1, Board.parse(". 8 16/32 64 128/256 512 1024")));
        type(KeyCode.LEFT);
        assertThat(all(".tile")).extracting(Node::getAccessibleText).contains("8 in row 1, column 1");
        assertThat(find(".result-card").getAccessibleText())
                .isEqualTo("You reached 1024: 0 points in 1 move. No move is left.");

        open(Mastermind.start(1, Rules.CLASSIC, Rules.CLASSIC.parse("1234")));
        typeText("1243\n");
        assertThat(find(".peg-row:played").getAccessibleText()).isEqualTo("Guess 1: 1243, 2 black, 2 white");
        assertThat(find("#colour-5"))
                .extracting(Node::getAccessibleRole, Node::getAccessibleText)
                .containsExactly(AccessibleRole.BUTTON, "Peg 5");
    }

    @ParameterizedTest
    @CsvSource({"α, A", "ф, UNDEFINED"})
    void theMoveKeysWorkUnderALayoutThatTypesOtherLetters(String letter, KeyCode code) {
        open(Twenty48.start(42, 4));
        onFx(() -> stage.getScene()
                .getRoot()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", letter, code, false, false, false, false)));

        assertThat(lastLine()).startsWith("key=A valid=yes move=left");
    }

    @Test
    void theMenuLeadsToASheetOfShortcuts() {
        open(Twenty48.start(42, 4));
        click("#menu");
        click("#menu-shortcuts");

        assertThat(text(".shortcut-list")).contains("Slide the tiles", "Z | Undo", "Q | Quit");
    }

    @Test
    void aButtonsTooltipGivesItsShortcut() {
        open(Twenty48.start(42, 4));
        click("#hint");
        assertThat(ask(() -> ((Button) find("#hint")).getTooltip().getText()))
                .isEqualTo("Hint (" + Keys.spelled(WindowActions.HINT.key()) + ")");
    }

    @Test
    void anUnforeseenFailureIsShownAndPlayGoesOn() {
        open(Twenty48.start(42, 4));
        Desktop.reportingTo(window, failure -> Messages.verbatim("see the log about " + failure.getMessage()))
                .uncaughtException(Thread.currentThread(), new IllegalStateException("this"));
        assertThat(text(".notification-bar")).contains("See the log about this");

        type(KeyCode.LEFT);
        assertThat(lastLine()).contains("valid=yes");
    }
}
