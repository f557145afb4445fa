package tilepeg.app.desktop.controls;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.VBox;

/** A {@link Message} as a line or two of plain text, where a {@link Banner} would take too much room. */
public final class Remark extends VBox {
    private final MessageText text = new MessageText("remark");
    private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);

    public Remark() {
        getStyleClass().add("remark");
        setAccessibleRole(AccessibleRole.TEXT);
        getChildren().add(text);
        setMinHeight(USE_PREF_SIZE);
        message.subscribe(shown -> text.show(shown, this));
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
}
