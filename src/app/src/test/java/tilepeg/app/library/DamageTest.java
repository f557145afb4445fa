package tilepeg.app.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilepeg.app.cli.Run;
import tilepeg.app.cli.Script;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.library.database.Siblings;
import tilepeg.app.library.database.Sql;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.History;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.TileText;
import tilepeg.engine.twenty48.Twenty48;

@Tag("long")
class DamageTest extends LibraryTest {
    private static final int PAGE = 4096;

    private void playGames(int games, int seed) {
        Run.fed(("asdw".repeat(20) + "ry").repeat(games - 1) + "asdw", data, "2048", "--text", "--seed", "" + seed);
    }

    /** With a setup and a setting that are each longer than a page. */
    private void fill() throws Exception {
        playGames(12, 1);
        History<Twenty48, Direction> played = History.from(Twenty48.start(3, 8));
        for (int key = 0; played.length() < 1200; key++) {
            Direction move = Direction.values()[key % 4];
            played = played.position().board().canSlide(move) ? played.play(move) : played;
        }
        String file = new GameFile<>(Twenty48Definition.GAME, Game.of(played, new Purpose.Imported())).export();

        String dealt = IntStream.range(0, 1200)
                .mapToObj(played::at)
                .map(DamageTest::nextTile)
                .collect(Collectors.joining(" "));
        assertThat(Run.fed(file.replace("\"size\":8", "\"size\":8,\"dealt\":\"" + dealt + "\""), data, "import", "-")
                        .out())
                .startsWith("imported");
        try (Library library = open(data, new ArrayList<>())) {
            library.settings().put("analysis-2048", "0 left 112\n".repeat(900));
        }
    }

    private static String nextTile(History<Twenty48, Direction> before) {
        return TileText.of(
                before.position().turn(before.movesFrom(before.cursor()).get(0)).spawn());
    }

    private static Library open(Path folder, List<String> notices) {
        Library library = Sessions.in(folder, Runnable::run, line -> {}).library();
        library.onNotice(notice -> notices.add(Messages.ENGLISH.of(notice.text())));
        return library;
    }

    private static List<String> noticesOnOpening(Path folder) {
        List<String> notices = new ArrayList<>();
        try (Library library = open(folder, notices)) {
            library.catalogue().entries();
        }
        return notices;
    }

    private static List<Path> keptIn(Path folder) {
        return Siblings.in(folder).stream()
                .filter(path -> path.toString().matches(".*library-damaged.*\\.db"))
                .toList();
    }

    private static byte[] zeroed(byte[] whole, int from, int length) {
        byte[] damaged = whole.clone();
        Arrays.fill(damaged, from, from + length, (byte) 0);
        return damaged;
    }

    private void zeroFirstPageOf(String table) throws Exception {
        long page;
        try (Sql sql = new Sql(file(), Sql.Access.FILE_ALONE)) {
            page = sql.number("SELECT rootpage FROM sqlite_schema WHERE name = ?", table);
        }
        Files.write(file(), zeroed(Files.readAllBytes(file()), (int) (page - 1) * PAGE, PAGE));
    }

    /** Each page zeroed, each filled with noise, and the file cut at each. */
    private static List<byte[]> everyDamage(byte[] whole) {
        Random random = new Random(1);
        List<byte[]> all = new ArrayList<>(List.of(zeroed(whole, 0, 16)));
        for (int start = 0; start < whole.length; start += PAGE) {
            byte[] noise = new byte[PAGE];
            random.nextBytes(noise);
            all.add(zeroed(whole, start, PAGE));
            all.add(ByteBuffer.wrap(whole.clone()).put(start, noise).array());
            all.add(Arrays.copyOf(whole, start));
        }
        return all;
    }

    private Path damagedCopy(byte[] damaged) throws IOException {
        Path folder =
                copyFolder(data, Files.createTempDirectory(elsewhere, "damaged").resolve("data"));
        Files.write(folder.resolve("library.db"), damaged);
        return folder;
    }

