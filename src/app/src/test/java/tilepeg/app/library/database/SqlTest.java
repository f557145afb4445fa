package tilepeg.app.library.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SqlTest {
    @TempDir
    Path data;

    /** Elsewhere than on Windows, two slashes at the start of a path are one. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theDriverTakesTheAddressOfAWindowsShare() throws SQLException {
        URI share = URI.create("file:/" + data.resolve("library.db").toUri().getRawPath());
        assertThat(share.getAuthority()).isNotNull();

        try (Connection connection =
                DriverManager.getConnection("jdbc:sqlite:" + Sql.address(share, Sql.Access.WRITE))) {
            connection.createStatement().execute("CREATE TABLE saved (n)");
        }
        assertThat(data.resolve("library.db")).isNotEmptyFile();
    }
}
