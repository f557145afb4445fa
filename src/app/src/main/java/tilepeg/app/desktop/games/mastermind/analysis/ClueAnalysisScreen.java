package tilepeg.app.desktop.games.mastermind.analysis;

import javafx.fxml.FXML;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.PickEvent;
import tilepeg.app.desktop.games.mastermind.board.PegView;
import tilepeg.app.desktop.games.mastermind.board.RowEdit;
import tilepeg.app.desktop.games.mastermind.board.RulesPanel;
import tilepeg.app.desktop.games.mastermind.hints.StepsCard;
import tilepeg.app.desktop.games.mastermind.notes.NotesCard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.layout.BoardLayout;
import tilepeg.app.desktop.screens.analysis.AnalysisPlace;
import tilepeg.app.desktop.screens.analysis.AnalysisScreen;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindKeys;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.engine.game.Phrase;

/** The controller of the analysis board of Mastermind. */
public final class ClueAnalysisScreen extends AnalysisScreen {

    private static final Action USE_GUESS = Action.of("use-the-guess", "Space");
    private static final Action REMOVE_ROW = Action.of("remove-row", "X");

    private final ClueAnalysisModel model;
    private final BoundAction useGuess;

    @FXML
    private FindingsView findings;

    @FXML
    private BoardLayout layout;

    public ClueAnalysisScreen(AnalysisPlace place, ClueAnalysisModel model) {
        super(place, MastermindDefinition.GAME, model, "analysis.fxml");
        this.model = model;
        offerShared();
        useGuess = new BoundAction(USE_GUESS, Feather.ZAP, model::useBestGuess);
        offer(
                new BoundAction(MastermindKeys.SUBMIT.sharingKeys("add-row"), Feather.CHECK, model::submit),
                useGuess,
                new BoundAction(REMOVE_ROW, Feather.X, model::removeRow));
        offerInMenu(
                new BoundAction(CLEAR, Feather.TRASH_2, model::clear),
                new BoundAction(SessionActions.UNDO, Feather.ROTATE_CCW, model::undo),
                new BoundAction(
                        WindowActions.NEW_GAME.sharingKeys("setup"),
                        Feather.SLIDERS,
                        () -> RulesPanel.openForCodes(
                                sheet(), Phrase.of("action.setup"), model.rules(), model::setUp)));
        StepsCard steps = new StepsCard(model.steps(), model.getBoard());
        // Its usual key adds a black peg in some languages.
        NotesCard notes = new NotesCard(
                model.notes(),
                model.getBoard(),
                MastermindKeys.addBlack().has(NotesCard.NOTES.key())
                        ? Action.of(NotesCard.NOTES.id(), "J")
                        : NotesCard.NOTES);
        offer(new BoundAction(WindowActions.HINT, Feather.ZAP, model.steps()::ask)
                .onlyWhen(model.findings()
                        .flatMap(found -> model.steps().isOpen().map(open -> found.isPresent() && !open))));
        steps.actions().forEach(this::offer);
        notes.actions().forEach(this::offerInMenu);
        expose("steps", steps);
        expose("notes", notes);
        expose("model", model);
        setKeyNotes(MastermindKeys::making);
    }

    @FXML
    private void initialize() {
        findings.follow(model, useGuess);
        model.symbols().subscribe(symbols -> PegView.showAs(symbols, layout));
        model.steps().isOpen().subscribe(open -> Nodes.setState(layout, "hinting", open));
        model.notes().open().subscribe(open -> Nodes.setState(layout, "noting", open));
    }

    @FXML
    private void editRow(PickEvent<RowEdit> event) {
        event.picked().applyTo(model.row());
    }

    @FXML
    private void chooseRow(PickEvent<Integer> event) {
        model.choose(event.picked());
    }

    @Override
    protected boolean press(Key key) {
        return model.press(key);
    }
}
