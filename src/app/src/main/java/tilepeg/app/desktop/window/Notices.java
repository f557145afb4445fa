package tilepeg.app.desktop.window;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** What the window says over the screen, and for how long. */
public final class Notices {
    /** A remark stays so long, and longer for each letter. */
    private static final double LEAST_MILLIS = 3000;

    private static final double MILLIS_A_LETTER = 60;

    private final Lazy<NoticeCard> card;
    private final PauseTransition remarkTime = new PauseTransition();

    /** Why nothing is being saved. It comes back after a remark that took its place. */
    private Optional<Phrase> standingTrouble = Optional.empty();

    private boolean remarking;

    Notices(StackPane layers) {
        card = new Lazy<>(() -> {
            NoticeCard made = new NoticeCard();
            layers.getChildren().add(1, made);
            return made;
        });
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
        card.get().show(text, trouble);
    }

    /** A notice about something on the screen in view, which goes when that does, or once there was time to read it. */
    public void remark(Phrase text) {
        show(text);
        remarking = true;
        remarkTime.setDuration(
                Duration.millis(LEAST_MILLIS + MILLIS_A_LETTER * Words.of(text).length()));
        remarkTime.playFromStart();
    }

    void endRemark() {
        remarkTime.stop();
        if (remarking) {
            remarking = false;
            standingTrouble.ifPresentOrElse(text -> show(text, true), card.get()::hide);
        }
    }

    void endTrouble() {
        standingTrouble = Optional.empty();
    }

    Optional<BoundAction> hideAction() {
        return card.ifMade().map(NoticeCard::hideAction);
    }
}
