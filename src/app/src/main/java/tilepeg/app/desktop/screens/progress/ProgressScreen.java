package tilepeg.app.desktop.screens.progress;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.charts.Bars;
import tilepeg.app.desktop.charts.ChartCards;
import tilepeg.app.desktop.charts.SkillBars;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.screens.exercise.ExerciseScreen;
import tilepeg.app.desktop.screens.learn.BackgroundReviewModel;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.learn.Round;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;

/** The controller of the Progress screen. */
public final class ProgressScreen extends Screen {

    private final Navigator navigator;
    private final ProgressModel model;
    private final List<DesktopGame<?, ?>> games;
    private final BackgroundReviewModel reviews;
    private boolean inView;

    @FXML
    private SkillBars skills;

    @FXML
    private VBox trend;

    @FXML
    private VBox habits;

    public ProgressScreen(
            Navigator navigator, LibraryAccess library, List<DesktopGame<?, ?>> games, BackgroundReviewModel reviews) {
        super(WindowActions.PROGRESS.label(), "progress.fxml");
        model = new ProgressModel(library, DesktopGame.models(games));
        this.navigator = navigator;
        this.games = games;
        this.reviews = reviews;
        reviews.reviewed().subscribe(() -> {
            if (inView) {
                model.reloadHabits();
            }
        });
        // All the charts only once the last review is in, since a large library takes a while.
        reviews.getNote().subscribe((old, now) -> {
            if (inView && now.isEmpty()) {
                model.reload();
            }
        });
        expose("model", model);
        expose("reviews", reviews);
    }

    @FXML
    private void initialize() {
        model.getAnswers()
                .trend()
                .subscribe(chart -> trend.getChildren()
                        .setAll(chart.map(drawn -> List.of(
                                        ChartCards.draw(drawn), Nodes.paragraph(Words.of(drawn.title()), "caption")))
                                .orElse(List.of())));
        model.getAnswers().habits().subscribe(this::showHabits);
        model.getSkills().profile().subscribe(profile -> profile.ifPresent(skills::show));
    }

    @FXML
    private void drillTheFocus() {
        model.getSkills().theme().ifPresent(this::drill);
    }

    private void drill(String theme) {
        ExerciseScreen.open(
                navigator, DesktopGame.of(games, model.getGame().value()), new Round.Source(Round.Kind.THEME, theme));
    }

    private void showHabits(List<AnswersModel.Line> lines) {
        Bars bars = new Bars(lines.stream().map(AnswersModel.Line::bar).toList());
        for (int row = 0; row < lines.size(); row++) {
            String theme = lines.get(row).theme();
            Button drill = Nodes.button(Words.of("progress.drill"), "drill-" + theme, () -> drill(theme));
            drill.setMinWidth(Region.USE_PREF_SIZE);
            bars.addRow(row, drill);
        }
        habits.getChildren().setAll(bars);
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
}
