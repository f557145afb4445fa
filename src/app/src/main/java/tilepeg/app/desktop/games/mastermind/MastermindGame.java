package tilepeg.app.desktop.games.mastermind;

import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Lazy;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.screens.BoardDisplay;
import tilepeg.app.desktop.screens.DesktopGame;
import tilepeg.app.desktop.screens.GameModel;
import tilepeg.app.desktop.theme.PreferencesModel;
import tilepeg.app.desktop.window.MainWindow;
import tilepeg.app.desktop.window.Screen;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.mastermind.MastermindReviewer;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** Mastermind, as the shared screens see it. */
public final class MastermindGame extends DesktopGame<Mastermind, Code> {
    private final MastermindReviewer reviewer = MastermindDefinition.GAME.newReviewer();
    private final GameModel<Mastermind, Code> model;

    public MastermindGame(MainWindow window, LibraryAccess library) {
        super(window);
        model = new GameModel<>(library, MastermindDefinition.GAME, reviewer, new MastermindResultsModel());
    }

    @Override
    public GameModel<Mastermind, Code> model() {
        return model;
    }

    @Override
    public Node emblem() {
        GridPane pegs = Nodes.styled(new GridPane(), "peg-emblem");
        pegs.getStylesheets()
                .add(Fxml.resource(MastermindGame.class, "mastermind.css").toExternalForm());
        pegs.addRow(0, new PegView(1), new PegView(2));
        pegs.addRow(1, new PegView(4), new PegView(3));
        return pegs;
    }

    @Override
    public BoardDisplay<Mastermind, Code> newDisplay() {
        return new MastermindDisplay();
    }

    @Override
    protected Screen newScreen() {
        PreferencesModel preferences = window().preferences();
        Lazy<Screen> maker = new Lazy<>(() -> new MakerScreen(
                window().sheet(),
                new MakerModel(
                        reviewer,
                        model.threads(),
                        preferences.pace(),
                        model.session().position().rules())));
        return new MastermindScreen(
                this,
                new MastermindModel(model, reviewer, preferences.toggle("mastermind-check-rows")),
                () -> window().navigator().open(maker.get()));
    }
}
