package tilepeg.app.desktop.screens.home;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.desktop.screens.learn.BackgroundReviewModel;
import tilepeg.app.desktop.screens.learn.NextStepCard;
import tilepeg.app.desktop.screens.today.PastedChallenge;
import tilepeg.app.desktop.screens.today.StreakModel;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.window.Shell;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;
import tilepeg.engine.game.Phrase;

/** The controller of the home screen. */
public final class HomeScreen extends Screen {
    private static final Action MEET_THE_COACH = WindowActions.HOW_TO_PLAY.sharingKeys("meet-the-coach");

    private final List<GameCard<?, ?>> cards = new ArrayList<>();

    private final OffersModel offers;
    private final StreakModel streak;

    @FXML
    private Cells cardArea;

    public HomeScreen(Shell shell, List<DesktopGame<?, ?>> games, BackgroundReviewModel reviews, StreakModel streak) {
        super(Phrase.of("app.title"), "home.fxml");
        this.streak = streak;
        offers = new OffersModel(DesktopGame.learning(games));
        reviews.reviewed().subscribe(offers::refresh);
        for (DesktopGame<?, ?> game : games) {
            GameCard<?, ?> card = new GameCard<>(game, cards.size() + 1);
            offer(card.actions());
            cards.add(card);
        }
        offerInMenu(new BoundAction(
                MEET_THE_COACH,
                Feather.ZAP,
                () -> shell.sheet().explain(MEET_THE_COACH.label(), Phrase.of("home.coach.all"))));
        offerInMenu(PastedChallenge.action(shell, games));
        shell.places().values().forEach(this::offerAsButton);
        NextStepCard next = new NextStepCard(shell.navigator());
        offers.offer()
                .subscribe(known -> known.ifPresent(offer ->
                        next.show(games.get(DesktopGame.learning(games).indexOf(offer.game())), offer.step())));
        next.visibleProperty().bind(offers.offer().map(Optional::isPresent));
        expose("next", next);
        expose("offers", offers);
        expose("streak", streak);
    }

    @FXML
    private void initialize() {
        cards.forEach(card -> cardArea.getChildren().add(card.load()));
    }

    @Override
    protected void focus() {
        Focus.first(cardArea);
    }

    @Override
    protected void refresh() {
        cards.forEach(GameCard::refresh);
        offers.refresh();
        streak.refresh();
    }
}
