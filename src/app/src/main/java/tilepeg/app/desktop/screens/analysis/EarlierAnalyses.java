package tilepeg.app.desktop.screens.analysis;

import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tilepeg.app.desktop.theme.PreferencesModel;

/** The analyses of one game that others have replaced, kept in the settings: the latest, and the longest of the rest. */
final class EarlierAnalyses {
    /** One of them, in its numbered place in the settings. */
    record Kept(int slot, long order, Instant replaced, int length, String written) {}

    private static final int LATEST = 10;
    private static final int SLOTS = 30;
    private static final Pattern STORED = Pattern.compile("(\\d{1,15}) (\\d{1,12}) (\\d{1,9})\n(.*)", Pattern.DOTALL);

    private final PreferencesModel preferences;
    private final String setting;

    EarlierAnalyses(PreferencesModel preferences, String setting) {
        this.preferences = preferences;
        this.setting = setting + "-earlier-";
    }

    List<Kept> latestFirst() {
        return IntStream.range(0, SLOTS)
                .mapToObj(this::read)
                .flatMap(Optional::stream)
                .sorted(Comparator.comparingLong(Kept::order).reversed())
                .toList();
    }

    void keep(String written, int length, Instant now) {
        List<Kept> all = latestFirst();
        int slot = all.stream()
                .filter(kept -> kept.written.equals(written))
                .findAny()
                .map(Kept::slot)
                .or(() -> IntStream.range(0, SLOTS)
                        .filter(free -> read(free).isEmpty())
                        .boxed()
                        .findFirst())
                .orElseGet(() -> Collections.min(
                                all.subList(LATEST - 1, all.size()),
                                Comparator.comparingInt(Kept::length).thenComparingLong(Kept::order))
                        .slot());
        long order = all.isEmpty() ? 0 : all.get(0).order + 1;
        preferences.put(setting + slot, order + " " + now.getEpochSecond() + " " + length + "\n" + written);
    }

    private Optional<Kept> read(int slot) {
        return preferences
                .text(setting + slot)
                .map(STORED::matcher)
                .filter(Matcher::matches)
                .map(stored -> new Kept(
                        slot,
                        Long.parseLong(stored.group(1)),
                        Instant.ofEpochSecond(Long.parseLong(stored.group(2))),
                        Integer.parseInt(stored.group(3)),
                        stored.group(4)));
    }
}
