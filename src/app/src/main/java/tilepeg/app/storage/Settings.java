package tilepeg.app.storage;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The player's settings, as named texts. They work from memory while the library cannot be written. */
public final class Settings extends Pending {
    private final Library library;
    private final Map<String, String> values = new HashMap<>();
    private final Set<String> changed = new HashSet<>();
    private boolean loaded;

    Settings(Library library) {
        this.library = library;
    }

    public Optional<String> get(String name) {
        synchronized (library) {
            if (!loaded) {
                loaded = true;
                library.attempt(() -> library.read(Settings::rows))
                        .orElse(List.of())
                        .forEach(row -> values.putIfAbsent(row.getKey(), row.getValue()));
            }
            return Optional.ofNullable(values.get(name));
        }
    }

    public void put(String name, String value) {
        synchronized (library) {
            if (!value.equals(values.put(name, value))) {
                changed.add(name);
                library.save(this);
            }
        }
    }

    @Override
    Runnable write(Sql sql, long now) throws SQLException {
        for (String name : changed) {
            sql.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, values.get(name));
        }
        return changed::clear;
    }

    private static List<Map.Entry<String, String>> rows(Sql sql) throws SQLException {
        return sql.list("SELECT name, value FROM settings", row -> Map.entry(row.getString(1), row.getString(2)));
    }
}
