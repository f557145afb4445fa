package tilepeg.app.desktop.screens.today;

import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.window.Notices;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.WindowActions;

/** The controller of the Today screen. */
public final class TodayScreen extends Screen {
    private final List<DailyCard<?, ?>> cards = new ArrayList<>();
    private final StreakModel streak;

    @FXML
    private Cells cardArea;

    public TodayScreen(Notices notices, List<DesktopGame<?, ?>> games, StreakModel streak) {
        super(WindowActions.TODAY.label(), "today.fxml");
        this.streak = streak;
        for (DesktopGame<?, ?> game : games) {
            DailyCard<?, ?> card = new DailyCard<>(notices, game, cards.size() + 1);
            offer(card.actions());
            cards.add(card);
        }
        offer(PastedChallenge.action(notices, games));
        expose("streak", streak);
    }

    @FXML
    private void initialize() {
        cards.forEach(card -> cardArea.getChildren().add(card.load()));
    }

    @Override
    protected void refresh() {
        streak.refresh();
        cards.forEach(card -> card.model().refresh());
    }

    @Override
    protected void hidden() {
        cards.forEach(card -> card.model().stop());
    }
}
