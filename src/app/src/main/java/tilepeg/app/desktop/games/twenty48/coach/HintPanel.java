package tilepeg.app.desktop.games.twenty48.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.layout.AsManyAsFit;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.games.twenty48.words.SkillPhrases;
import tilepeg.app.games.twenty48.words.TeacherPhrases;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.MoveAdvice;
import tilepeg.coach.twenty48.search.Precision;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.coach.twenty48.teacher.Ranking;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** What the advised move is for; and below that the four moves or, on request, the moves that would follow. */
public final class HintPanel extends VBox {
    private static final int MOST_OBJECTIONS = 2;

    /** Room for either of the button's words. */
    private static final double TURN_WIDTH = 84;

    private final Label heading = Nodes.label("", "heading", "wide-only");
    private final Prose reason = Nodes.styled(new Prose(), "hint-reason");
    private final AsManyAsFit objections = Nodes.styled(new AsManyAsFit(), "hint-objections", "wide-only");
    private final Cells rows = Nodes.styled(new Cells(), "hint-moves");
    private final List<PictureModel> steps =
            Stream.generate(PictureModel::new).limit(3).toList();
    private final Prose line = Nodes.styled(new Prose(), "hint-reason");
    private final VBox following = new VBox(Nodes.styled(new Pictures(steps), "hint-line", "wide-only"), line);
    private final FittedText note = Nodes.styled(new FittedText(), "caption");
    private final Button turn = Nodes.styled(new Button(), "flat", "small", "hint-turn");
    private final HBox foot = Nodes.styled(new HBox(note, turn), "hint-foot");
    private final Region spare = new Region();
    private Consumer<Direction> picked = move -> {};
    private Optional<ShownHint> shown = Optional.empty();
    private boolean givesAllReasons;
    private boolean showsLine;

    public HintPanel() {
        getStyleClass().addAll("card", "hint-panel");
        Fxml.style(this, HintPanel.class, "hint.css");
        HBox.setHgrow(note, Priority.ALWAYS);
        setVgrow(objections, Priority.ALWAYS);
        setVgrow(spare, Priority.SOMETIMES);
        following.getStyleClass().add("hint-following");
        turn.setId("next-moves");
        turn.setMinWidth(TURN_WIDTH);
        Focus.byTabAlone(turn);
        turn.setOnAction(event -> turnOver());
        Stream.generate(() -> new HintRow(move -> picked.accept(move)))
                .limit(Direction.values().length)
                .forEach(rows.getChildren()::add);
        getChildren().addAll(heading, reason, rows, foot);
    }

    /** Reports each move whose row is clicked. */
    public void onPick(Consumer<Direction> listener) {
        picked = listener;
    }

    public boolean isGivesAllReasons() {
        return givesAllReasons;
    }

    /** Has a wide window say what is wrong with the worst moves, in the place of the heading. The moves then show no danger. */
    public void setGivesAllReasons(boolean all) {
        givesAllReasons = all;
    }

    public void show(ShownHint hint) {
        showsLine &= shown.filter(last -> last.advised().equals(hint.advised())).isPresent();
        shown = Optional.of(hint);
        draw(hint);
    }

    /** Goes from the four moves to the moves that would follow, or back. */
    public void turnOver() {
        showsLine = !showsLine;
        shown.ifPresent(this::draw);
    }

