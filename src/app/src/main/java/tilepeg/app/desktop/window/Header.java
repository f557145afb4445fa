package tilepeg.app.desktop.window;

import javafx.beans.DefaultProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;

/**
 * A screen's title, with the way back and the menu unless the rail or the bar leads there. What FXML puts into it stands at its
 * right end.
 */
@DefaultProperty("extras")
public final class Header extends HBox {

    private final VBox text = Nodes.styled(new VBox(), "header-text");
    private final Region spacer = Nodes.spacer();
    private final HBox extras = Nodes.styled(new HBox(), "row");
    private final ObjectProperty<String> note = new SimpleObjectProperty<>("");

    private @Nullable Screen screen;
    private final StackPane lead = new StackPane();
    private final Label title = unbroken("", "title");
    private final Label chip = unbroken("", "chip", "info");

    public Header() {
        getStyleClass().add("header");
    }

    public @Nullable Screen getScreen() {
        return screen;
    }

    public void setScreen(Screen screen) {
        this.screen = screen;
        Screen.Frame frame = screen.frame();
        title.setText(screen.title());
        text.getChildren().addAll(title, noted(unbroken("", "header-note"), "note-below"));
        extras.setMinWidth(0);
        getChildren()
                .addAll(
                        new ActionButton(frame.back(), "flat", "icon", "back"),
                        text,
                        lead,
                        spacer,
                        noted(chip, "note-beside"),
                        extras,
                        new ActionButton(frame.menu(), "flat", "icon", "menu-button"));
        Nodes.setState(
                this, "on-bar", screen.place().filter(WindowActions::isOnTheBar).isPresent());
        Nodes.setState(this, "place", screen.place().isPresent());
    }

    public @Nullable Node getLead() {
        return lead.getChildren().isEmpty() ? null : lead.getChildren().get(0);
    }

    /** Sets what stands in a wide window in the title's place. */
    public void setLead(Node node) {
        lead.getChildren().setAll(node);
        Nodes.styled(lead, "wide-only");
        setHgrow(lead, Priority.ALWAYS);
        lead.setPrefWidth(0);
        Nodes.styled(spacer, "narrow-only");
        Nodes.styled(text, "narrow-only");
    }

    public ObservableList<Node> getExtras() {
        return extras.getChildren();
    }

    public String getNote() {
        return note.get();
    }

    public void setNote(String value) {
        note.set(value);
    }

    public ObjectProperty<String> noteProperty() {
        return note;
    }

    /** A note that has no room beside the title goes under it, as it does on most screens of a narrow window. */
    @Override
    protected void layoutChildren() {
        double others = getManagedChildren().stream()
                .filter(child -> child != text && child != chip.getParent())
                .mapToDouble(child -> child.prefWidth(-1) + getSpacing())
                .sum();
        Nodes.setState(
                this,
                "tight",
                chip.isVisible() && others + title.prefWidth(-1) + getSpacing() + chip.prefWidth(-1) > getWidth());
        super.layoutChildren();
    }

    /** The note, such as "Assisted", in one of its two places. */
    private Node noted(Label label, String place) {
        label.textProperty().bind(note);
        Nodes.showWhen(label, note.isNotEqualTo(""));
        return Nodes.styled(new HBox(label), "row", place);
    }

    private static Label unbroken(String text, String... styleClasses) {
        Label label = Nodes.label(text, styleClasses);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }
}
