package tilepeg.app.desktop.window;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Tooltip;
import javafx.scene.paint.Color;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.util.Subscription;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.theme.Appearance;
import tilepeg.app.input.Action;
import tilepeg.app.input.Key;
import tilepeg.app.input.SessionActions;
import tilepeg.app.session.Question;
import tilepeg.app.text.Words;

/**
 * Shows a prompt's question in an Alert. The Alert is not modal, because a modal one makes the window drop the keys
 * that arrive before the Alert has the focus. The main window blocks itself, and sends it every key.
 */
final class QuestionAlert {
    private final Alert alert = new Alert(Alert.AlertType.CONFIRMATION);
    private final Question question;
    private final Subscription pointing;
    private boolean dismissed;

    QuestionAlert(Stage owner, Appearance theme, Prompt prompt, Question question, Consumer<Scene> listenToKeys) {
        this.question = question;
        ButtonType yes = new ButtonType(Words.of(question.verb()), ButtonBar.ButtonData.OK_DONE);
        ButtonType no = new ButtonType(Words.of(SessionActions.NO.label()), ButtonBar.ButtonData.CANCEL_CLOSE);
        alert.initModality(Modality.NONE);
        alert.initOwner(owner);
        alert.setTitle(Words.of(question.verb()));
        alert.setGraphic(null);
        alert.setHeaderText(Words.of(question.text()));
        alert.setContentText(Words.of(prompt.consequence(question)));
        alert.getButtonTypes().setAll(no, yes);
        dress(yes, SessionActions.YES, "primary");
        dress(no, SessionActions.NO, "soft");
        prompt.pointedAt().set(Optional.empty());
        pointing = prompt.pointedAt()
                .subscribe(answer -> Stream.of(yes, no)
                        .forEach(type -> Nodes.setState(
                                alert.getDialogPane().lookupButton(type),
                                "pointed-at",
                                answer.equals(Optional.of(type.equals(yes))))));
        blendIn();
        theme.tint(alert.getDialogPane());
        listenToKeys.accept(alert.getDialogPane().getScene());
        alert.setOnHidden(event -> {
            pointing.unsubscribe();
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

    /** Without a frame, so that it looks like a part of the window. Round corners need a desktop that can blend them. */
    private void blendIn() {
        DialogPane pane = alert.getDialogPane();
        boolean blends = Platform.isSupported(ConditionalFeature.TRANSPARENT_WINDOW);
        alert.initStyle(blends ? StageStyle.TRANSPARENT : StageStyle.UNDECORATED);
        pane.getScene().setFill(Color.TRANSPARENT);
        Nodes.setState(pane, "rounded", blends);
        Fxml.style(pane, QuestionAlert.class, "alert.css");
    }

    private void dress(ButtonType type, Action action, String style) {
        Button button = (Button) alert.getDialogPane().lookupButton(type);
        button.getStyleClass().add(style);
        button.setFocusTraversable(false);
        button.setId(action.id());
        button.setTooltip(new Tooltip(Words.of("shortcut.tooltip", button.getText(), action.keyName())));
        button.getTooltip().setHideOnEscape(false);
    }
}
