package tilepeg.app.desktop.screens.learn;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tilepeg.app.desktop.controls.CardButton;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.controls.Stars;
import tilepeg.app.desktop.games.LearningModel;
import tilepeg.app.desktop.layout.Pictured;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A chapter on the Learn screen: its board, its name and its stars. The one to take next has the way in. */
final class ChapterCard {
    private final Stars stars = new Stars();
    private final Label wayIn = Nodes.label("", "way-in-pill");
    private final StackPane cover = Nodes.styled(new StackPane(), "chapter-cover");
    private final CardButton button;

    ChapterCard(Chapter chapter, Runnable open) {
        StackPane foot = Nodes.styled(new StackPane(stars, wayIn), "chapter-foot");
        VBox text = Nodes.styled(
                new VBox(
                        line(Phrase.of("learn.chapter", chapter.number()), "muted"),
                        line(chapter.title(), "heading"),
                        line(chapter.tagline(), "muted"),
                        foot),
                "pictured-text");

        wayIn.setMaxWidth(Double.MAX_VALUE);
        wayIn.setVisible(false);
        stars.visibleProperty().bind(wayIn.visibleProperty().not());
        button = new CardButton(new Pictured(cover, text));
        button.setId("chapter-" + chapter.id());
        button.setOnAction(event -> open.run());
    }

    Node node() {
        return button;
    }

    /** Makes its picture, unless it has one. */
    void paint(Supplier<Node> picture) {
        if (cover.getChildren().isEmpty()) {
            cover.getChildren().add(picture.get());
        }
    }

    void show(ChapterResult result, LearningModel.Standing standing) {
        stars.setEarned(result.stars());
        wayIn.setVisible(standing.next().source().equals(Round.Source.of(result.chapter())));
        wayIn.setText(standing.begun()
                .filter(round -> round.answered() > 0)
                .map(round -> Words.of("learn.continue", round.answered() + 1, result.steps()))
                .orElse(Words.of(result.stars() == 0 ? "action.start" : "learn.again")));
        button.setAccessibleText(Words.of("named", result.chapter().title(), stars.getAccessibleText()));
    }

    private static Node line(Phrase phrase, String style) {
        Prose line = Nodes.styled(new Prose(), style);
        line.setText(Words.of(phrase));
        return line;
    }
}
