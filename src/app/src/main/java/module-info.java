/** The application: command line, play and front ends. It exports nothing. */
module tilepeg.app {
    requires tilepeg.coach;
    requires com.google.gson;
    requires info.picocli;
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
    opens tilepeg.app.desktop.home to
            javafx.fxml;
    opens tilepeg.app.desktop.mastermind to
            javafx.fxml;
    opens tilepeg.app.desktop.library to
            javafx.fxml;
    opens tilepeg.app.desktop.review to
            javafx.fxml;
    opens tilepeg.app.desktop.settings to
            javafx.fxml;
    opens tilepeg.app.desktop.statistics to
            javafx.fxml;
    opens tilepeg.app.desktop.shell to
            javafx.fxml;
    opens tilepeg.app.desktop.twenty48 to
            javafx.fxml;
}
