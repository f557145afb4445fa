package tilepeg.app.desktop.layout;

import java.util.List;
import javafx.css.CssMetaData;
import javafx.css.SimpleStyleableObjectProperty;
import javafx.css.Styleable;
import javafx.css.StyleableProperty;
import javafx.css.StyleablePropertyFactory;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** A pane whose {@code -columns} and {@code -gap} come from CSS, so that the style sheets alone tell narrow from wide. */
public abstract class AdaptivePane extends Pane {
    private static final StyleablePropertyFactory<AdaptivePane> STYLES =
            new StyleablePropertyFactory<>(Pane.getClassCssMetaData());
    private static final CssMetaData<AdaptivePane, Number> COLUMNS =
            STYLES.createSizeCssMetaData("-columns", pane -> pane.columns, 1);
    private static final CssMetaData<AdaptivePane, Number> GAP =
            STYLES.createSizeCssMetaData("-gap", pane -> pane.gap, 0);

    private final StyleableProperty<Number> columns = new Setting(COLUMNS, 1);
    private final StyleableProperty<Number> gap = new Setting(GAP, 0);

    @Override
    public final List<CssMetaData<? extends Styleable, ?>> getCssMetaData() {
        return STYLES.getCssMetaData();
    }

    @Override
    public final Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    protected final int columns() {
        return columns.getValue().intValue();
    }

    protected final double gap() {
        return gap.getValue().doubleValue();
    }

    /** The room inside the padding. */
    protected final Rectangle2D room() {
        Insets insets = getInsets();
        return new Rectangle2D(
                insets.getLeft(),
                insets.getTop(),
                Math.max(0, getWidth() - insets.getLeft() - insets.getRight()),
                Math.max(0, getHeight() - insets.getTop() - insets.getBottom()));
    }

    /** The height that a child asks for at a width: none if it is left out of the layout. */
    protected final double heightOf(Node child, double width) {
        return child.isManaged() ? Math.ceil(Math.max(child.minHeight(width), child.prefHeight(width))) : 0;
    }

    /** On whole pixels, which keeps text and edges sharp. */
    protected final void place(Node child, double x, double y, double width, double height) {
        double left = snapPositionX(x);
        double top = snapPositionY(y);
        child.resizeRelocate(left, top, snapPositionX(x + width) - left, snapPositionY(y + height) - top);
    }

    private final class Setting extends SimpleStyleableObjectProperty<Number> {
        Setting(CssMetaData<AdaptivePane, Number> metaData, Number usual) {
            super(metaData, AdaptivePane.this, metaData.getProperty(), usual);
        }

        @Override
        protected void invalidated() {
            requestLayout();
        }
    }
}
