package tilepeg.app.desktop.controls;

import java.util.function.Function;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Where a screen shows its {@link Message}. It keeps its height whatever it says, so the layout never jumps. A button
 * that is put into it is there only while it is enabled.
 */
public final class Banner extends HBox {
    private final MessageText text = new MessageText("banner");
    private final FontIcon award = new FontIcon(Feather.AWARD);

    public Banner(@NamedArg("message") ObservableValue<Message> message) {
        getStyleClass().add("banner");
        Fxml.style(this, Banner.class, "banner.css");
        setAccessibleRole(AccessibleRole.TEXT);
        setHgrow(text, Priority.ALWAYS);
        Nodes.showWhen(award, message.map(shown -> shown.tone() == Message.Tone.REWARD));
        getChildren().addAll(award, text);
        message.subscribe(shown -> text.show(shown, this));
        getChildren().subscribe(() -> {
            Node button = getChildren().get(getChildren().size() - 1);
            Nodes.showWhen(button, button.disableProperty().not());
        });
    }

    public Function<String, Node> getPainter() {
        return text.painter();
    }

    public void setPainter(Function<String, Node> painter) {
        text.setPainter(painter);
    }

    /** Its height is fixed, so nothing around it need ask for its width first. */
    @Override
    public @Nullable Orientation getContentBias() {
        return null;
    }
}
