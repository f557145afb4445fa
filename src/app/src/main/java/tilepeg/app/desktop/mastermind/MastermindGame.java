package tilepeg.app.desktop.mastermind;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Fxml;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Printable;
import tilepeg.app.play.Words;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Records;
import tilepeg.app.storage.Status;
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
    public List<Figure> figures(Records records) {
        Totals totals = records.all();
        return List.of(
                new Figure("Won", Words.grouped(totals.won())), new Figure("Lost", Words.grouped(totals.lost())));
    }

    @Override
    public String assisted(Totals totals) {
        return "Assisted: " + totals.won() + " won, " + totals.lost() + " lost";
    }

    @Override
    public String moveName() {
        return "guess";
    }

    @Override
    public String summary(Entry entry) {
        return Printable.of(entry.variant()) + " · " + Words.count(entry.moves(), moveName());
    }

    @Override
    public Comparator<Entry> bestFirst() {
        return Comparator.comparingInt(entry -> entry.status() == Status.WON ? entry.moves() : Integer.MAX_VALUE);
    }

    @Override
    public List<Node> statistics(List<Entry> games) {
        return MastermindStatistics.of(games);
    }

    @Override
    public Exhibit<Mastermind, Code> newExhibit() {
        return new MastermindExhibit(shell().motion());
    }

    @Override
    protected Screen newScreen() {
        return new MastermindScreen(shell(), this);
    }
}
