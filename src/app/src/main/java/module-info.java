/** The application: sessions, the library and the front ends. It exports nothing. */
module tilepeg.app {
    requires tilepeg.coach;
    requires com.fasterxml.jackson.core;
    requires info.picocli;
    requires java.desktop;
    requires java.sql;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;
    requires org.controlsfx.controls;
    requires org.jline.terminal.jni;
    requires org.xerial.sqlitejdbc;

    opens tilepeg.app.cli to
            info.picocli;
    opens tilepeg.app.cli.coach to
            info.picocli;
    opens tilepeg.app.cli.games.mastermind to
            info.picocli;
    opens tilepeg.app.cli.games.twenty48 to
            info.picocli;
    opens tilepeg.app.cli.library to
            info.picocli;
    opens tilepeg.app.cli.play to
            info.picocli;
    opens tilepeg.app.cli.wiring to
            info.picocli;
    opens tilepeg.app.desktop to
            javafx.graphics;
    opens tilepeg.app.desktop.charts to
            javafx.fxml;
    opens tilepeg.app.desktop.controls to
            javafx.fxml;
    opens tilepeg.app.desktop.games.mastermind to
            javafx.fxml;
    opens tilepeg.app.desktop.games.mastermind.analysis to
            javafx.fxml;
    opens tilepeg.app.desktop.games.mastermind.board to
            javafx.fxml;
    opens tilepeg.app.desktop.games.mastermind.coach to
            javafx.fxml;
    opens tilepeg.app.desktop.games.twenty48 to
            javafx.fxml;
    opens tilepeg.app.desktop.games.twenty48.analysis to
            javafx.fxml;
    opens tilepeg.app.desktop.games.twenty48.board to
            javafx.fxml;
    opens tilepeg.app.desktop.games.twenty48.coach to
            javafx.fxml;
    opens tilepeg.app.desktop.layout to
            javafx.fxml;
    opens tilepeg.app.desktop.motion to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.analysis to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.exercise to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.home to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.library to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.play to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.replay to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.review to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.settings to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.progress to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.today to
            javafx.fxml;
    opens tilepeg.app.desktop.screens.learn to
            javafx.fxml;
    opens tilepeg.app.desktop.window to
            javafx.fxml;
}
