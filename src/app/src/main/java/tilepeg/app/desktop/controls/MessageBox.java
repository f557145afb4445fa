package tilepeg.app.desktop.controls;

import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A column that begins with a {@link Message}, and takes its tone. */
// The message is shown by a part of this box, and by nothing that a subclass could change.
@SuppressWarnings("this-escape")
public class MessageBox extends VBox {
    private final MessageText text;
    private final ObjectProperty<Message> message = new SimpleObjectProperty<>(Message.NONE);

    /** A line or two of plain text, where a {@link Banner} would take too much room. */
    public MessageBox() {
        this("remark");
        getStyleClass().add("remark");
        setAccessibleRole(AccessibleRole.TEXT);
        setMinHeight(USE_PREF_SIZE);
    }

    MessageBox(String style) {
        text = new MessageText(style);
        getChildren().add(text);
        message.subscribe(shown -> text.show(shown, this));
    }

    public final Message getMessage() {
        return message.get();
    }

    public final void setMessage(Message value) {
        message.set(value);
    }

    public final ObjectProperty<Message> messageProperty() {
        return message;
    }

    public final Function<String, Node> getPainter() {
        return text.painter();
    }

    public final void setPainter(Function<String, Node> painter) {
        text.setPainter(painter);
    }
}
