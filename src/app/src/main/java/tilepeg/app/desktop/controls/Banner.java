package tilepeg.app.desktop.controls;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tilepeg.app.text.Tokens;

/**
 * Where a screen shows its {@link Message}. It keeps its height whatever it says, so the layout never jumps. A button
 * that is put into it is there only while it is enabled.
 */
public final class Banner extends HBox {
    private final Label title = Nodes.label("", "banner-title");
    private final Label detail = Nodes.label("", "banner-detail");
    private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);

    public Banner() {
        message.subscribe(this::say);
        getStyleClass().add("banner");
        setAccessibleRole(AccessibleRole.TEXT);
        detail.setWrapText(true);
        Nodes.showWhen(title, title.textProperty().isNotEmpty());
        Nodes.showWhen(detail, detail.textProperty().isNotEmpty());
        VBox text = Nodes.styled(new VBox(title, detail), "banner-text");
        setHgrow(text, Priority.ALWAYS);
        getChildren().add(text);
        getChildren().subscribe(() -> {
            Node button = getChildren().get(getChildren().size() - 1);
            Nodes.showWhen(button, button.disableProperty().not());
        });
    }

    public Message getMessage() {
        return message.get();
    }

    public void setMessage(Message value) {
        message.set(value);
    }

    public ObjectProperty<Message> messageProperty() {
        return message;
    }

    private void say(Message shown) {
        setAccessibleText(shown.title().isEmpty() ? shown.detail() : shown.title() + ". " + shown.detail());
        title.setText(shown.title());
        detail.setText(shown.detail());
        for (Message.Tone tone : Message.Tone.values()) {
            pseudoClassStateChanged(PseudoClass.getPseudoClass(Tokens.of(tone)), tone == shown.tone());
        }
    }
}
