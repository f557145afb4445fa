package tilepeg.app.desktop.screens.learn;

import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.layout.Pictured;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.learn.NextStep;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.text.Words;

/** The one thing to do next, with its picture and the way in. */
public final class NextStepCard extends StackPane {
    private final Navigator navigator;
    private final StackPane picture = Nodes.styled(new StackPane(), "next-picture");
    private final Prose kicker = Nodes.styled(new Prose(), "muted");
    private final Prose title = Nodes.styled(new Prose(), "heading");
    private final Button button = Nodes.styled(new Button(), "way-in", "soft");
    private Optional<Chapter> pictured = Optional.empty();

    public NextStepCard(Navigator navigator) {
        this.navigator = navigator;
        getStyleClass().addAll("card", "next-step");
        VBox text = Nodes.styled(new VBox(kicker, title, button), "pictured-text");

        button.setId("next-step");
        button.setMinWidth(0);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setWrapText(true);
        getChildren().add(new Pictured(picture, text));
    }

    public Button button() {
        return button;
    }

    public void show(DesktopGame<?, ?> game, NextStep step) {
        if (!step.chapter().equals(pictured)) {
            pictured = step.chapter();
            picture.getChildren().setAll(pictured.stream().map(game::cover).toList());
        }
        kicker.setText(Words.of("next.kicker", game.model().definition().title()));
        title.setText(Words.of(step.title()));
        button.setText(Words.of(step.button()));
        button.setOnAction(event -> ExerciseScreen.open(navigator, game, step.source()));
    }
}
