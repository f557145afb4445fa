package tilepeg.app.desktop.screens.today;

import java.util.ArrayList;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import tilepeg.app.desktop.controls.Fxml;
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
            offer(card.getPlay(), card.getCopy());
            cards.add(card);
        }
        offer(PastedChallenge.action(notices, games));
    }

    public StreakModel getStreak() {
        return streak;
    }

    @FXML
    private void initialize() {
        cards.forEach(card -> cardArea.getChildren().add(Fxml.load(card, "daily.fxml", Parent.class)));
    }

    @Override
    protected void shown() {
        streak.refresh();
        cards.forEach(card -> card.getModel().refresh());
    }

    @Override
    protected void refresh() {
        shown();
    }

    @Override
    protected void hidden() {
        cards.forEach(card -> card.getModel().stop());
    }
}
