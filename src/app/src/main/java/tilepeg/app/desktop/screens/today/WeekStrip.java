package tilepeg.app.desktop.screens.today;

import java.util.List;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Words;

/** The last seven days, with a tick on each that was played. */
public final class WeekStrip extends Cells {

    public WeekStrip(@NamedArg("days") ObservableValue<List<StreakModel.Day>> days) {
        getStyleClass().add("week");
        days.subscribe(
                shown -> getChildren().setAll(shown.stream().map(WeekStrip::day).toList()));
    }

    private static Node day(StreakModel.Day day) {
        StackPane mark = Nodes.styled(new StackPane(), "day-mark");
        if (day.played()) {
            Nodes.styled(mark, "played").getChildren().add(new FontIcon(Feather.CHECK));
        }
        Label name = Nodes.label(Words.weekday(day.date()), "caption");
        name.setAccessibleText(Words.of(day.played() ? "today.day.played" : "today.day.missed", Words.day(day.date())));
        return Nodes.styled(new VBox(mark, name), "day");
    }
}
