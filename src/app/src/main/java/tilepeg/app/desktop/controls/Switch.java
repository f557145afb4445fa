package tilepeg.app.desktop.controls;

import javafx.beans.NamedArg;
import javafx.beans.property.Property;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.ToggleSwitch;

/** A setting that is on or off. Space turns it over, and the left and right arrows set it. */
public final class Switch extends ToggleSwitch {
    public Switch(@NamedArg("setting") Property<Boolean> setting) {
        selectedProperty().bindBidirectional(setting);
        setFocusTraversable(true);
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                setSelected(event.getCode() == KeyCode.RIGHT);
                event.consume();
            }
        });
    }

    /** In place of ControlsFX's own, which needs JavaFX's theme. */
    @Override
    public String getUserAgentStylesheet() {
        return Fxml.resource(Switch.class, "switch.css").toExternalForm();
    }
}
