package tilepeg.app.desktop.shell;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Short ways to make the nodes that views build from data. */
public final class Nodes {
    private Nodes() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** A label that takes as many lines as its text needs. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Something on a card of its own, under a title. */
    public static Node card(String title, Node content) {
        return styled(new VBox(label(title, "strong"), content), "card");
    }

    /** A control under its caption. */
    public static Node field(String caption, Node control) {
        return styled(new VBox(label(caption, "muted"), control), "field");
    }

    /** Scrolls its content up and down. */
    public static ScrollPane scroller(Node content) {
        ScrollPane scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(false);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The stock viewport is cached as a bitmap, which blurs in a zoomed window.
        scroller.skinProperty()
                .addListener(observable -> scroller.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
        return scroller;
    }

    /** Takes up the spare width in a row. */
    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Shows a node, and gives it room, only while a condition holds. */
    public static void showWhen(Node node, ObservableValue<Boolean> condition) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
    }

    /** Runs the listener on the present value and on each later one. */
    public static <T> void follow(ObservableValue<T> value, Consumer<T> listener) {
        value.addListener((observed, old, now) -> listener.accept(now));
        listener.accept(value.getValue());
    }
}
