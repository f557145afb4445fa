package tilepeg.app.desktop.layout;

import javafx.scene.layout.Pane;

/** Its children on top of each other, each at its full size. It has the shape of the first that takes part in the layout. */
public final class Overlay extends Pane implements Coverable {
    public Overlay() {
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    public void setCovered(double height) {
        getChildren().stream()
                .filter(Coverable.class::isInstance)
                .forEach(child -> ((Coverable) child).setCovered(height));
    }

    @Override
    protected double computeMaxWidth(double height) {
        return getManagedChildren().stream()
                .findFirst()
                .map(child -> child.maxWidth(height))
                .orElse(height);
    }

    @Override
    protected double computeMaxHeight(double width) {
        return getManagedChildren().stream()
                .findFirst()
                .map(child -> child.maxHeight(width))
                .orElse(width);
    }

    @Override
    protected void layoutChildren() {
        getManagedChildren().forEach(child -> child.resizeRelocate(0, 0, getWidth(), getHeight()));
    }
}
