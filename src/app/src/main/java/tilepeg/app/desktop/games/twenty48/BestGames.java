package tilepeg.app.desktop.games.twenty48;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.twenty48.board.TileBadge;
import tilepeg.app.text.Words;

/** The player's best games on this size of board: as many as there is room for. */
public final class BestGames extends Region {
    /** One game, worded. */
    public record Line(String score, long tile, String day) {}

    private static final double PITCH = 34;

    private final Label empty = Nodes.paragraph(Words.of("2048.best-games.empty"), "muted");

    public BestGames(@NamedArg("lines") ObservableValue<List<Line>> lines) {
        setMinSize(0, 0);
        setPrefSize(0, 0);
        lines.subscribe(shown -> getChildren()
                .setAll(
                        shown.isEmpty()
                                ? List.of(empty)
                                : IntStream.range(0, shown.size())
                                        .mapToObj(index -> row(index + 1, shown.get(index)))
                                        .toList()));
    }

    @Override
    protected void layoutChildren() {
        for (int index = 0; index < getChildren().size(); index++) {
            Node row = getChildren().get(index);
            row.setVisible((index + 1) * PITCH <= getHeight());
            row.resizeRelocate(0, index * PITCH, getWidth(), PITCH);
        }
    }

    private static Node row(int rank, Line line) {
        TileBadge tile = Nodes.styled(new TileBadge(), "small");
        tile.setValue(line.tile());
        return Nodes.styled(
                new HBox(
                        Nodes.label(Words.number(rank), "muted", "rank"),
                        tile,
                        Nodes.label(line.score(), "strong"),
                        Nodes.spacer(),
                        Nodes.label(line.day(), "muted")),
                "row");
    }
}
