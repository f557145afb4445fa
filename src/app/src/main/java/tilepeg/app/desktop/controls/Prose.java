package tilepeg.app.desktop.controls;

import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Text that takes as many lines as it needs. A game may have parts of it {@link Drawn}, as Mastermind does its pegs. */
public final class Prose extends TextFlow {
    private final ObjectProperty<String> text = new SimpleObjectProperty<>("");
    private Function<String, Node> painter = Prose::words;

    public Prose() {
        getStyleClass().add("prose");
        setMinWidth(0);
        setPrefWidth(0);
        setAccessibleRole(AccessibleRole.TEXT);
        text.subscribe(this::show);
    }

    public String getText() {
        return text.get();
    }

    public void setText(String value) {
        text.set(value);
    }

    public ObjectProperty<String> textProperty() {
        return text;
    }

    public Function<String, Node> getPainter() {
        return painter;
    }

    public void setPainter(Function<String, Node> value) {
        painter = value;
        show(getText());
    }

    private void show(String marked) {
        String[] parts = Drawn.parts(marked);
        if (parts.length == 1 && getChildren().size() == 1 && getChildren().get(0) instanceof Text only) {
            // A new node would have to be styled anew.
            only.setText(marked);
        } else {
            getChildren()
                    .setAll(IntStream.range(0, parts.length)
                            .mapToObj(index -> index % 2 == 0 ? words(parts[index]) : painter.apply(parts[index]))
                            .toList());
        }
        setAccessibleText(Drawn.plain(marked));
    }

    private static Node words(String text) {
        return Nodes.styled(new Text(text), "words");
    }
}
