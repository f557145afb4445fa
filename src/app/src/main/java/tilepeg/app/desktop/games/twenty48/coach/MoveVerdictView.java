package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.charts.SkillBars;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.controls.Switch;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.input.Action;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** The boards of a page of the 2048 review. */
public final class MoveVerdictView implements VerdictView<Twenty48, Direction, Twenty48Report> {
    private static final Action SHOW_THE_LINE = Action.of("show-the-line", "L");

    private final Twenty48Tutor tutor;
    private final VerdictModel model;
    private final BoundAction line;
    private final Node boards;
    private final Property<Boolean> waits;

    public MoveVerdictView(Twenty48Tutor tutor, Threads threads, Property<Boolean> waits) {
        this.tutor = tutor;
        this.waits = waits;
        model = new VerdictModel(tutor, threads);
        line = new BoundAction(SHOW_THE_LINE, Feather.PLAY, model::showTheLine).onlyWhen(model.atSlip());
        VBox skills = Nodes.styled(new VBox(skills()), "card", "review-skills");
        Nodes.showWhen(skills, atOverview());
        VBox below = Nodes.styled(new VBox(skills), "wide-only");
        boards = Nodes.styled(new Stacked(new Pictures(model.pictures()), below, below::prefHeight), "verdict-boards");
    }

    @Override
    public Twenty48Tutor coach() {
        return tutor;
    }

    @Override
    public Node board() {
        return boards;
    }

    @Override
    public Node detail() {
        ActionButton button = new ActionButton(line, "soft", "small");
        button.setMaxWidth(Double.MAX_VALUE);
        Nodes.showWhen(button, line.enabled());
        Prose offer = Nodes.styled(new Prose(), "caption");
        offer.setText(Words.of("2048.wait.offer"));
        HBox.setHgrow(offer, Priority.ALWAYS);
        Switch wait = new Switch(waits);
        wait.setId("wait");

        wait.setAccessibleText(Words.of("settings.wait"));
        VBox overview = new VBox(8, Nodes.styled(new HBox(offer, wait), "row"), Nodes.styled(skills(), "narrow-only"));
        Nodes.showWhen(overview, atOverview());
        return new VBox(button, overview);
    }

    @Override
    public void onPick(IntConsumer listener) {
        model.onPick(listener);
    }

    @Override
    public double panelShare() {
        return 0.33;
    }

    @Override
    public void show(History<Twenty48, Direction> game, Twenty48Report report, int page) {
        model.show(game, report, page);
    }

    @Override
    public List<BoundAction> actions() {
        return Stream.concat(
                        Stream.of(line),
                        Stream.of(
                                BoundAction.switching(waits, WaitModel.TURN_ON, "turn-wait-off", Feather.PAUSE_CIRCLE)))
                .toList();
    }

    private ObservableValue<Boolean> atOverview() {
        return model.overview().map(Optional::isPresent);
    }

    private Node skills() {
        SkillBars bars = new SkillBars();
        model.overview().subscribe(profile -> profile.ifPresent(bars::show));
        Prose key = Nodes.styled(new Prose(), "caption");
        key.setText(Words.of("skills.key"));
        return new VBox(6, bars, key);
    }
}
