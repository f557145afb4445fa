package tilepeg.app.play;

import java.util.List;
import tilepeg.app.play.mastermind.MastermindPlay;
import tilepeg.app.play.twenty48.Twenty48Play;
import tilepeg.app.storage.GameKind;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.mastermind.MastermindKind;
import tilepeg.app.storage.twenty48.Twenty48Kind;

/** One run of the program: the library, and a game in progress of each kind. */
public record Sitting(Library library, Twenty48Play twenty48, MastermindPlay mastermind) {
    /** Every kind of game that the library and game files can hold. */
    public static final List<GameKind<?, ?>> KINDS = List.of(Twenty48Kind.KIND, MastermindKind.KIND);

    public List<Play<?, ?>> plays() {
        return List.of(twenty48, mastermind);
    }
}
