package tilepeg.app.desktop.screens.today;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;

/** Seven days, with a tick on each that was played. A click chooses one. */
final class WeekStrip extends Cells {
    WeekStrip(CalendarModel calendar) {
        getStyleClass().add("week");
        calendar.getWeek()
                .subscribe(shown -> getChildren()
                        .setAll(shown.stream().map(day -> day(day, calendar)).toList()));
    }

    private static Node day(CalendarModel.Day day, CalendarModel calendar) {
        StackPane mark = Nodes.styled(new StackPane(), "day-mark");
        if (day.mark() != CalendarModel.Mark.MISSED) {
            Nodes.styled(mark, Tokens.dashed(day.mark())).getChildren().add(new FontIcon(Feather.CHECK));
        } else {
            mark.getChildren().add(Nodes.label(Words.number(day.date().getDayOfMonth()), "day-number"));
        }
        Label name = Nodes.label(Words.weekday(day.date()), "caption");
        name.setAccessibleText(Words.of(Tokens.phrase("today.day", day.mark(), Words.day(day.date()))));
        VBox box = Nodes.styled(new VBox(mark, name), "day");
        Nodes.setState(box, "chosen", day.chosen());
        box.setOnMouseClicked(event -> calendar.choose(day.date()));
        return box;
    }
}