    private void draw(ShownHint hint) {
        Explanation advised = hint.advised();
        heading.setText(Words.of("2048.hint.go", advised.move().phrase()));
        Phrase why = TeacherPhrases.why(advised);
        reason.setText(Words.of(hint.chances()
                .flatMap(found -> found.likelierThan(advised.move())
                        .map(other -> why.then(Phrase.of("2048.hint.likelier", other.phrase(), found.tile()))))
                .orElse(why)));
        note.setText(noteOn(hint).map(Words::of).orElse(""));
        turn.setText(Words.of(showsLine ? "2048.hint.all-moves" : "2048.hint.next-moves"));
        List<Node> parts = new ArrayList<>(givesAllReasons || showsLine ? List.of() : List.of(heading));
        if (showsLine) {
            drawLine(hint);
            parts.add(following);
        } else {
            drawRows(hint);
            parts.addAll(givesAllReasons ? List.of(reason, rows, objections) : List.of(reason, rows));
        }
        parts.addAll(List.of(spare, foot));
        if (!getChildren().equals(parts)) {
            getChildren().setAll(parts);
        }
    }

    private void drawRows(ShownHint hint) {
        Ranking ranking = hint.advised().ranking();
        List<Direction> all = Stream.concat(ranking.moves().stream(), Stream.of(Direction.values()))
                .distinct()
                .toList();
        for (int index = 0; index < all.size(); index++) {
            ((HintRow) rows.getChildren().get(index)).show(hint, all.get(index), showsDanger(hint));
        }
        // There is room for the reason to leave the plan, or for the moves.
        Nodes.setState(rows, "crowded", hint.advised().departure().isPresent() && showsDanger(hint));
        Stream<Phrase> strongest = Stream.of(ranking.strongest())
                .filter(best -> !ranking.isAsGood(best))
                .map(best -> Phrase.of("2048.hint.strongest", best.phrase()));
        objections
                .getChildren()
                .setAll(Stream.concat(
                                strongest, hint.advice().map(TeacherPhrases::objections).orElse(List.of()).stream())
                        .limit(MOST_OBJECTIONS)
                        .map(HintPanel::objection)
                        .toList());
    }

    private static Node objection(Phrase phrase) {
        Prose text = Nodes.styled(new Prose(), "hint-objection");
        text.setText(Words.of(phrase));
        return text;
    }

    private void drawLine(ShownHint hint) {
        List<Explanation> moves = hint.advice().map(MoveAdvice::line).orElse(List.of());
        List<String> told = new ArrayList<>();
        steps.forEach(PictureModel::hide);
        for (int index = 0; index < moves.size(); index++) {
            steps.get(index).showStep(moves.get(index));
            told.add(Words.of("2048.hint.step", TeacherPhrases.aim(moves.get(index))));
        }
        line.setText(
                moves.isEmpty()
                        ? Words.of(hint.advice().isEmpty() ? "2048.hint.thinking" : "2048.hint.no-line")
                        : String.join("\n", told));
    }

    private Optional<Phrase> noteOn(ShownHint hint) {
        if (showsLine) {
            return Optional.of(Phrase.of("2048.hint.if"));
        }
        if (hint.roughBecause().isPresent()) {
            return hint.roughBecause();
        }
        Optional<Phrase> level = hint.advice()
                .filter(advice -> showsDanger(hint)
                        && advice.dangersTell()
                        && hint.advised().departure().isEmpty())
                .map(advice -> SkillPhrases.name(advice.level()));
        if (hint.marked()) {
            return Optional.of(level.map(name -> Phrase.of("2048.hint.scale.marked", name))
                    .orElse(Phrase.of(
                            hint.precision() == Precision.EXACT ? "2048.hint.exact.marked" : "coach.assisted")));
        }
        return hint.chances()
                .map(found -> Tokens.phrase("2048.hint.chance", hint.precision(), found.tile()))
                .or(() -> level.map(name -> Phrase.of("2048.hint.scale", name)))
                .or(() -> switch (hint.precision()) {
                    case ROUGH -> Optional.of(Phrase.of("2048.hint.rough"));
                    case ESTIMATED -> Optional.empty();
                    case EXACT -> Optional.of(Phrase.of("2048.hint.exact"));
                });
    }

    private boolean showsDanger(ShownHint hint) {
        return !givesAllReasons
                && hint.precision() != Precision.EXACT
                && hint.roughBecause().isEmpty();
    }
}
