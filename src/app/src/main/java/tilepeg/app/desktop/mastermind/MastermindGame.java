package tilepeg.app.desktop.mastermind;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.storage.Totals;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;

/** Mastermind, as the shared screens see it. */
public final class MastermindGame extends DesktopGame<Mastermind, Code> {
    private final MastermindPlay play;

    public MastermindGame(Shell shell, MastermindPlay play) {
        super(shell);
        this.play = play;
    }

    @Override
    public MastermindPlay play() {
        return play;
    }

    @Override
    public String title() {
        return "Mastermind";
    }

    @Override
    public String tagline() {
        return "Break a hidden code of coloured pegs, one clue at a time.";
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
    public List<Figure> figures(Totals totals) {
        return List.of(
                new Figure("Won", Figure.grouped(totals.won())), new Figure("Lost", Figure.grouped(totals.lost())));
    }

    @Override
    protected Screen newScreen() {
        return new MastermindScreen(shell(), play);
    }
}
