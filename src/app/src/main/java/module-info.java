import org.jspecify.annotations.NullMarked;

/** The application: sessions, the library and the front ends. It exports nothing, and is open for FXML and picocli. */
@NullMarked
open module tilepeg.app {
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
}
