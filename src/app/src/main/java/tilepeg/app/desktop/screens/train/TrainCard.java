package tilepeg.app.desktop.screens.train;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.TrainingModel;
import tilepeg.app.desktop.screens.drill.RoundScreen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.training.Habit;
import tilepeg.app.session.training.Trainer;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** One game's ways to practise. */
final class TrainCard extends VBox {
    private final DesktopGame<?, ?> game;
    private final BoundAction start;
    private final Prose standing = Nodes.styled(new Prose(), "train-standing");
    private final Cells themes = Nodes.styled(new Cells(), "train-themes");
    private List<String> shownThemes = List.of();

    TrainCard(DesktopGame<?, ?> game, int number) {
        this.game = game;
        GameDefinition<?, ?> definition = game.model().definition();
        getStyleClass().addAll("card", "train-card");
        setId("card-" + definition.name());
        start = new BoundAction(
                        Action.of("train-" + definition.name(), Integer.toString(number)),
                        Feather.PLAY,
                        () -> game.model()
                                .training()
                                .round(tasks -> RoundScreen.open(game, WindowActions.TRAIN.label(), tasks)))
                .named(Phrase.of("train.start", definition.title()));
        ActionButton button = new ActionButton(start, "soft");
        button.setFocusTraversable(true);
        button.setMaxWidth(Double.MAX_VALUE);
        VBox text =
                Nodes.styled(new VBox(Nodes.label(Words.of(definition.title()), "card-title"), standing), "train-text");
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox head = Nodes.styled(
                new HBox(Nodes.styled(new StackPane(game.samplePicture()), "train-picture", "wide-only"), text),
                "train-head");
        getChildren().addAll(head, button, Nodes.label(Words.of("train.themes"), "strong"), themes);
        getChildren().addAll(game.newExercises());
    }

    BoundAction start() {
        return start;
    }

    void refresh() {
        game.model().training().standing(this::show);
    }

    /** The player's own themes come first. */
    private void show(TrainingModel.Standing now) {
        Trainer<?, ?> trainer = game.model().training().trainer();
        standing.setText(
                now.due() > 0
                        ? Words.of("train.due", now.due())
                        : Words.of(now.habits().isEmpty() ? "train.newcomer" : "train.none-due"));
        List<String> all = Stream.concat(
                        now.habits().stream().filter(Habit::hasTheme).map(Habit::theme),
                        trainer.starterThemes().stream())
                .distinct()
                .toList();
        if (!all.equals(shownThemes)) {
            shownThemes = all;
            themes.getChildren()
                    .setAll(all.stream()
                            .map(theme -> Nodes.button(
                                    Words.of(trainer.title(theme)),
                                    "theme-" + theme,
                                    () -> RoundScreen.openOn(game, theme)))
                            .toList());
        }
    }
}
