package tilepeg.app.desktop.shell;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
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

    public Figure(String captionText, String valueText) {
        this();
        setCaption(captionText);
        value.setText(valueText);
    }

    public String getCaption() {
        return caption.getText();
    }

    public void setCaption(String text) {
        caption.setText(text);
    }

    public StringProperty valueProperty() {
        return value.textProperty();
    }

    public static HBox row(Figure... figures) {
        return Nodes.styled(new HBox(figures), "figures");
    }

    /** Figures as running text. */
    public static String inWords(List<Figure> figures) {
        return figures.stream()
                .map(figure -> figure.getCaption().toLowerCase(Locale.ROOT) + " " + figure.value.getText())
                .collect(Collectors.joining(", "));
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
