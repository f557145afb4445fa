package tilepeg.app.desktop.twenty48;

import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.shell.DesktopGame;
import tilepeg.app.desktop.shell.Exhibit;
import tilepeg.app.desktop.shell.Figure;
import tilepeg.app.desktop.shell.Screen;
import tilepeg.app.desktop.shell.Shell;
import tilepeg.app.play.Printable;
import tilepeg.app.play.Words;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Records;
import tilepeg.app.storage.Totals;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/** 2048, as the shared screens see it. */
public final class Twenty48Game extends DesktopGame<Twenty48, Direction> {
    private static final double EMBLEM_SIDE = 84;

    private final Twenty48Play play;

    public Twenty48Game(Shell shell, Twenty48Play play) {
        super(shell);
        this.play = play;
    }

    @Override
    public Twenty48Play play() {
        return play;
    }

    @Override
    public String title() {
        return "2048";
    }

    @Override
    public String tagline() {
        return "Slide the tiles, and merge equal ones into ever larger numbers.";
    }

    @Override
    public Node emblem() {
        Twenty48Exhibit tiles = new Twenty48Exhibit(shell().motion());
        Region board = tiles.node();
        board.setId(null);
        board.setMinSize(EMBLEM_SIDE, EMBLEM_SIDE);
        board.setMaxSize(EMBLEM_SIDE, EMBLEM_SIDE);
        tiles.show(Twenty48.start(0, Board.parse("2 . ./8 4 ./64 32 16")));
        return board;
    }

    @Override
    public List<Figure> figures(Records records) {
        return List.of(
                new Figure("Best score", Words.grouped(records.unassisted().bestScore())),
                new Figure("Best tile", Long.toString(records.unassisted().bestTile())));
    }

    @Override
    public String assisted(Totals totals) {
        return "Assisted best: " + Words.grouped(totals.bestScore());
    }

    @Override
    public String moveName() {
        return "move";
    }

    @Override
    public String summary(Entry entry) {
        return Printable.of(entry.variant()) + " · " + Words.grouped(entry.score()) + " points · tile " + entry.tile()
                + " · " + Words.count(entry.moves(), moveName());
    }

    @Override
    public Comparator<Entry> bestFirst() {
        return Comparator.comparingLong(Entry::score).reversed();
    }

    @Override
    public List<Node> statistics(List<Entry> games) {
        return Twenty48Statistics.of(games);
    }

    @Override
    public Exhibit<Twenty48, Direction> newExhibit() {
        return new Twenty48Exhibit(shell().motion());
    }

    @Override
    protected Screen newScreen() {
        return new Twenty48Screen(shell(), this);
    }
}
