package tilepeg.app.desktop.screens.review;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.controls.Prose;
import tilepeg.app.desktop.controls.Scroller;
import tilepeg.app.desktop.input.Focus;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** The pages that a review leads through, each with its title and its cost. */
public final class StopList extends VBox {

    private Subscription marking = Subscription.EMPTY;

    void show(ReviewReport<?> report, ReviewModel<?, ?, ?> model) {
        marking.unsubscribe();
        marking = Subscription.EMPTY;
        getChildren().clear();
        if (report.stops().isEmpty()) {
            getChildren().add(Nodes.paragraph(Words.of("review.no-moment-here"), "muted", "legend"));
        }
        for (int number : report.stops()) {
            ReviewPage page = report.page(number);
            Prose title = new Prose();
            title.setText(Words.of(page.title()));
            title.setMaxHeight(USE_PREF_SIZE);
            HBox.setHgrow(title, Priority.ALWAYS);
            Label cost = Nodes.label(Words.of(page.cost()), "stop-cost", Tokens.of(page.tone()));
            cost.setMinWidth(USE_PREF_SIZE);
            Label name = Nodes.label(
                    number == ReviewReport.OVERVIEW
                            ? ""
                            : number > report.length() ? Words.of(page.name()) : Words.number(number),
                    "stop-number");
            HBox row = Nodes.styled(new HBox(name, title, cost), "stop", "ringed");
            Focus.asClickedButton(row, () -> model.goTo(number));
            row.setAccessibleText(Words.of("named", page.name(), Phrase.of("list.next", page.title(), page.cost())));

            marking = marking.and(model.number().subscribe(shown -> mark(row, shown == number)));
            getChildren().add(row);
        }
    }

    /** The same list for a sheet, where a narrow window has it. */
    static List<Sheet.Option> options(ReviewModel<?, ?, ?> model) {
        ReviewReport<?> report = model.report().getValue().orElseThrow();
        return report.stops().stream()
                .map(number -> {
                    ReviewPage page = report.page(number);
                    return new Sheet.Option(
                            "stop-" + number,
                            Words.of("lines", page.title(), Phrase.of("replay.timed", page.name(), page.cost())),
                            number.equals(model.number().getValue()),
                            () -> model.goTo(number));
                })
                .toList();
    }

    private static void mark(Node row, boolean isShown) {
        Nodes.setState(row, "selected", isShown);
        // A row that the pointer has just chosen stays where it is.
        if (isShown && !row.isHover()) {
            Scroller.bringIntoView(row);
        }
    }
}
