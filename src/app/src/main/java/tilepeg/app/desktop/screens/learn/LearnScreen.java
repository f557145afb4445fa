package tilepeg.app.desktop.screens.learn;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.window.Navigator;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;

/** The controller of the Learn screen: for each game, the drills that are due, the themes, and its puzzles. */
public final class LearnScreen extends Screen {
    private final List<LearnCard> cards;
    private final BackgroundReviewModel reviews;

    @FXML
    private Cells cardArea;

    public LearnScreen(Navigator navigator, List<DesktopGame<?, ?>> games, BackgroundReviewModel reviews) {
        super(WindowActions.LEARN.label(), "learn.fxml");
        this.reviews = reviews;
        cards = IntStream.range(0, games.size())
                .mapToObj(index -> new LearnCard(navigator, games.get(index), index + 1))
                .toList();
        cards.forEach(card -> offer(card.start()));
        reviews.reviewed().subscribe(this::refresh);
        expose("reviews", reviews);
    }

    @FXML
    private void initialize() {
        cardArea.getChildren().addAll(cards);
    }

    @Override
    protected void shown() {
        refresh();
        reviews.hurry();
    }

    @Override
    protected void refresh() {
        cards.forEach(LearnCard::refresh);
    }
}
