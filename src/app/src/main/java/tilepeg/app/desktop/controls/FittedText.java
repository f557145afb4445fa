package tilepeg.app.desktop.controls;

import javafx.beans.property.StringProperty;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** One line of text that shrinks if it must, so that it is never cut and never moves its neighbours. */
public final class FittedText extends Region {
    private final Text words = Nodes.styled(new Text(), "words");
    private final Scale scale = new Scale();
    private boolean centred;

    public FittedText() {
        words.setTextOrigin(VPos.TOP);
        words.getTransforms().add(scale);
        getChildren().add(words);
        setMinSize(0, USE_PREF_SIZE);
    }

    public String getText() {
        return words.getText();
    }

    public void setText(String text) {
        words.setText(text);
    }

    public StringProperty textProperty() {
        return words.textProperty();
    }

    public boolean isCentred() {
        return centred;
    }

    public void setCentred(boolean value) {
        centred = value;
    }

    @Override
    protected double computePrefWidth(double height) {
        return Math.ceil(words.getLayoutBounds().getWidth());
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.ceil(words.getLayoutBounds().getHeight());
    }

    @Override
    protected void layoutChildren() {
        Bounds bounds = words.getLayoutBounds();
        double fit = Math.min(1, getWidth() / Math.max(1, bounds.getWidth()));
        scale.setX(fit);
        scale.setY(fit);
        words.setLayoutX(centred ? Math.floor((getWidth() - fit * bounds.getWidth()) / 2) : 0);
        words.setLayoutY(Math.floor((getHeight() - fit * bounds.getHeight()) / 2));
    }
}
