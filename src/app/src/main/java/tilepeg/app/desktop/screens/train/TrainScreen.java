package tilepeg.app.desktop.screens.train;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.HomeworkModel;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;

/** The controller of the Train screen: for each game, the drills that are due, the themes, and its own exercises. */
public final class TrainScreen extends Screen {
    private final List<TrainCard> cards;
    private final HomeworkModel homework;

    @FXML
    private Cells cardArea;

    public TrainScreen(List<DesktopGame<?, ?>> games, HomeworkModel homework) {
        super(WindowActions.TRAIN.label(), "train.fxml");
        this.homework = homework;
        cards = IntStream.range(0, games.size())
                .mapToObj(index -> new TrainCard(games.get(index), index + 1))
                .toList();
        cards.forEach(card -> offer(card.start()));
        homework.reviewed().subscribe(this::refresh);
    }

    public HomeworkModel getHomework() {
        return homework;
    }

    @FXML
    private void initialize() {
        cardArea.getChildren().addAll(cards);
    }

    @Override
    protected void shown() {
        refresh();
        homework.hurry();
    }

    private void refresh() {
        cards.forEach(TrainCard::refresh);
    }
}
