package tilepeg.app.desktop.screens.learn;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.input.Action;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Habit;
import tilepeg.app.learn.Round;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** One game's ways to practise. */
final class LearnCard extends VBox {
    private final Navigator navigator;
    private final DesktopGame<?, ?> game;
    private final Coach<?, ?, ?> coach;
    private final BoundAction start;
    private final ActionButton startButton;
    private final Prose standing = Nodes.styled(new Prose(), "learn-standing");
    private final Cells themes = Nodes.styled(new Cells(), "learn-themes");
    private List<String> shownThemes = List.of();

    /** What the main button opens: the round that was left unfinished, or else the drills that are due. */
    private Round.Source offered = Round.Source.DUE;

    LearnCard(Navigator navigator, DesktopGame<?, ?> game, int number) {
        this.navigator = navigator;
        this.game = game;
        coach = game.model().coach();
        GameDefinition<?, ?> definition = coach.definition();
        getStyleClass().addAll("card", "learn-card");
        setId("card-" + definition.name());
        start = new BoundAction(
                        Action.of("train-" + definition.name(), Integer.toString(number)),
                        Feather.PLAY,
                        () -> game.model().learning().library().afterFetches(() -> open(offered)))
                .named(Phrase.of("learn.start", definition.title()));
        startButton = new ActionButton(start, "soft");
        startButton.setFocusTraversable(true);
        startButton.setMaxWidth(Double.MAX_VALUE);
        VBox text =
                Nodes.styled(new VBox(Nodes.label(Words.of(definition.title()), "card-title"), standing), "learn-text");
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox head = Nodes.styled(
                new HBox(Nodes.styled(new StackPane(game.samplePicture()), "learn-picture", "wide-only"), text),
                "learn-head");
        getChildren().addAll(head, startButton, Nodes.label(Words.of("learn.themes"), "strong"), themes);
        if (coach.puzzleLevels() > 0) {
            offerPuzzles();
        }
    }

    BoundAction start() {
        return start;
    }

    void refresh() {
        game.model().learning().standing(this::show);
    }

    private void offerPuzzles() {
        Cells levels = Nodes.styled(new Cells(), "learn-levels");
        for (int level = 1; level <= coach.puzzleLevels(); level++) {
            Round.Source source = new Round.Source(Round.Kind.PUZZLES, Integer.toString(level));
            Button button = Nodes.button(Words.number(level), "puzzle-" + level, () -> open(source));
            button.setAccessibleText(Words.of("puzzle.level-name", level));
            levels.getChildren().add(button);
        }
        getChildren()
                .addAll(
                        Nodes.label(Words.of("puzzle.offer"), "strong"),
                        Nodes.paragraph(Words.of("puzzle.offer.how"), "muted"),
                        levels);
    }

    private void open(Round.Source source) {
        ExerciseScreen.open(navigator, game, source);
    }

    /** The player's own themes come first. */
    private void show(LearningModel.Standing now) {
        offered = now.unfinished().map(Round::source).orElse(Round.Source.DUE);
        startButton.setText(now.unfinished().isPresent() ? Words.of("action.continue") : start.label());
        standing.setText(Words.of(now.unfinished()
                .map(LearnCard::whatIsLeft)
                .orElse(
                        now.due() > 0
                                ? Phrase.of("learn.due", now.due())
                                : Phrase.of(now.habits().isEmpty() ? "learn.newcomer" : "learn.none-due"))));
        List<String> all = Stream.concat(
                        now.habits().stream().filter(Habit::hasTheme).map(Habit::theme), coach.starterThemes().stream())
                .distinct()
                .toList();
        if (!all.equals(shownThemes)) {
            shownThemes = all;
            themes.getChildren()
                    .setAll(all.stream()
                            .map(theme -> Nodes.button(
                                    Words.of(coach.title(theme)),
                                    "theme-" + theme,
                                    () -> open(new Round.Source(Round.Kind.THEME, theme))))
                            .toList());
        }
    }

    private static Phrase whatIsLeft(Round round) {
        return round.source().kind() == Round.Kind.PUZZLES
                ? Phrase.of("learn.unfinished.puzzle", round.source().topic())
                : Phrase.of("learn.unfinished.round", round.waiting().size());
    }
}
