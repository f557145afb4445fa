package tilepeg.app.desktop.statistics;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.Trend;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.Background;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.play.Play;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Catalogue;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Status;
import tilepeg.engine.game.Position;

/** Accuracy over time. A game has one once it has been reviewed, and the chart offers to review the latest that have not. */
final class AccuracyChart extends VBox {
    private static final int MOST_AT_ONCE = 20;

    private final Catalogue catalogue;
    private final Runnable reload;
    private final Background worker = new Background();
    private final StackPane graph = new StackPane();
    private final Label note = Nodes.paragraph("", "muted");
    private final BooleanProperty canReview = new SimpleBooleanProperty();
    private final Action review =
            new Action("Review games", Feather.ACTIVITY, "Ctrl+E", this::review).onlyWhen(canReview);
    private Runnable reviewMissing = () -> {};

    /** The reload is run when more games have their accuracy. */
    AccuracyChart(Catalogue catalogue, Runnable reload) {
        this.catalogue = catalogue;
        this.reload = reload;
        getStyleClass().add("card");
        Button button = new Button("Review", Nodes.label(review.shortcutText(), "shortcut"));
        review.attach(button);
        button.setMinWidth(USE_PREF_SIZE);
        HBox offer = Nodes.styled(new HBox(note, Nodes.spacer(), button), "row");
        Nodes.showWhen(offer, note.textProperty().isNotEmpty());
        getChildren().addAll(Nodes.label("Accuracy over time", "strong"), graph, offer);
    }

    Action action() {
        return review;
    }

    /** The games are given oldest first. */
    void show(DesktopGame<?, ?> game, List<Entry> games) {
        cancel();
        List<Entry> reviewed =
                games.stream().filter(entry -> entry.accuracy().isPresent()).toList();
        List<Entry> missing = games.stream()
                .filter(entry -> entry.accuracy().isEmpty() && entry.status() != Status.PLAYING)
                .toList();
        List<Entry> latest = missing.subList(Math.max(0, missing.size() - MOST_AT_ONCE), missing.size());
        graph.getChildren()
                .setAll(
                        reviewed.isEmpty()
                                ? List.of()
                                : List.of(Trend.overTime(
                                        reviewed, entry -> entry.accuracy().orElse(0))));
        canReview.set(!latest.isEmpty());
        note.setText(
                !latest.isEmpty()
                        ? Words.count(missing.size(), "game") + " not reviewed yet."
                        : reviewed.isEmpty() ? "Finished games appear here once they are reviewed." : "");
        reviewMissing = () -> reviewFrom(game, latest, 0);
    }

    void cancel() {
        worker.cancel();
        canReview.set(false);
    }

    private void review() {
        canReview.set(false);
        reviewMissing.run();
    }

    private <P extends Position<P, M>, M> void reviewFrom(DesktopGame<P, M> game, List<Entry> games, int index) {
        if (index == games.size()) {
            reload.run();
            return;
        }
        note.setText("Reviewing game " + (index + 1) + " of " + games.size() + ".");
        Play<P, M> play = game.play();
        long id = games.get(index).id();
        worker.run(
                () -> play.reviewer()
                        .review(catalogue.load(play.kind(), id).game().history(), share -> {}),
                done -> {
                    play.keepAccuracy(id, done);
                    reviewFrom(game, games, index + 1);
                },
                unreadable -> reviewFrom(game, games, index + 1));
    }
}
