package tilepeg.app.desktop.screens.learn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.KeyNote;
import tilepeg.app.learn.Drill;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of the Learn screen. */
public final class LearnScreen extends Screen {
    private static final Action CHAPTER = Action.of("chapter", "1", "2", "3", "4", "5", "6", "7", "8", "9");

    /** The cards are drawn first, and their boards follow. */
    private static final long COVERS_DELAY_MILLIS = 250;

    private final Navigator navigator;
    private final List<DesktopGame<?, ?>> games;
    private final LearnModel model;
    private final BackgroundReviewModel reviews;
    private final LatestTask painter;
    private final LatestTask covers;
    private final Map<Chapter, ChapterCard> cards = new HashMap<>();
    private List<Drill> pictured = List.of();
    private boolean inView;
    private boolean wantsFocus;
    private Optional<Round.Source> focusedStep = Optional.empty();

    @FXML
    private Cells chapters;

    @FXML
    private Region roadTrack;

    @FXML
    private Region roadBar;

    @FXML
    private HBox mistakes;

    public LearnScreen(Navigator navigator, List<DesktopGame<?, ?>> games, BackgroundReviewModel reviews) {
        super(WindowActions.LEARN.label(), "learn.fxml");
        this.navigator = navigator;
        this.games = games;
        this.reviews = reviews;
        model = new LearnModel(DesktopGame.learning(games));
        painter = new LatestTask(chosenGame().model().threads());
        covers = new LatestTask(chosenGame().model().threads());
        ObservableValue<Boolean> anyDue = model.getDue().map(due -> !due.isEmpty());
        offer(
                opening(Action.of("next-puzzle", "P"), Feather.STAR, Round.Source.PUZZLES)
                        .named(Phrase.of("learn.puzzles.go"))
                        .onlyWhen(model.getHasPuzzles()),
                opening(Action.of("mistakes", "M"), Feather.TARGET, Round.Source.DUE)
                        .named(Phrase.of("learn.mistakes.go"))
                        .onlyWhen(anyDue),
                new BoundAction(
                                Action.of("play-a-game", "M"),
                                Feather.PLAY,
                                () -> chosenGame().enter())
                        .unless(anyDue),
                opening(Action.of("rush", "R"), Feather.CLOCK, Round.Source.RUSH)
                        .named(Phrase.of("round.rush"))
                        .onlyWhen(model.getHasPuzzles()),
                new BoundAction(WindowActions.OTHER_GAME, Feather.REPEAT, () -> {
                    wantsFocus = true;
                    model.getGame().cycle(1);
                }));
        setKeyNotes(() -> List.of(KeyNote.of("keys.chapter", CHAPTER), CONTROLS));
        model.onImportsChosen(reviews::hurry);
        reviews.reviewed().subscribe(() -> {
            if (inView) {
                model.reload();
            }
        });
        expose("model", model);
        expose("reviews", reviews);
    }

    @FXML
    private void initialize() {
        roadBar.maxWidthProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> roadTrack.getWidth() * model.getShare().get(),
                        roadTrack.widthProperty(),
                        model.getShare()));
        // Also when nothing has changed, since the focus may be waiting.
        model.standing().subscribe(() -> model.standing().getValue().ifPresent(this::show));
        model.standing().getValue().ifPresent(this::show);
    }

    @Override
    protected boolean press(Key key) {
        Optional<Chapter> chosen = chosenGame().model().coach().course().chapters().stream()
                .filter(chapter -> key.name().equals(Integer.toString(chapter.number())))
                .findAny();
        chosen.ifPresent(chapter -> open(Round.Source.of(chapter)));
        return chosen.isPresent();
    }

    /** Enter takes the next step, once that is known. */
    @Override
    protected void focus() {
        super.focus();
        wantsFocus = true;
    }

    @Override
    protected void cameFrom(GameDefinition<?, ?> game) {
        model.choose(game);
    }

    @Override
    protected void shown() {
        inView = true;
        model.reload();
        reviews.hurry();
    }

    @Override
    protected void hidden() {
        inView = false;
    }

    @Override
    protected void refresh() {
        model.reload();
    }

    private DesktopGame<?, ?> chosenGame() {
        return games.get(model.getGame().options().indexOf(model.getGame().value()));
    }

    private BoundAction opening(Action action, Ikon icon, Round.Source source) {
        return new BoundAction(action, icon, () -> open(source));
    }

    private void open(Round.Source source) {
        ExerciseScreen.open(navigator, chosenGame(), source);
    }

    private void show(LearningModel.Standing standing) {
        List<Node> shown = new ArrayList<>();
        for (ChapterResult result : standing.chapters()) {
            ChapterCard card = cards.computeIfAbsent(
                    result.chapter(), chapter -> new ChapterCard(chapter, () -> open(Round.Source.of(chapter))));
            card.show(result, standing);
            shown.add(card.node());
        }
        if (!chapters.getChildren().equals(shown)) {
            chapters.getChildren().setAll(shown);
        }
        DesktopGame<?, ?> game = chosenGame();
        covers.pause(
                COVERS_DELAY_MILLIS,
                () -> standing.chapters().stream()
                        .map(ChapterResult::chapter)
                        .forEach(chapter ->
                                Objects.requireNonNull(cards.get(chapter)).paint(() -> game.cover(chapter))));
        Round.Source next = standing.next().source();
        // A review in the background may change the next step, and Enter must follow it unless Tab has been used.
        boolean isTabbing = Optional.ofNullable(view().getScene())
                .map(Scene::getFocusOwner)
                .filter(Node::isFocusVisible)
                .isPresent();
        wantsFocus |=
                !isTabbing && focusedStep.filter(step -> !step.equals(next)).isPresent();
        if (wantsFocus) {
            wantsFocus = false;
            focusedStep = Optional.of(next);
            view().applyCss();
            Focus.reveal(
                    next.kind() == Round.Kind.CHAPTER
                            ? Objects.requireNonNull(
                                            cards.get(standing.next().chapter().orElseThrow()))
                                    .node()
                            : view().lookup(next.equals(Round.Source.DUE) ? "#mistakes" : "#next-puzzle"));
        }
        if (!standing.firstDue().equals(pictured)) {
            pictured = standing.firstDue();
            showMistakes(chosenGame(), pictured);
        }
    }

    private <P extends Position<P, M>, M> void showMistakes(DesktopGame<P, M> game, List<Drill> drills) {
        mistakes.getChildren().clear();
        painter.run(
                () -> drills.stream()
                        .flatMap(drill -> game.model().coach().exercise(Task.of(Task.Kind.MOMENT, drill, 0)).stream())
                        .map(exercise -> exercise.start().position())
                        .toList(),
                positions -> mistakes.getChildren()
                        .setAll(positions.stream()
                                .map(position -> Nodes.styled(
                                        new StackPane(game.picture(position, List.of())), "mistake-picture"))
                                .toList()),
                unreadable -> {});
    }
}
