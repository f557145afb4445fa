package tilepeg.app.desktop.screens.replay;

import javafx.scene.control.Slider;
import javafx.util.Subscription;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.text.Words;

/** A replay's place in its game, which can be dragged. */
public final class TimelineSlider extends Slider {
    private Subscription following = Subscription.EMPTY;

    public TimelineSlider() {
        Fxml.style(this, TimelineSlider.class, "timeline.css");
        setBlockIncrement(1);
        setAccessibleText(Words.of("replay.timeline"));
    }

    /** In place of any replay that it followed before. */
    public void follow(ReplayModel<?, ?> replay) {
        following.unsubscribe();
        setMax(replay.getLength());
        following = Subscription.combine(
                replay.position().subscribe(position -> {
                    if (!isValueChanging()) {
                        setValue(position.moves());
                    }
                }),
                valueProperty().subscribe((old, now) -> {
                    if (Math.round(now.doubleValue()) != replay.cursor()) {
                        replay.jumpTo((int) Math.round(now.doubleValue()));
                    }
                }));
    }
}
