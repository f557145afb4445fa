package tilepeg.app.desktop.screens.statistics;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.charts.Bars;
import tilepeg.app.desktop.charts.ChartCards;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.HomeworkModel;
import tilepeg.app.desktop.screens.drill.RoundScreen;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Words;

/** The controller of the statistics screen. */
public final class StatisticsScreen extends Screen {

    private final StatisticsModel model;
    private final List<DesktopGame<?, ?>> games;
    private final HomeworkModel homework;
    private boolean inView;

    @FXML
    private VBox trend;

    @FXML
    private VBox habits;

    public StatisticsScreen(LibraryAccess library, List<DesktopGame<?, ?>> games, HomeworkModel homework) {
        super(WindowActions.STATISTICS.label(), "statistics.fxml");
        model = new StatisticsModel(library, DesktopGame.models(games));
        this.games = games;
        this.homework = homework;
        homework.reviewed().subscribe(() -> {
            if (inView) {
                model.reloadHabits();
            }
        });
        // All the charts only once the last review is in, since a large library takes a while.
        homework.noteProperty().subscribe((old, now) -> {
            if (inView && now.isEmpty()) {
                model.reload();
            }
        });
    }

    public StatisticsModel getModel() {
        return model;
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
    }

    public HomeworkModel getHomework() {
        return homework;
    }

    private void showHabits(List<AnswersModel.Line> lines) {
        Bars bars = new Bars(lines.stream().map(AnswersModel.Line::bar).toList());
        for (int row = 0; row < lines.size(); row++) {
            String theme = lines.get(row).theme();
            Button drill = Nodes.button(
                    Words.of("progress.drill"),
                    "drill-" + theme,
                    () -> RoundScreen.openOn(
                            DesktopGame.of(games, model.getGame().value()), theme));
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
    protected void rehearse(Runnable filled) {
        model.rehearse(filled);
    }

    @Override
    protected void shown() {
        inView = true;
        model.reload();
        homework.hurry();
    }

    @Override
    protected void hidden() {
        inView = false;
    }
}
