package tilepeg.app.desktop.controls;

import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.VBox;
import tilepeg.app.text.Words;

/** A number under its caption. */
public final class Figure extends VBox {
    private final FittedText caption = Nodes.styled(new FittedText(), "caption");
    private final FittedText value = Nodes.styled(new FittedText(), "figure-value");

    public Figure() {
        getStyleClass().add("figure");
        getChildren().addAll(caption, value);
        setMinWidth(0);
        setAccessibleRole(AccessibleRole.TEXT);
        accessibleTextProperty()
                .bind(Bindings.createStringBinding(
                        () -> Words.of("named", getCaption(), getValue()), captionProperty(), valueProperty()));
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }

    public StringProperty captionProperty() {
        return caption.textProperty();
    }

    public String getValue() {
        return value.getText();
    }

    public void setValue(String text) {
        value.setText(text);
    }

    public StringProperty valueProperty() {
        return value.textProperty();
    }
}
