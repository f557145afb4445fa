package tilepeg.app.desktop.window;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.engine.game.Phrase;

/** What the window says above the screen, and for how long. */
public final class Notices {
    private static final double REMARK_SECONDS = 12;

    private final Lazy<NoticeBar> bar;
    private final PauseTransition remarkTime = new PauseTransition(Duration.seconds(REMARK_SECONDS));

    /** Why nothing is being saved. It comes back after a remark that took its place. */
    private Optional<Phrase> standingTrouble = Optional.empty();

    private boolean remarking;

    Notices(StackPane layers, Node page) {
        bar = new Lazy<>(() -> new NoticeBar(layers, page));
        remarkTime.setOnFinished(event -> endRemark());
    }

    /** It stays until the player hides it. */
    public void show(Phrase text) {
        show(text, false);
    }

    public void show(Phrase text, boolean trouble) {
        if (trouble) {
            standingTrouble = Optional.of(text);
        }
        remarking = false;
        bar.get().show(text, trouble);
    }

    /** A notice about something on the screen in view, which goes when that does, or once there was time to read it. */
    public void remark(Phrase text) {
        show(text);
        remarking = true;
        remarkTime.playFromStart();
    }

    void endRemark() {
        remarkTime.stop();
        if (remarking) {
            remarking = false;
            standingTrouble.ifPresentOrElse(text -> show(text, true), bar.get()::hide);
        }
    }

    void endTrouble() {
        standingTrouble = Optional.empty();
    }

    Optional<BoundAction> hideAction() {
        return bar.ifMade()
                .filter(NoticeBar::isShowing)
                .map(shown -> new BoundAction(WindowActions.HIDE_NOTICE, Feather.X, shown::hide));
    }
}
