package tilepeg.app.games.mastermind.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueReader;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/**
 * Rows with their feedback from any game, whose secret nobody here knows. They need not agree. Immutable.
 *
 * @param rules of which the limit on guesses plays no part
 */
public record ClueSheet(Rules rules, List<Clue> clues) {
    private static final int FEWEST_ROWS = 5;

    public ClueSheet {
        if (clues.size() > Rules.MOST_GUESSES) {
            throw new BadInputException("clues.many", Rules.MOST_GUESSES, clues.size());
        }
        clues = List.copyOf(clues);
    }

    public static ClueSheet of(Rules rules, String clues) {
        return new ClueSheet(rules, ClueReader.read(rules, clues));
    }

    /** @throws BadInputException if the text is not what {@link #write} makes */
    public static ClueSheet read(String text) {
        Fields fields = Fields.parse(text);
        return of(
                new Rules(
                        fields.count("pegs"),
                        fields.count("colours"),
                        Rules.CLASSIC.guesses(),
                        fields.flag("repeats", true)),
                fields.text("clues"));
    }

    public String write() {
        return Json.text(Json.object(
                "pegs", rules.pegs(), "colours", rules.colours(), "repeats", rules.repeats(), "clues", cluesAsText()));
    }

    /** As {@code tilepeg hint mastermind} takes them. */
    public String cluesAsText() {
        return clues.stream().map(Clue::toString).collect(Collectors.joining(" "));
    }

    /** The rows as a game for a secret that fits them, with room for a guess that does not end it. */
    public History<Mastermind, Code> played(Code secret) {
        int rows = Math.min(Rules.MOST_GUESSES, Math.max(FEWEST_ROWS, clues.size() + 2));
        History<Mastermind, Code> game = History.from(
                Mastermind.start(0, new Rules(rules.pegs(), rules.colours(), rows, rules.repeats()), secret));
        for (Clue clue : clues) {
            game = game.play(clue.guess());
        }
        return game;
    }

    /** Corrects a row or, one past the last, adds it. */
    public ClueSheet with(int row, Clue clue) {
        List<Clue> changed = new ArrayList<>(without(row).clues);
        changed.add(row, clue);
        return new ClueSheet(rules, changed);
    }

    public ClueSheet without(int row) {
        return new ClueSheet(
                rules,
                IntStream.range(0, clues.size())
                        .filter(index -> index != row)
                        .mapToObj(clues::get)
                        .toList());
    }
}
