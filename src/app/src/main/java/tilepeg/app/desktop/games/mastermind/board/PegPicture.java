package tilepeg.app.desktop.games.mastermind.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Draft;
import tilepeg.engine.mastermind.Mastermind;

/** A square picture of a game: its latest rows, and the one that comes next. */
public final class PegPicture extends Region {
    /** Below this side, digits could not be read. */
    private static final double TINY = 90;

    private final List<List<Region>> rows = new ArrayList<>();
    private final Rectangle tray = Nodes.styled(new Rectangle(), "picture-tray");

    public PegPicture() {
        Fxml.style(this, PegPicture.class, "pegs.css");
        getStyleClass().add("peg-picture");
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public void show(Mastermind position) {
        int pegs = position.rules().pegs();
        int lines = Math.min(position.rules().guesses(), Math.max(4, pegs));
        int first = Math.max(0, position.moves() + (position.isOver() ? 0 : 1) - lines);
        rows.clear();
        getChildren().setAll(tray);
        for (int index = first; index < first + lines; index++) {
            Optional<Clue> clue =
                    index < position.moves() ? Optional.of(position.clues().get(index)) : Optional.empty();
            List<Region> row = new ArrayList<>();
            IntStream.range(0, pegs)
                    .forEach(hole -> row.add(new PegView(
                            clue.map(made -> made.guess().colour(hole)).orElse(Draft.EMPTY))));
            FeedbackView feedback = new FeedbackView(pegs);
            clue.ifPresent(made -> feedback.show(made.feedback()));
            Nodes.setState(feedback, "played", clue.isPresent());
            row.add(feedback);
            rows.add(row);
            getChildren().addAll(row);
        }
    }

    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        Nodes.setState(this, "tiny", Math.min(width, height) < TINY);
    }

    @Override
    protected void layoutChildren() {
        double side = Math.min(getWidth(), getHeight());
        double left = (getWidth() - side) / 2;
        double top = (getHeight() - side) / 2;
        tray.setX(left);
        tray.setY(top);
        tray.setWidth(side);
        tray.setHeight(side);
        tray.setArcWidth(Math.max(16, side * 0.09));
        tray.setArcHeight(tray.getArcWidth());
        for (int line = 0; line < rows.size(); line++) {
            List<Region> row = rows.get(line);
            int pegs = row.size() - 1;
            double pitch = side * 0.9 / (pegs + FeedbackView.shape(pegs));
            double size = Math.min(pitch, side * 0.22);
            double middle = top + side * (0.04 + 0.92 * (line + 0.5) / rows.size());
            for (int hole = 0; hole < pegs; hole++) {
                row.get(hole)
                        .resizeRelocate(
                                left + side * 0.04 + (hole + 0.5) * pitch - size / 2, middle - size / 2, size, size);
            }
            double block = size * 0.9 * FeedbackView.shape(pegs);
            row.get(pegs).resizeRelocate(left + side * 0.95 - block, middle - size * 0.45, block, size * 0.9);
        }
    }
}
