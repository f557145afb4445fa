package tilepeg.app.desktop.controls;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Words;

/** A row of {@link Figure}s. */
public final class FigureRow extends HBox {

    public FigureRow(@NamedArg("facts") ObservableValue<List<Fact>> facts) {
        getStyleClass().add("figures");
        facts.subscribe(this::show);
    }

    /** Keeps the figures that it has, since new nodes would have to be styled anew. */
    private void show(List<Fact> shown) {
        if (getChildren().size() != shown.size()) {
            getChildren()
                    .setAll(Stream.generate(Figure::new).limit(shown.size()).toList());
        }
        for (int index = 0; index < shown.size(); index++) {
            Figure figure = (Figure) getChildren().get(index);
            setHgrow(figure, Priority.ALWAYS);
            figure.setCaption(Words.of(shown.get(index).name()));
            figure.setValue(Words.of(shown.get(index).value()));
        }
    }
}
