package tilepeg.app.desktop.screens.progress;

import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.SkillBars;
import tilepeg.app.desktop.controls.Live;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.learn.BackgroundReviewModel;
import tilepeg.app.desktop.screens.learn.NextStepCard;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.input.Key;
import tilepeg.app.session.definition.GameDefinition;

/** The controller of the Progress screen. */
public final class ProgressScreen extends Screen {
    private final ProgressModel model;
    private final List<DesktopGame<?, ?>> games;
    private final BackgroundReviewModel reviews;
    private final NextStepCard next;
    private boolean inView;

    @FXML
    private SkillBars skills;

    public ProgressScreen(
            Shell shell, LibraryAccess library, List<DesktopGame<?, ?>> games, BackgroundReviewModel reviews) {
        super(WindowActions.PROGRESS.label(), "progress.fxml");
        model = new ProgressModel(library, DesktopGame.models(games));
        this.games = games;
        this.reviews = reviews;
        next = new NextStepCard(shell.navigator());
        Nodes.styled(next.button(), "primary").getStyleClass().remove("soft");
        reviews.reviewed().subscribe(() -> {
            if (inView) {
                model.reload();
            }
        });
        offer(new BoundAction(
                WindowActions.OTHER_GAME, Feather.REPEAT, () -> model.getGame().cycle(1)));
        Function<String, Node> painter =
                part -> DesktopGame.of(games, model.getGame().value()).paint(part);
        expose("painter", painter);
        ObservableValue<Boolean> clock = shell.preferences().clock();
        expose(
                "timed",
                Live.following(Bindings.createBooleanBinding(
                        () -> clock.getValue() && model.getBestTimes().get().isPresent(),
                        clock,
                        model.getBestTimes())));
        expose("next", next);
        expose("model", model);
        expose("reviews", reviews);
    }

    @FXML
    private void initialize() {
        model.fetched()
                .subscribe(fetched -> fetched.ifPresent(shown -> {
                    next.show(DesktopGame.of(games, shown.game()), shown.next());
                    shown.profile()
                            .ifPresentOrElse(
                                    profile -> skills.show(profile, shown.risenFrom()), skills.getChildren()::clear);
                }));
    }

    @Override
    protected void focus() {
        focusFirstIn(view());
    }

    /** Enter takes the next step, wherever the focus was put. */
    @Override
    protected boolean press(Key key) {
        if (key.equals(Key.ENTER)) {
            next.button().fire();
        }
        return key.equals(Key.ENTER);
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
}
