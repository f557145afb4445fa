package tilepeg.app.desktop.games.mastermind.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.games.mastermind.words.StepPhrases;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.engine.game.Phrase;

/** Numbered steps. The one in hand is set out in full, and each of the others is a paragraph. */
public final class StepList extends VBox {
    private final Consumer<Optional<Step>> hovered;

    /** The listener hears of the step under the mouse. */
    public StepList(Consumer<Optional<Step>> hovered) {
        this.hovered = hovered;
        getStyleClass().add("step-list");
        Fxml.style(this, StepList.class, "coach.css");
    }

    public void add(Step step, boolean isInHand) {
        if (!isInHand) {
            Node entry = addEntry(List.of(pointable(step, "step-text")));
            Nodes.setState(entry, "earlier", true);
            return;
        }
        List<Node> lines = new ArrayList<>(List.of(line(StepPhrases.pointer(step), "step-title")));
        StepPhrases.argument(step).ifPresent(why -> lines.add(line(why, "step-text")));
        step.innerSteps().forEach(inner -> lines.add(Nodes.styled(pointable(inner, "step-text"), "inner-step")));
        StepPhrases.conclusion(step).ifPresent(so -> lines.add(line(so, "step-conclusion")));
        addEntry(lines);
    }

    /** Gives some lines the next number. */
    public Node addEntry(List<Node> lines) {
        VBox body = body(lines);
        HBox.setHgrow(body, Priority.ALWAYS);
        HBox entry = Nodes.styled(
                new HBox(Nodes.label(Words.number(getChildren().size() + 1), "chip", "info"), body), "step-entry");
        getChildren().add(entry);
        return entry;
    }

    public static VBox body(List<Node> lines) {
        return Nodes.styled(new VBox(lines.toArray(Node[]::new)), "step-body");
    }

    public static Prose line(Phrase text, String styleClass) {
        return PegProse.of(PegWords.of(text), styleClass);
    }

    private Prose pointable(Step step, String styleClass) {
        Prose text = line(StepPhrases.inFull(step), styleClass);
        // By a move, and not by entering: new text often comes to lie under a mouse that is still.
        text.setOnMouseMoved(event -> hovered.accept(Optional.of(step)));
        text.setOnMouseExited(event -> hovered.accept(Optional.empty()));
        return text;
    }
}
