package tilepeg.app.desktop.window;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A notice or a remark. It lies over the top of the window, so that nothing moves for it, and a click puts it away. */
final class NoticeCard extends HBox {
    private static final double FADE_MILLIS = 160;
    private static final double DROP = 12;

    private final Prose text = new Prose();
    private final Tween appear = new Tween(this, FADE_MILLIS, this::draw);
    private final BoundAction hide =
            new BoundAction(WindowActions.HIDE_NOTICE, Feather.X, this::hide).onlyWhen(visibleProperty());

    NoticeCard() {
        getStyleClass().add("notice");
        Fxml.style(this, NoticeCard.class, "notice.css");
        setMaxHeight(USE_PREF_SIZE);
        StackPane.setAlignment(this, Pos.TOP_CENTER);
        StackPane.setMargin(this, new Insets(6, 10, 0, 10));
        text.setMaxHeight(USE_PREF_SIZE);
        setHgrow(text, Priority.ALWAYS);
        getChildren().addAll(text, new ActionButton(hide, "flat", "icon"));
        setOnMouseClicked(event -> hide());
    }

    void show(Phrase notice, boolean trouble) {
        text.setText(Words.sentence(notice));
        Nodes.setState(this, "trouble", trouble);
        setVisible(true);
        appear.start();
    }

    void hide() {
        setVisible(false);
    }

    BoundAction hideAction() {
        return hide;
    }

    private void draw(double millis) {
        double shown = Tween.easeOut(millis / FADE_MILLIS);
        setOpacity(shown);
        setTranslateY(DROP * (shown - 1));
    }
}
