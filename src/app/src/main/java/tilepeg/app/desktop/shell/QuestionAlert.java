package tilepeg.app.desktop.shell;

import java.util.function.Predicate;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.Modality;
import javafx.stage.Stage;
import tilepeg.app.play.Key;
import tilepeg.app.play.Prompt;
import tilepeg.app.play.Question;

/**
 * Shows a prompt's question in an Alert. The Alert is not modal, because a modal one makes the window drop the keys
 * that arrive before the Alert has the focus. The shell blocks the window itself, and sends it every key.
 */
final class QuestionAlert {
    private final Alert alert = new Alert(Alert.AlertType.CONFIRMATION);
    private final Question question;
    private boolean dismissed;

    QuestionAlert(Stage owner, Theme theme, Prompt prompt, Question question, Predicate<Key> keys) {
        this.question = question;
        ButtonType yes = new ButtonType(question.verb(), ButtonBar.ButtonData.OK_DONE);
        ButtonType no = new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
        alert.initModality(Modality.NONE);
        alert.initOwner(owner);
        alert.setTitle(question.verb());
        alert.setGraphic(null);
        alert.setHeaderText(question.text());
        alert.setContentText(question.consequence());
        alert.getButtonTypes().setAll(no, yes);
        label(yes, "Y", "confirm").getStyleClass().add("primary");
        label(no, "N", "cancel");
        theme.tint(alert.getDialogPane());
        Keys.listen(alert.getDialogPane().getScene(), keys);
        alert.setOnHidden(event -> {
            if (!dismissed) {
                prompt.answer(Key.CLICK, yes.equals(alert.getResult()));
            }
        });
        alert.show();
    }

    boolean asks(Question other) {
        return question == other;
    }

    /** Closes the Alert without answering: the prompt has its answer already. */
    void dismiss() {
        dismissed = true;
        alert.close();
    }

    private Button label(ButtonType type, String key, String id) {
        Button button = (Button) alert.getDialogPane().lookupButton(type);
        button.setGraphic(Nodes.label(key, "shortcut"));
        button.setFocusTraversable(false);
        button.setId(id);
        return button;
    }
}
