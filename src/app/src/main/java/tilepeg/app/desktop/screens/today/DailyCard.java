package tilepeg.app.desktop.screens.today;

import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.CardButton;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.screens.review.ReviewScreen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.app.learn.Round;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a game's two cards on the Today screen: its deal, and its puzzle. */
public final class DailyCard<P extends Position<P, M>, M> {
    /** The digit of a puzzle is so much higher than that of its game. */
    private static final int PUZZLE_KEYS = 5;

    private final DesktopGame<P, M> game;
    private final DailyModel<P, M> model;
    private final BoundAction play;
    private final BoundAction review;
    private final BoundAction share;
    private final BoundAction puzzle;

    @FXML
    private StackPane picture;

    @FXML
    private StackPane puzzlePicture;

    @FXML
    private CardButton puzzleCard;

    @FXML
    private ActionButton playButton;

    /** The last runs before any screen is opened from here. */
    DailyCard(Shell shell, DesktopGame<P, M> game, int number, Runnable leaving) {
        this.game = game;
        GameDefinition<P, M> definition = game.model().definition();
        String name = definition.name();
        model = new DailyModel<>(game.model(), game::words);
        play = new BoundAction(Action.of("daily-" + name, Integer.toString(number)), game.icon(), () -> {
                    leaving.run();
                    game.enterDaily(model.date());
                })
                .named(Phrase.of("home.play", definition.title()))
                .unless(model.getEnded());
        share = new BoundAction(
                        play.action().sharingKeys("share-" + name), Feather.SHARE_2, () -> game.share(model.date()))
                .named(Phrase.of("named", definition.title(), Phrase.of("action.share")))
                .onlyWhen(model.getEnded());
        review = new BoundAction(
                        Action.of("review-" + name, "Alt+" + number),
                        Feather.ACTIVITY,
                        () -> model.withFirstTry((first, id) -> shell.askIfItMarks(
                                first.examined().assisted() != first.assisted(), WindowActions.REVIEW, () -> {
                                    leaving.run();
                                    shell.navigator().open(ReviewScreen.ofStored(shell, game, first, id));
                                })))
                .named(Phrase.of("named", definition.title(), WindowActions.REVIEW.label()))
                .onlyWhen(model.getEnded());
        puzzle = new BoundAction(
                        Action.of("puzzle-" + name, Integer.toString(number + PUZZLE_KEYS)), Feather.STAR, () -> {
                            leaving.run();
                            ExerciseScreen.open(shell.navigator(), game, Round.Source.of(model.date()));
                        })
                .named(Phrase.of("named", definition.title(), Phrase.of("round.daily")))
                .onlyWhen(new SimpleBooleanProperty(model.getHasPuzzle()));
    }

    @FXML
    private void initialize() {
        model.position()
                .subscribe(position ->
                        position.ifPresent(shown -> picture.getChildren().setAll(game.picture(shown, List.of()))));
        model.puzzle()
                .subscribe(position -> position.ifPresent(
                        shown -> puzzlePicture.getChildren().setAll(game.picture(shown, List.of()))));
        puzzle.attach(puzzleCard);
    }

    DailyModel<P, M> model() {
        return model;
    }

    /** Gives its way in the screen's accent and the focus, or takes the accent away. */
    void setNext(boolean isNext) {
        playButton.getStyleClass().removeAll("soft", "primary");
        playButton.getStyleClass().add(isNext ? "primary" : "soft");
        if (isNext) {
            playButton.requestFocus();
        }
    }

    BoundAction[] actions() {
        return new BoundAction[] {play, share, review, puzzle};
    }

    Parent load() {
        return Fxml.load(
                this,
                "daily.fxml",
                Map.of("model", model, "play", play, "share", share, "review", review, "painter", game.painter()),
                Parent.class);
    }
}
