package tilepeg.app.desktop.screens;

import java.util.function.Consumer;
import javafx.scene.layout.Region;

/** A square picture of a position, at any size. */
public record Picture<P>(Region node, Consumer<P> shower) {
    public void show(P position) {
        shower.accept(position);
    }
}
