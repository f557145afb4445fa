package tilepeg.app.desktop.controls;

import javafx.beans.binding.Bindings;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** A number under its caption. A long number shrinks, so that it is never cut and never moves its neighbours. */
public final class Figure extends VBox {
    private static final double SIDE_ROOM = 12;

    private final Label caption = Nodes.label("", "caption");
    private final Text value = Nodes.styled(new Text(), "figure-value");

    public Figure() {
        getStyleClass().add("figure");
        StackPane holder = new StackPane(value);
        holder.setMinWidth(0);
        getChildren().addAll(caption, holder);
        setMinWidth(0);
        setPrefWidth(1);
        HBox.setHgrow(this, Priority.ALWAYS);
        value.scaleXProperty()
                .bind(Bindings.createDoubleBinding(this::fit, widthProperty(), value.layoutBoundsProperty()));
        value.scaleYProperty().bind(value.scaleXProperty());
        value.accessibleTextProperty().bind(caption.textProperty().concat(": ").concat(value.textProperty()));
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

    private double fit() {
        return Math.max(
                0,
                Math.min(
                        1,
                        (getWidth() - SIDE_ROOM)
                                / Math.max(1, value.getLayoutBounds().getWidth())));
    }
}
