package tilepeg.app.input;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tilepeg.app.text.Words;
import tilepeg.engine.game.Phrase;

/** A line of help on some actions that belong together, such as the four moves. */
public record KeyNote(Phrase meaning, List<Action> actions) {
    private static final Set<String> ARROWS = Set.of("Left", "Right", "Up", "Down");

    /** An action under its own label. */
    public static KeyNote of(Action action) {
        return new KeyNote(action.label(), List.of(action));
    }

    public static KeyNote of(String meaningKey, Action... actions) {
        return new KeyNote(Phrase.of(meaningKey), List.of(actions));
    }

    /** The actions' first keys, then their second ones, and so on: "Arrows, W A S D". */
    public String keys() {
        if (actions.get(0).keys().size() > 1 && actions.get(0).key().name().matches("\\d")) {
            return Words.of("keys.digits");
        }
        return IntStream.range(0, actions.get(0).keys().size())
                .mapToObj(rank -> spelled(
                        actions.stream().map(action -> action.keys().get(rank)).toList()))
                .reduce(KeyNote::andThen)
                .orElseThrow();
    }

    private static String spelled(List<Key> keys) {
        if (keys.stream().map(Key::name).toList().containsAll(ARROWS)) {
            return Words.of("keys.arrows");
        }
        boolean letters = keys.stream().allMatch(key -> key.name().length() == 1);
        return keys.stream()
                .map(key -> Words.of(key.label()))
                .reduce((one, next) -> letters ? one + " " + next : andThen(one, next))
                .orElseThrow();
    }

    private static String andThen(String one, String next) {
        return Words.of("list.next", one, next);
    }
}
