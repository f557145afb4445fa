package tilepeg.app.desktop.shell;

import java.util.Locale;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Where a screen shows its {@link Message}. It keeps its height whatever it says, so the layout never jumps. */
public final class Banner extends HBox {
    private final Label title = Nodes.label("", "banner-title");
    private final Label detail = Nodes.label("", "banner-detail");

    /** Holds on to the binding that it follows, which nothing else may keep from being collected. */
    private final ObjectProperty<Message> shown = new SimpleObjectProperty<>(Message.NONE);

    public Banner() {
        Nodes.follow(shown, this::say);
        getStyleClass().add("banner");
        setAccessibleRole(AccessibleRole.TEXT);
        detail.setWrapText(true);
        Nodes.showWhen(title, title.textProperty().isNotEmpty());
        Nodes.showWhen(detail, detail.textProperty().isNotEmpty());
        VBox text = Nodes.styled(new VBox(title, detail), "banner-text");
        setHgrow(text, Priority.ALWAYS);
        getChildren().add(text);
    }

    public void bind(ObservableValue<Message> message) {
        shown.bind(message);
    }

    /** Adds a button that is there while its action is enabled. */
    public void offer(Action action) {
        Button button = Nodes.styled(new Button(action.label()), "primary");
        button.setGraphic(Nodes.label(action.shortcutText(), "shortcut"));
        action.attach(button);
        button.setMinWidth(USE_PREF_SIZE);
        Nodes.showWhen(button, action.enabled());
        getChildren().add(button);
    }

    private void say(Message message) {
        setAccessibleText(message.title().isEmpty() ? message.detail() : message.title() + ". " + message.detail());
        title.setText(message.title());
        detail.setText(message.detail());
        for (Message.Tone tone : Message.Tone.values()) {
            pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(tone.name().toLowerCase(Locale.ROOT)), tone == message.tone());
        }
    }
}
