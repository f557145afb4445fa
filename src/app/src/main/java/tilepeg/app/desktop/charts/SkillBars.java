package tilepeg.app.desktop.charts;

import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.review.Profile;
import tilepeg.app.text.Chance;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A player's skills, each as a bar with the mark of a player who wins, above its count in words. */
public final class SkillBars extends Cells {
    private static final double THICKNESS = 8;
    private static final double MARK_OVERHANG = 3;

    public SkillBars() {
        getStyleClass().add("skill-bars");
        Fxml.style(this, SkillBars.class, "charts.css");
    }

    public void show(Profile profile) {
        show(profile, Map.of());
    }

    /** With the share that some skills have risen from, by their tokens. */
    public void show(Profile profile, Map<String, Double> risenFrom) {
        getChildren()
                .setAll(profile.skills().stream()
                        .map(line -> row(
                                line,
                                profile.isFocus(line),
                                Optional.ofNullable(risenFrom.get(line.count().skill()))))
                        .toList());
    }

    private static Node row(Profile.Line line, boolean isFocus, Optional<Double> risenFrom) {
        FittedText name = Nodes.styled(new FittedText(), "skill-name");
        name.setText(Words.of(line.name()));
        HBox.setHgrow(name, Priority.ALWAYS);
        Label figure = Nodes.label(Words.of(line.figure()), "skill-figure");
        figure.setMinWidth(USE_PREF_SIZE);
        HBox head = Nodes.styled(new HBox(name, figure), "skill-head");
        if (isFocus || risenFrom.isPresent()) {
            Label chip = isFocus
                    ? Nodes.label(
                            Words.of(
                                    line.share().orElse(0) < line.mark()
                                            ? Phrase.of("skills.focus.aim", Chance.of(line.mark()))
                                            : Phrase.of("skills.focus")),
                            "chip",
                            "bad")
                    : Nodes.label(Words.of("skills.risen", Chance.of(risenFrom.orElseThrow())), "chip", "good");
            chip.setMinWidth(USE_PREF_SIZE);
            head.getChildren().add(1, chip);
        }
        Prose told = Nodes.styled(new Prose(), "caption");
        told.setText(Words.of(line.told()));
        VBox row = Nodes.styled(new VBox(head, track(line.share().orElse(0), line.mark()), told), "skill");
        Nodes.setState(row, "next", isFocus);
        Nodes.setState(row, "enough", line.share().orElse(0) >= line.mark());
        return row;
    }

    private static Node track(double share, double enough) {
        Region bar = Nodes.styled(new Region(), "bar");
        Region mark = Nodes.styled(new Region(), "bar-mark");
        bar.setVisible(share > 0);
        Pane track = new Pane(bar, mark) {
            @Override
            protected void layoutChildren() {
                bar.resizeRelocate(0, 0, Math.max(THICKNESS, share * getWidth()), getHeight());
                mark.resizeRelocate(
                        Math.floor(enough * getWidth()) - 1, -MARK_OVERHANG, 2, getHeight() + 2 * MARK_OVERHANG);
            }
        };
        track.setPrefSize(0, THICKNESS);
        track.setMinSize(0, THICKNESS);
        return Nodes.styled(track, "bar-track");
    }
}
