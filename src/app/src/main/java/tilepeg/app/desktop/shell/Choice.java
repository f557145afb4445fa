package tilepeg.app.desktop.shell;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Spelling;

/** One value out of a few, as a row of buttons. It is a single stop for Tab, and the left and right arrows choose. */
public final class Choice<T> extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final String name;
    private final List<T> options;
    private final ObjectProperty<T> value;
    private Consumer<T> chooser;

    public Choice(String name, List<T> options, Function<T, String> label, T first) {
        this.name = name;
        this.options = options;
        value = new SimpleObjectProperty<>(first);
        chooser = value::set;
        getStyleClass().add("choice");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(value.map(chosen -> name + ": " + label.apply(chosen)));
        for (T option : options) {
            Button button = new Button(label.apply(option));
            button.setFocusTraversable(false);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(event -> {
                chooser.accept(option);
                if (isFocusTraversable()) {
                    requestFocus();
                }
            });
            Nodes.follow(value, chosen -> button.pseudoClassStateChanged(SELECTED, chosen.equals(option)));
            setHgrow(button, Priority.ALWAYS);
            getChildren().add(button);
        }
        onArrows(this, this::step);
    }

    /** A choice among whole numbers, both ends included. */
    public static Choice<Integer> ofRange(
            String name, int least, int most, Function<Integer, String> label, int first) {
        return new Choice<>(name, IntStream.rangeClosed(least, most).boxed().toList(), label, first);
    }

    /** A choice among all the constants of a type, which reads and writes a property. */
    public static <E extends Enum<E>> Choice<E> of(String name, ObjectProperty<E> property) {
        List<E> constants = List.of(property.get().getDeclaringClass().getEnumConstants());
        Choice<E> choice = new Choice<>(
                name, constants, constant -> Words.capital(Spelling.of(constant).replace('_', '-')), property.get());
        choice.value.bindBidirectional(property);
        return choice;
    }

    /** Shows a value that someone else keeps, and only asks for each change. */
    public void follow(ObservableValue<T> kept, Consumer<T> ask) {
        value.bind(kept);
        chooser = ask;
    }

    /** This choice under its name. */
    public Node captioned() {
        return Nodes.field(name, this);
    }

    public ObjectProperty<T> valueProperty() {
        return value;
    }

    public T value() {
        return value.get();
    }

    /** Reports the left arrow as -1 and the right one as 1. */
    static void onArrows(Node control, IntConsumer step) {
        control.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
                step.accept(event.getCode() == KeyCode.LEFT ? -1 : 1);
                event.consume();
            }
        });
    }

    /** Chooses the value so many places along, or the one at that end. */
    public void step(int change) {
        chooser.accept(options.get(Math.max(0, Math.min(options.size() - 1, options.indexOf(value.get()) + change))));
    }
}