    private static Path copyFolder(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(from.relativize(file)));
            }
        }
        return to;
    }

    private Path setNewestBackupAside() throws IOException {
        Path newest = Collections.max(backupsIn(data));
        return Files.copy(newest, elsewhere.resolve(newest.getFileName()));
    }

    /** As if every run since that backup had been killed. */
    private void leaveOnly(Path backup) throws IOException {
        Siblings.in(data.resolve("backups")).forEach(file -> file.toFile().delete());
        Files.copy(backup, data.resolve("backups").resolve(backup.getFileName()));
    }

    @Test
    void afterACleanExitNoDamageLosesAnything() throws Exception {
        fill();
        List<String> before = contents(data);
        List<byte[]> damages = everyDamage(Files.readAllBytes(file()));
        int recovered = 0;

        for (byte[] damaged : damages) {
            Path folder = damagedCopy(damaged);
            List<String> notices = noticesOnOpening(folder);

            assertThat(contents(folder))
                    .as("damage %d", damages.indexOf(damaged))
                    .isEqualTo(before);
            // A page that holds nothing can be lost unnoticed.
            if (!notices.isEmpty()) {
                assertThat(notices).singleElement().asString().contains("all 13 games. Nothing is missing");
                assertThat(keptIn(folder))
                        .singleElement()
                        .satisfies(kept -> assertThat(kept).hasBinaryContent(damaged));
                recovered++;
            }
        }
        assertThat(recovered).isGreaterThan(damages.size() * 9 / 10);
    }

    @Tag("slow")
    @Test
    void withAnOldBackupWhatCanBeReadIsAddedAndTheMessageIsTrue() throws Exception {
        fill();
        Path old = setNewestBackupAside();
        playGames(20, 2);
        List<String> before = contents(data);
        leaveOnly(old);
        List<Integer> games = new ArrayList<>();

        for (byte[] damaged : everyDamage(Files.readAllBytes(file()))) {
            Path folder = damagedCopy(damaged);
            List<String> notices = noticesOnOpening(folder);
            List<String> after = contents(folder);
            List<Entry> entries = entriesIn(folder);

            assertThat(new HashSet<>(before).containsAll(after)).isTrue();
            assertThat(entries)
                    .extracting(Entry::id)
                    .containsAll(LongStream.rangeClosed(1, 13).boxed().toList());
            assertThat(after.stream().filter(row -> row.startsWith("moves")).count())
                    .isEqualTo(entries.stream().mapToLong(Entry::moves).sum());
            if (!after.equals(before)) {
                assertThat(notices)
                        .singleElement()
                        .asString()
                        .contains(entries.size() + " games. What changed after the backup of 20");
            }
            games.add(entries.size());
        }
        assertThat(games).filteredOn(count -> count > 13).hasSizeGreaterThan(games.size() / 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void deletedGamesStayDeleted(boolean backupIsOld) throws Exception {
        playGames(121, 1);
        Path old = setNewestBackupAside();
        try (Library library = open(data, new ArrayList<>())) {
            for (long id = 1; id <= 100; id++) {
                library.catalogue().delete(id);
            }
        }
        if (backupIsOld) {
            leaveOnly(old);
            zeroFirstPageOf("games_by_play_order");
        } else {
            Files.write(file(), zeroed(Files.readAllBytes(file()), 0, 512));
        }

        assertThat(noticesOnOpening(data)).singleElement().asString().contains(" 21 games. ");
        assertThat(entries()).hasSize(21);
    }

    @Test
    void drillsAreMadeAgain() throws Exception {
        Run.fed("1111\n1122\n1123\n2663\n", data, "mastermind", "--text", "--seed", "7");
        Path old = setNewestBackupAside();
        String habits = Run.in(data, "habits", "--json").out();
        leaveOnly(old);
        zeroFirstPageOf("drills");

        assertThat(Run.in(data, "habits", "--json").out()).isEqualTo(habits).contains("moments");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cut", "deleted", "new"})
    void aLibraryThatHasBecomeEmptyIsDamaged(String how) throws Exception {
        playGames(3, 1);
        Files.delete(file());
        if (how.equals("cut")) {
            Files.createFile(file());
        } else if (how.equals("new")) {
            entriesIn(elsewhere);
            Files.copy(elsewhere.resolve("library.db"), file());
        }

        assertThat(noticesOnOpening(data)).singleElement().asString().contains("damaged", "3 games");
        assertThat(entries()).hasSize(3);
    }

    @Test
    void theLogOfAFileThatWasCutToNothingIsKept() throws Exception {
        playGames(3, 1);
        try (Script killed = script("2048", "--text")) {
            killed.frame();
            killed.play("a");
        }
        byte[] log = Files.readAllBytes(Siblings.log(file()));
        Files.write(file(), new byte[0]);

        assertThat(noticesOnOpening(data)).singleElement().asString().contains("3 games. What changed after");
        assertThat(Siblings.log(keptIn(data).get(0))).hasBinaryContent(log);
    }

    @Test
    void theLogOfAKilledRunIsTakenIn() throws Exception {
        playGames(3, 1);
        try (Script killed = script("2048", "--text", "--seed", "1", "--size", "8")) {
            killed.frame();
            killed.play("a");
            killed.play("s");
        }
        zeroFirstPageOf("settings");

        assertThat(entries()).hasSize(4).first().extracting(Entry::moves).isEqualTo(2);
    }

    @Test
    void theGameInMemoryOutlivesDamageDuringPlay() throws Exception {
        playGames(3, 1);
        try (Script script = script("2048", "--text", "--seed", "1", "--size", "8")) {
            script.frame();
            script.play("a");
            Files.writeString(file(), "not a database".repeat(99));
            Files.write(Siblings.log(file()), new byte[0]);
            script.send("sdw");
            assertThat(script.finish()).contains("damaged");
        }
        assertThat(entries()).hasSize(4).first().extracting(Entry::moves).isEqualTo(4);
    }

    @Test
    void aDamagedBackupIsPassedOver() throws Exception {
        playGames(3, 1);
        playGames(2, 2);
        Path newest = backupsIn(data).get(1);
        Files.write(newest, zeroed(Files.readAllBytes(newest), PAGE, PAGE));
        Files.writeString(file(), "not a database");

        assertThat(noticesOnOpening(data)).singleElement().asString().contains("3 games. What changed after");
    }

    @Test
    void withNoBackupPlayGoesOn() throws Exception {
        Files.writeString(file(), "not a database".repeat(99));

        Run run = play("as", "2");

        assertThat(run.err()).hasLineCount(1).contains("had no backup. No game could be read");
        assertThat(entries()).extracting(Entry::moves).containsExactly(2);
    }

    @Test
    void aDamagedLibraryOfTheFirstVersionIsReadToo() throws Exception {
        byte[] released = Fixtures.bytes("library-v1.db");
        Files.write(file(), Arrays.copyOf(released, released.length - PAGE));

        Run run = Run.in(data, "stats");

        assertThat(run.err()).contains("2 games could be read");
        assertThat(run.out()).contains("best score 208", "1 won");
    }

    /** In a sticky folder, another user's file can be written but not replaced. Only root can set that up. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aDamagedLibraryThatCannotBeReplacedIsLeftAlone() throws Exception {
        assumeTrue(ROOT);
        Files.writeString(file(), "not a database".repeat(99));
        command("chmod", "1777", data.toString(), file().toString());
        command("chown", "65534", data.toString(), file().toString());

        try (Script script = script("2048", "--text")) {
            script.send("asdw");
            assertThat(script.finish()).contains("is damaged, and cannot be replaced", "were not saved");
        }
        assertThat(data.toFile().list()).containsExactly("library.db");
    }
}
