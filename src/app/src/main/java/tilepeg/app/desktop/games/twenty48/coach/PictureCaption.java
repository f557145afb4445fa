package tilepeg.app.desktop.games.twenty48.coach;

import javafx.beans.NamedArg;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tilepeg.app.desktop.controls.FittedText;
import tilepeg.app.desktop.controls.Nodes;
import tilepeg.app.desktop.games.twenty48.board.Arrow;
import tilepeg.app.desktop.layout.Cells;
import tilepeg.app.text.Tokens;
import tilepeg.app.text.Words;

/** What stands above one of a review's boards. It gives the box that holds them both its look. */
public final class PictureCaption extends Cells {
    private final FontIcon arrow = new FontIcon(Feather.ARROW_LEFT);
    private final FittedText title = Nodes.styled(new FittedText(), "picture-title");
    private final FittedText note = Nodes.styled(new FittedText(), "picture-note");

    public PictureCaption(@NamedArg("picture") PictureModel picture) {
        getStyleClass().add("picture-caption");
        arrow.managedProperty().bind(arrow.visibleProperty());
        getChildren()
                .addAll(
                        Nodes.styled(new HBox(arrow, title), "picture-name"),
                        Nodes.styled(new HBox(note), "picture-end"));

        picture.caption().subscribe(caption -> {
            arrow.setVisible(caption.move().isPresent());
            caption.move().map(Arrow::icon).ifPresent(arrow::setIconCode);
            title.setText(Words.of(caption.title()));
            note.setText(caption.note());
        });
        parentProperty()
                .subscribe((none, box) -> picture.caption()
                        .subscribe(caption -> box.getStyleClass().setAll("board-picture", Tokens.of(caption.look()))));
    }
}
