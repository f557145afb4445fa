package tilepeg.app.desktop.games.twenty48.coach;

import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.ActionButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.VerdictView;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.work.Threads;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.input.Action;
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

    public MoveVerdictView(Twenty48Tutor tutor, Threads threads) {
        this.tutor = tutor;
        model = new VerdictModel(tutor, threads);
        line = new BoundAction(SHOW_THE_LINE, Feather.PLAY, model::showTheLine).onlyWhen(model.atMoment());
        boards = BoardPair.of(model.getLeft(), model.getRight());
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
        return button;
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
        return List.of(line);
    }
}
