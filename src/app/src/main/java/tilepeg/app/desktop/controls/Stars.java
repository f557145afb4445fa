package tilepeg.app.desktop.controls;

import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;
import tilepeg.app.desktop.motion.Tween;
import tilepeg.app.text.Words;

/** Three stars, of which some are earned. They pop one after another when they are won. */
public final class Stars extends HBox {
    private static final int STARS = 3;
    private static final int POINTS = 5;
    private static final double INNER = 0.5;
    private static final double POP_MILLIS = 260;
    private static final double POP = 0.45;

    private final ObjectProperty<Integer> earned = new SimpleObjectProperty<>(0);
    private final Tween pop = new Tween(this, (STARS + 1) * POP_MILLIS, this::draw);

    public Stars() {
        getStyleClass().add("stars");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        Stream.generate(Stars::star).limit(STARS).forEach(getChildren()::add);
        earned.subscribe(count -> {
            for (int index = 0; index < STARS; index++) {
                Nodes.setState(getChildren().get(index), "earned", index < count);
            }
            setAccessibleText(Words.of("learn.stars", count, STARS));
            pop.start();
        });
    }

    public Integer getEarned() {
        return earned.get();
    }

    public void setEarned(Integer count) {
        earned.set(count);
    }

    public ObjectProperty<Integer> earnedProperty() {
        return earned;
    }

    private void draw(double millis) {
        for (int index = 0; index < getEarned(); index++) {
            double scale = 1 + POP * Tween.pulse(Tween.phase(millis, (index + 1) * POP_MILLIS, POP_MILLIS));
            getChildren().get(index).setScaleX(scale);
            getChildren().get(index).setScaleY(scale);
        }
    }

    private static Region star() {
        Polygon shape = new Polygon();
        for (int corner = 0; corner < 2 * POINTS; corner++) {
            double reach = corner % 2 == 0 ? 1 : INNER;
            shape.getPoints()
                    .addAll(reach * Math.sin(corner * Math.PI / POINTS), -reach * Math.cos(corner * Math.PI / POINTS));
        }
        Region star = Nodes.styled(new Region(), "star");
        star.setShape(shape);
        return star;
    }
}
