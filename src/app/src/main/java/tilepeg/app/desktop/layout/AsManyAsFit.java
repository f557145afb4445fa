package tilepeg.app.desktop.layout;

import javafx.scene.Node;

/** Its children one under the other, without those that there is no room for. It asks for no height of its own. */
public final class AsManyAsFit extends AdaptivePane {
    public AsManyAsFit() {
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    @Override
    protected void layoutChildren() {
        double y = 0;
        for (Node child : getChildren()) {
            double height = heightOf(child, getWidth());
            child.setVisible(y + height <= getHeight());
            place(child, 0, y, getWidth(), height);
            y += height + gap();
        }
    }
}
