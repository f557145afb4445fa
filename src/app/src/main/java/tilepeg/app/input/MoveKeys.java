package tilepeg.app.input;

import java.util.List;

/** The four keys that move, beside the arrows, as the player has chosen them. */
public enum MoveKeys {
    WASD("W", "A", "S", "D"),
    ZQSD("Z", "Q", "S", "D"),
    HJKL("K", "H", "J", "L"),
    NUMBER_PAD("8", "4", "2", "6");

    /** The name under which the choice is stored. */
    public static final String SETTING = "move-keys";

    private static final Key QUIT = new Key("Q");

    private final Action up;
    private final Action left;
    private final Action down;
    private final Action right;

    MoveKeys(String up, String left, String down, String right) {
        this.up = Action.of("up", "Up", up);
        this.left = Action.of("left", "Left", left);
        this.down = Action.of("down", "Down", down);
        this.right = Action.of("right", "Right", right);
    }

    /** The four moves, in the order in which their keys are known. An action's id is its direction. */
    public List<Action> moves() {
        return this == HJKL ? List.of(left, down, up, right) : List.of(up, left, down, right);
    }

    public boolean takesQuitKey() {
        return moves().stream().anyMatch(move -> move.has(QUIT));
    }

    /** Quit gives way to a move. */
    public Action quit() {
        return Action.of("quit", (takesQuitKey() ? "Ctrl+" : "") + QUIT.name());
    }
}
