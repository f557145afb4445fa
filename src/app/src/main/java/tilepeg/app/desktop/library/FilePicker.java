package tilepeg.app.desktop.library;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks the player for a game file. */
public interface FilePicker {
    Optional<Path> toOpen();

    Optional<Path> toSave(String suggestedName);

    /** The platform's own dialogs. */
    static FilePicker of(Window owner) {
        return new FilePicker() {
            @Override
            public Optional<Path> toOpen() {
                return Optional.ofNullable(chooser("Import a game").showOpenDialog(owner))
                        .map(File::toPath);
            }

            @Override
            public Optional<Path> toSave(String suggestedName) {
                FileChooser chooser = chooser("Export the game");
                chooser.setInitialFileName(suggestedName);
                return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
            }
        };
    }

    private static FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Tilepeg games", "*.json"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*"));
        return chooser;
    }
}
