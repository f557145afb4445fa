package tilepeg.app.desktop.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** One value out of several, for a {@link Choice} or a {@link Stepper} to show. */
public final class Selection<T> {
    private final String name;
    private final ObservableList<T> options;
    private final Function<T, String> label;
    private final ObjectProperty<T> value;
    private Consumer<T> chooser;

    public Selection(Phrase name, List<T> options, Function<T, Phrase> label, T first) {
        this.name = Words.of(name);
        this.options = FXCollections.observableArrayList(options);
        this.label = label.andThen(Words::of);
        value = new SimpleObjectProperty<>(first);
        chooser = value::set;
    }

    /** Among whole numbers, both ends included. */
    public static Selection<Integer> ofRange(Phrase name, int least, int most, int first) {
        return new Selection<>(name, range(least, most), Messages::verbatim, first);
    }

    /** Among all the constants of a type. The key names the selection, and starts the keys of its options. */
    public static <E extends Enum<E>> Selection<E> ofEnum(String key, E first) {
        return new Selection<>(
                Phrase.of(key),
                List.of(first.getDeclaringClass().getEnumConstants()),
                constant -> Tokens.phrase(key, constant),
                first);
    }

    public static List<Integer> range(int least, int most) {
        return IntStream.rangeClosed(least, most).boxed().toList();
    }

    /** Shows a value that someone else keeps, and only asks for each change. */
    public Selection<T> following(ObservableValue<T> kept, Consumer<T> ask) {
        value.bind(kept);
        chooser = ask;
        return this;
    }

    public String getName() {
        return name;
    }

    public T value() {
        return value.get();
    }

    public ObservableValue<T> valueProperty() {
        return value;
    }

    public ObservableList<T> options() {
        return options;
    }

    public void choose(T option) {
        chooser.accept(option);
    }

    /** Offers other values, and keeps the chosen one if it is among them. */
    public void offer(List<T> newOptions) {
        if (!options.equals(newOptions)) {
            options.setAll(newOptions);
        }
        if (!options.contains(value())) {
            choose(options.get(0));
        }
    }

    /** Chooses the value so many places along, or the one at that end. */
    public void step(int change) {
        choose(options.get(Math.max(0, Math.min(options.size() - 1, options.indexOf(value()) + change))));
    }

    /** Chooses the value so many places along, going round at the ends. */
    public void cycle(int change) {
        choose(options.get(Math.floorMod(options.indexOf(value()) + change, options.size())));
    }

    /** The name of the chosen value. */
    public ObservableValue<String> label() {
        return value.map(label);
    }

    /** The selection and its value, for a screen reader. */
    public ObservableValue<String> description() {
        return label().map(chosen -> Words.of("named", name, chosen));
    }

    public String labelOf(T option) {
        return label.apply(option);
    }
}
