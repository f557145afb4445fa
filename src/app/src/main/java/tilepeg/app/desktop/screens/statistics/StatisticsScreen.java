package tilepeg.app.desktop.screens.statistics;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.ChartCards;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.input.Action;
import tilepeg.app.session.input.Key;

/** The controller of the statistics screen. */
public final class StatisticsScreen extends Screen {
    private static final Action PAGE_UP = Action.of("page-up", "PageUp");
    private static final Action PAGE_DOWN = Action.of("page-down", "PageDown");
    private static final double PAGE = 0.5;

    private final StatisticsModel model;

    @FXML
    private Scroller scroller;

    @FXML
    private StackPane accuracyChart;

    public StatisticsScreen(LibraryAccess library, List<DesktopGame<?, ?>> games) {
        super(WindowActions.STATISTICS.label(), "statistics.fxml");
        model = new StatisticsModel(library, DesktopGame.models(games));
        AccuracyModel accuracy = model.getAccuracy();
        offer(new BoundAction(WindowActions.REVIEW.sharingKeys("review-games"), Feather.ACTIVITY, accuracy::review)
                .onlyWhen(accuracy.canReview()));
    }

    public StatisticsModel getModel() {
        return model;
    }

    @FXML
    private void initialize() {
        model.getAccuracy()
                .chart()
                .subscribe(chart -> accuracyChart
                        .getChildren()
                        .setAll(chart.map(ChartCards::draw).stream().toList()));
    }

    @Override
    protected boolean press(Key key) {
        double pages = PAGE_DOWN.has(key) ? PAGE : PAGE_UP.has(key) ? -PAGE : 0;
        scroller.setVvalue(Math.max(0, Math.min(1, scroller.getVvalue() + pages)));
        return pages != 0;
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
        model.reload();
    }

    @Override
    protected void hidden() {
        model.getAccuracy().cancel();
    }
}
