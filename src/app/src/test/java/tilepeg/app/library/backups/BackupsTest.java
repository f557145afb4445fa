package tilepeg.app.library.backups;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilepeg.app.library.Fixtures;
import tilepeg.app.library.database.Sql;

class BackupsTest {
    @TempDir
    Path data;

    @Test
    void beyondTheirSizeOnlyTheTwoNewestStay() throws Exception {
        Path library = Files.write(data.resolve("library.db"), Fixtures.bytes("library-v3.db"));
        Backups backups = new Backups(library, Clock.systemUTC(), 1);
        for (int count = 0; count < 4; count++) {
            backups.add(Sql.Access.WRITE, false);
        }

        assertThat(backups.newestFirst()).extracting(Backup::number).containsExactly(4L, 3L);
    }

    @Test
    void tryingOneBackupAfterAnotherKeepsWhatThePlayerBeganWith() throws Exception {
        Path library = Files.write(data.resolve("library.db"), Fixtures.bytes("library-v3.db"));
        Backups backups = new Backups(library, Clock.systemUTC(), Long.MAX_VALUE);
        Backup tried = backups.add(Sql.Access.WRITE, false);
        backups.add(Sql.Access.WRITE, false);
        Backup original = backups.add(Sql.Access.WRITE, true);
        backups.add(Sql.Access.WRITE, false);
        assertThat(backups.newestFirst()).contains(tried);

        for (int restores = 0; restores < 5; restores++) {
            backups.add(Sql.Access.WRITE, true);
            backups.add(Sql.Access.WRITE, false);
        }

        assertThat(backups.newestFirst()).contains(original);
    }
}
