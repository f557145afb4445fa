package tilepeg.app.desktop.statistics;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.shell.Action;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Stepper;
import tilepeg.app.play.Key;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Library;

/** The controller of the statistics screen. */
public final class StatisticsScreen implements Screen {
    private static final double PAGE = 0.5;

    private final Library library;
    private final Choice<DesktopGame<?, ?>> game;
    private final Stepper<String> setup = new Stepper<>("Setup", List.of(), "");
    private final Choice<Boolean> assisted =
            new Choice<>("Games", List.of(false, true), helped -> helped ? "Assisted" : "Unassisted", false);
    private final VBox charts = Nodes.styled(new VBox(), "stack");
    private final ScrollPane scroller = Nodes.scroller(charts);
    private final AccuracyChart accuracy;
    private final Parent view;

    /** The games that count, oldest first. */
    private List<Entry> entries = List.of();

    @FXML
    private VBox column;

    public StatisticsScreen(Library library, List<DesktopGame<?, ?>> games) {
        this.library = library;
        accuracy = new AccuracyChart(library.catalogue(), this::shown);
        game = new Choice<>("Game", games, DesktopGame::title, games.get(0));
        view = Fxml.load(this, "statistics.fxml", Parent.class);
    }

    @FXML
    private void initialize() {
        column.getChildren().addAll(game, setup, assisted, scroller);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        game.valueProperty().addListener((observed, old, now) -> offerSetups());
        setup.valueProperty().addListener((observed, old, now) -> draw());
        assisted.valueProperty().addListener((observed, old, now) -> draw());
    }

    @Override
    public String title() {
        return "Statistics";
    }

    @Override
    public Parent view() {
        return view;
    }

    @Override
    public List<Action> actions() {
        return List.of(accuracy.action());
    }

    @Override
    public void hidden() {
        accuracy.cancel();
    }

    @Override
    public boolean press(Key key) {
        double pages = key.name().equals("PageDown") ? PAGE : key.name().equals("PageUp") ? -PAGE : 0;
        scroller.setVvalue(Math.max(0, Math.min(1, scroller.getVvalue() + pages)));
        return pages != 0;
    }

    @Override
    public void shown() {
        List<Entry> counted =
                new ArrayList<>(library.attempt(library.catalogue()::entries).orElse(List.of()));
        counted.removeIf(entry -> !entry.counts());
        Collections.reverse(counted);
        entries = counted;
        offerSetups();
    }

    private void offerSetups() {
        Map<String, Long> played = entries.stream()
                .filter(game.value()::owns)
                .collect(Collectors.groupingBy(Entry::variant, TreeMap::new, Collectors.counting()));
        List<String> mostPlayedFirst = played.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        String before = setup.value();
        setup.setOptions(mostPlayedFirst.isEmpty() ? List.of("No setup played yet") : mostPlayedFirst);
        if (setup.value().equals(before)) {
            draw();
        }
    }

    private void draw() {
        List<Entry> chosen = entries.stream()
                .filter(entry -> game.value().owns(entry)
                        && entry.variant().equals(setup.value())
                        && entry.assisted() == assisted.value())
                .toList();
        accuracy.show(game.value(), chosen);
        if (chosen.isEmpty()) {
            charts.getChildren()
                    .setAll(Nodes.paragraph(
                            assisted.value()
                                    ? "Games with an undo, a hint or autoplay will be charted here, apart from the others."
                                    : "Play " + game.value().title() + ", and your results will be charted here.",
                            "empty"));
        } else {
            charts.getChildren().setAll(game.value().statistics(chosen));
            charts.getChildren().add(accuracy);
        }
    }
}
