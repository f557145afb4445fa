package tilepeg.app.games.mastermind.words;

import java.util.List;
import java.util.stream.Stream;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.ClueWords;

/** The words for clues in the player's language. */
public final class PastedWords {
    private PastedWords() {}

    public static ClueWords ofPlayer() {
        return new ClueWords(
                Stream.of(Words.of("pasted.colours").split(",", -1))
                        .map(PastedWords::spellings)
                        .toList(),
                spellings(Words.of("pasted.black")),
                spellings(Words.of("pasted.white")),
                spellings(Words.of("pasted.guess")));
    }

    private static List<String> spellings(String listed) {
        return listed.isBlank() ? List.of() : List.of(listed.strip().split(" +", -1));
    }
}
