package tilepeg.app.library;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilepeg.app.library.database.Sql;

/** The player's settings, as named texts. A change that cannot be written now is written as soon as it can be. */
public final class Settings {
    private final Library library;
    private final Map<String, String> unwritten = new HashMap<>();
    private final Pending writer = new Writer();

    Settings(Library library) {
        this.library = library;
    }

    /** All the settings; only those changed in this run, if the library is out of reach. */
    public Map<String, String> all() {
        synchronized (library) {
            Map<String, String> values = new HashMap<>();
            library.attempt(() -> library.read(Settings::rows))
                    .orElse(List.of())
                    .forEach(row -> values.put(row.getKey(), row.getValue()));
            values.putAll(unwritten);
            return values;
        }
    }

    public void put(String name, String value) {
        synchronized (library) {
            unwritten.put(name, value);
            library.save(writer);
        }
    }

    private static List<Map.Entry<String, String>> rows(Sql sql) throws SQLException {
        return sql.list("SELECT name, value FROM settings", row -> Map.entry(row.getString(1), row.getString(2)));
    }

    private final class Writer implements Pending {
        @Override
        public void write(Sql sql) throws SQLException {
            for (Map.Entry<String, String> setting : unwritten.entrySet()) {
                sql.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting.getKey(), setting.getValue());
            }
        }

        @Override
        public void written() {
            unwritten.clear();
        }
    }
}
