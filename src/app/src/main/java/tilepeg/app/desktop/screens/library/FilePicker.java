package tilepeg.app.desktop.screens.library;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import tilepeg.app.text.Words;

/** Asks the player for a game file. */
public interface FilePicker {
    Optional<Path> toOpen();

    Optional<Path> toSave(String suggestedName);

    /** The platform's own dialogs. */
    static FilePicker of(Window owner) {
        return new FilePicker() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.ofNullable(
                                chooser(Words.of("files.import"), false).showOpenDialog(owner))
                        .map(File::toPath);
            }

            @Override
            public Optional<Path> toSave(String suggestedName) {
                FileChooser chooser = chooser(Words.of("files.export"), true);
                chooser.setInitialFileName(suggestedName);
                return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
            }
        };
    }

    /** Other programs' files have any name, so an import filters none out. */
    private static FileChooser chooser(String title, boolean oursAlone) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        if (oursAlone) {
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(Words.of("files.games"), "*.json"));
        }
        return chooser;
    }
}
