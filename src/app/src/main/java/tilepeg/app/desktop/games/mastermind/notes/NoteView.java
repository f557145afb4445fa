package tilepeg.app.desktop.games.mastermind.notes;

import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.mastermind.board.PegView;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** One place of the notes: a peg while it is possible, a cross once it is not, or an amount. */
final class NoteView extends Region {
    private static final double LARGEST = 34;

    private final Notes.Spot spot;
    private final String line;
    private final PegView peg;
    private final Text sign = Nodes.styled(new Text(), "words");
    private final Circle ring = Nodes.styled(new Circle(), "note-ring");

    NoteView(Notes.Spot spot, String line) {
        this.spot = spot;
        this.line = line;
        peg = new PegView(spot.colour());
        getStyleClass().add("note");
        setId("note-" + spot.hole() + "-" + spot.colour());
        setAccessibleRole(AccessibleRole.BUTTON);
        setPickOnBounds(true);
        sign.setTextOrigin(VPos.CENTER);
        getChildren().addAll(peg, ring, sign);
    }

    Notes.Spot spot() {
        return spot;
    }

    /** It is drawn as it would be with all that a hint has told, and ringed if the step in hand changes it. */
    void show(Rules rules, Notes own, Notes told, Notes newest, boolean isDoubted) {
        boolean isCount = spot.hole() == Notes.HOW_MANY;
        Notes.Amount amount = told.amount(spot.colour());
        Notes.Mark mark = told.at(spot);

        peg.setVisible(!isCount && mark != Notes.Mark.IMPOSSIBLE);
        sign.setText(isCount ? written(amount, rules) : mark == Notes.Mark.IMPOSSIBLE ? "×" : "");
        Nodes.setState(this, "counted", isCount && !amount.equals(Notes.Amount.ANY));
        Nodes.setState(this, "sure", !isCount && mark == Notes.Mark.SURE);
        Nodes.setState(this, "proposed", differ(own, told));
        Nodes.setState(this, "newest", differ(own, newest));
        Nodes.setState(this, "doubted", isDoubted);
        setAccessibleText(Words.of(
                "notes.spot",
                line,
                Code.digitOf(spot.colour()),
                isCount ? written(own.amount(spot.colour()), rules) : Tokens.phrase("notes", own.at(spot))));
    }

    @Override
    protected void layoutChildren() {
        double side = Math.min(LARGEST, Math.min(getWidth(), getHeight()) - 1);
        peg.resizeRelocate((getWidth() - side * 0.9) / 2, (getHeight() - side * 0.9) / 2, side * 0.9, side * 0.9);
        ring.setCenterX(getWidth() / 2);
        ring.setCenterY(getHeight() / 2);
        ring.setRadius(side / 2 - 1);
        sign.setX((getWidth() - sign.getLayoutBounds().getWidth()) / 2);
        sign.setY(getHeight() / 2);
    }

    private boolean differ(Notes one, Notes other) {
        return spot.hole() == Notes.HOW_MANY
                ? !one.amount(spot.colour()).equals(other.amount(spot.colour()))
                : one.at(spot) != other.at(spot);
    }

    private static String written(Notes.Amount amount, Rules rules) {
        if (amount.least() == amount.most() || amount.least() == 1 && !rules.repeats()) {
            return Integer.toString(amount.least());
        }
        if (amount.most() == Notes.Amount.ANY.most()) {
            return amount.least() == 0 ? "?" : amount.least() + "+";
        }
        return amount.least() == 0 ? "≤" + amount.most() : amount.least() + "–" + amount.most();
    }
}
