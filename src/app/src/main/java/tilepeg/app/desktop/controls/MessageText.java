package tilepeg.app.desktop.controls;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;

/** A message's title above its detail, in a box that takes the message's tone. */
final class MessageText extends VBox {
    private final Prose title = new Prose();
    private final Prose detail = new Prose();

    MessageText(String style) {
        getStyleClass().add(style + "-text");
        getChildren().addAll(Nodes.styled(title, style + "-title"), Nodes.styled(detail, style + "-detail"));
        Nodes.showWhen(title, title.textProperty().isNotEqualTo(""));
        Nodes.showWhen(detail, detail.textProperty().isNotEqualTo(""));
    }

    Function<String, Node> painter() {
        return title.getPainter();
    }

    void setPainter(Function<String, Node> painter) {
        title.setPainter(painter);
        detail.setPainter(painter);
    }

    void show(Message message, Node box) {
        title.setText(message.title());
        detail.setText(message.detail());
        box.setAccessibleText(Drawn.plain(
                message.title().isEmpty() ? message.detail() : Words.of("named", message.title(), message.detail())));
        for (Message.Tone tone : Message.Tone.values()) {
            Nodes.setState(box, Tokens.of(tone), tone == message.tone());
        }
    }
}
