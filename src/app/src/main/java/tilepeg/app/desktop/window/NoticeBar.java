package tilepeg.app.desktop.window;

import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The bar at the top of the window for notices and remarks. It pushes the page down. */
final class NoticeBar {
    private final NotificationPane pane = new NotificationPane() {
        /** ControlsFX's own needs JavaFX's theme. */
        @Override
        public @Nullable String getUserAgentStylesheet() {
            return null;
        }
    };
    private final StackPane room = new StackPane();
    private final Text text = Nodes.styled(new Text(), "words");
    private final StackPane layers;
    private final Node page;

    /** Made only when there is something to say, so that the start does not load ControlsFX. */
    NoticeBar(StackPane layers, Node page) {
        this.layers = layers;
        this.page = page;
        Fxml.style(pane, NoticeBar.class, "notice.css");
        pane.setOnShowing(event -> slide(true));
        pane.setOnShown(event -> slide(false));
        pane.setOnHiding(event -> slide(true));
        pane.setGraphic(text);
        pane.setContent(room);
        pane.setFocusTraversable(false);
        text.wrappingWidthProperty().bind(pane.widthProperty().subtract(64));
        pane.setOnHidden(event -> room.setPadding(Insets.EMPTY));
        text.layoutBoundsProperty().addListener(observable -> makeRoom());
    }

    void show(Phrase notice, boolean trouble) {
        if (pane.getParent() == null) {
            Node focused = page.getScene().getFocusOwner();
            layers.getChildren().set(layers.getChildren().indexOf(page), pane);
            room.getChildren().add(page);
            // The bar does not open unless its skin is there to hear of it.
            pane.applyCss();
            if (focused != null) {
                focused.requestFocus();
            }
        }
        text.setText(Words.sentence(notice));
        Nodes.setState(pane, "trouble", trouble);
        pane.show();
        makeRoom();
    }

    boolean isShowing() {
        return pane.isShowing();
    }

    void hide() {
        pane.hide();
    }

    private void slide(boolean sliding) {
        Nodes.setState(pane, "sliding", sliding);
    }

    private void makeRoom() {
        if (pane.isShowing()) {
            room.setPadding(new Insets(Math.max(40, text.getLayoutBounds().getHeight() + 16), 0, 0, 0));
        }
    }
}
