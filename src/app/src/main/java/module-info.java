/** The application: command line, play and front ends. It exports nothing. */
module tilepeg.app {
    requires tilepeg.engine;
    requires info.picocli;
    requires javafx.controls;
    requires javafx.fxml;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;

    opens tilepeg.app.cli to
            info.picocli;
    opens tilepeg.app.desktop.shell to
            javafx.fxml;
    opens tilepeg.app.desktop.twenty48 to
            javafx.fxml;
}
