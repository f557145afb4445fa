package tilepeg.app.desktop.games.twenty48.board;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.layout.StackPane;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.text.Words;

/** A tile outside any board, whose size CSS gives. With 0 it stands for an empty cell. */
public final class TileBadge extends StackPane {
    private final FittedText number = new FittedText();
    private final ObjectProperty<Long> value = new SimpleObjectProperty<>(2L);

    public TileBadge() {
        Fxml.style(this, TileBadge.class, "tiles.css");
        number.setCentred(true);
        getChildren().add(number);
        value.subscribe(shown -> {
            number.setText(shown == 0 ? Words.of("2048.empty") : shown.toString());
            getStyleClass().removeIf(style -> style.startsWith("tile-"));
            getStyleClass().addAll("tile-badge", TileView.colourOf(shown));
        });
    }

    public Long getValue() {
        return value.get();
    }

    public void setValue(Long value) {
        this.value.set(value);
    }

    public ObjectProperty<Long> valueProperty() {
        return value;
    }
}
