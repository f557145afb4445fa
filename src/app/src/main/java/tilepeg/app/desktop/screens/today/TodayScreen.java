package tilepeg.app.desktop.screens.today;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.desktop.work.LibraryAccess;

/** The controller of the Today screen. */
public final class TodayScreen extends Screen {
    private final List<DailyCard<?, ?>> cards = new ArrayList<>();
    private final StreakModel streak;
    private final CalendarModel calendar;

    /** Whether the player has gone to one of the day's games, and so will come back to that day. */
    private boolean keepsTheDay;

    @FXML
    private Cells cardArea;

    public TodayScreen(Shell shell, LibraryAccess library, List<DesktopGame<?, ?>> games, StreakModel streak) {
        super(WindowActions.TODAY.label(), "today.fxml");
        this.streak = streak;
        calendar = new CalendarModel(library);
        for (DesktopGame<?, ?> game : games) {
            DailyCard<?, ?> card = new DailyCard<>(shell, game, cards.size() + 1, () -> keepsTheDay = true);
            offer(card.actions());
            cards.add(card);
        }
        offer(
                new BoundAction(
                        WindowActions.PREVIOUS.sharingKeys("day-before"),
                        Feather.CHEVRON_LEFT,
                        () -> calendar.step(-1)),
                new BoundAction(
                        WindowActions.NEXT.sharingKeys("day-after"), Feather.CHEVRON_RIGHT, () -> calendar.step(1)),
                PastedChallenge.action(shell, games));
        calendar.date().subscribe((old, now) -> showCards());
        expose("streak", streak);
        expose("calendar", calendar);
        expose("week", new WeekStrip(calendar));
    }

    @FXML
    private void initialize() {
        cards.forEach(card -> cardArea.getChildren().add(card.load()));
        cards.forEach(card -> card.model().getEnded().subscribe(this::focus));
    }

    /** The first game that is still to finish is the next step. */
    @Override
    protected void focus() {
        focusFirstIn(cardArea);
        Optional<DailyCard<?, ?>> next =
                cards.stream().filter(card -> !card.model().getEnded().get()).findFirst();
        cards.forEach(card -> card.setNext(next.equals(Optional.of(card))));
    }

    @Override
    protected void shown() {
        if (!keepsTheDay) {
            calendar.backToToday();
        }
        keepsTheDay = false;
        refresh();
    }

    @Override
    protected void refresh() {
        streak.refresh();
        calendar.refresh();
        showCards();
    }

    @Override
    protected void hidden() {
        cards.forEach(card -> card.model().stop());
    }

    private void showCards() {
        cards.forEach(card -> card.model().show(calendar.date().getValue()));
    }
}
