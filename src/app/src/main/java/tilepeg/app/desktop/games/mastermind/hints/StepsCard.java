package tilepeg.app.desktop.games.mastermind.hints;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.ActionSlot;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.games.mastermind.board.BoardState;
import tilepeg.app.desktop.games.mastermind.coach.OutlookView;
import tilepeg.app.desktop.games.mastermind.coach.StepList;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.input.Action;

/** Shows a hint, with the actions that go on from it. It takes no room while there is none. */
public final class StepsCard extends VBox {
    private static final Action NOTE_IT = Action.of("note-it", "K");

    private final StepList list;
    private final Scroller scroller = new Scroller();
    private final List<BoundAction> actions;
    private boolean hasNews;

    /** The board's state tells whether there is anything to note. */
    public StepsCard(StepsModel model, ObservableValue<BoardState> board) {
        list = new StepList(model::hover);
        setId("hint-card");
        getStyleClass().addAll("card", "steps-card");
        Fxml.style(this, StepsCard.class, "hints.css");
        actions = List.of(
                new BoundAction(NOTE_IT, Feather.EDIT_2, model::noteIt)
                        .onlyWhen(
                                board.map(state -> !state.spotlight().proposed().isEmpty()
                                        && state.spotlight().doubted().isEmpty())),
                new BoundAction(NOTE_IT.sharingKeys("erase-it"), Feather.DELETE, model::eraseDoubts)
                        .onlyWhen(model.isAt(StepsModel.Stage.DOUBTING)),
                new BoundAction(WindowActions.HINT.sharingKeys("next-step"), Feather.ARROW_RIGHT, model::ask)
                        .onlyWhen(model.hasNextStep()),
                new BoundAction(WindowActions.HINT.sharingKeys("tell-me"), Feather.ZAP, model::ask)
                        .onlyWhen(model.isAt(StepsModel.Stage.POINTING)));
        ActionButton close = new ActionButton(
                new BoundAction(Action.of("close-hint", "Esc"), Feather.X, model::close), "flat", "icon", "small");
        scroller.setContent(list);
        scroller.setMinHeight(0);
        getChildren()
                .addAll(
                        scroller,
                        Nodes.styled(
                                new HBox(slot(actions.subList(0, 2)), slot(actions.subList(2, 4)), close),
                                "steps-buttons"));
        setVgrow(scroller, Priority.ALWAYS);
        setVgrow(this, Priority.ALWAYS);
        Nodes.showWhen(this, model.isOpen());
        layoutBoundsProperty().subscribe(() -> hasNews = true);
        model.shown().subscribe(shown -> shown.ifPresent(this::show));
    }

    public List<BoundAction> actions() {
        return actions;
    }

    @Override
    public @Nullable Orientation getContentBias() {
        return null;
    }

    /** Scrolls to where the newest entry begins. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (hasNews) {
            hasNews = false;
            scroller.layout();
            double hidden = list.getHeight() - scroller.getViewportBounds().getHeight();
            scroller.setVvalue(
                    hidden <= 0
                            ? 0
                            : Math.min(
                                    1,
                                    list.getChildren()
                                                    .get(list.getChildren().size() - 1)
                                                    .getLayoutY()
                                            / hidden));
        }
    }

    private void show(Hint hint) {
        list.getChildren().clear();
        for (int index = 0; index < hint.steps().size(); index++) {
            list.add(
                    hint.steps().get(index),
                    hint.remark().isEmpty() && index == hint.steps().size() - 1);
        }
        hint.remark().ifPresent(remark -> {
            List<Node> lines = new ArrayList<>(
                    List.of(StepList.line(remark.title(), "step-title"), StepList.line(remark.text(), "step-text")));
            remark.outlook().map(OutlookView::new).ifPresent(lines::add);
            if (remark.isStep()) {
                list.addEntry(lines);
            } else {
                list.getChildren().add(StepList.body(lines));
            }
        });
        hasNews = true;
        requestLayout();
    }

    private static Node slot(List<BoundAction> alternatives) {
        ActionSlot slot = new ActionSlot();
        alternatives.forEach(action -> slot.getChildren().add(new ActionButton(action, "soft", "small")));
        slot.setPrefWidth(0);
        HBox.setHgrow(slot, Priority.ALWAYS);
        return slot;
    }
}
