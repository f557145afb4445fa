package tilepeg.app.desktop.games.twenty48.board;

import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import tilepeg.engine.twenty48.Cell;

/** A tile with an identity, which it keeps as it slides and grows. */
final class Tile {
    private final ReadOnlyLongWrapper value;
    private final ReadOnlyIntegerWrapper row;
    private final ReadOnlyIntegerWrapper column;

    Tile(long value, Cell cell) {
        this.value = new ReadOnlyLongWrapper(value);
        row = new ReadOnlyIntegerWrapper(cell.row());
        column = new ReadOnlyIntegerWrapper(cell.column());
    }

    ReadOnlyLongProperty valueProperty() {
        return value.getReadOnlyProperty();
    }

    ReadOnlyIntegerProperty rowProperty() {
        return row.getReadOnlyProperty();
    }

    ReadOnlyIntegerProperty columnProperty() {
        return column.getReadOnlyProperty();
    }

    long value() {
        return value.get();
    }

    Cell cell() {
        return new Cell(row.get(), column.get());
    }

    void setValue(long newValue) {
        value.set(newValue);
    }

    void moveTo(Cell cell) {
        row.set(cell.row());
        column.set(cell.column());
    }
}
