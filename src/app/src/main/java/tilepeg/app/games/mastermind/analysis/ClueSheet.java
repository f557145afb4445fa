package tilepeg.app.games.mastermind.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.ClueReader;
import tilepeg.engine.mastermind.Rules;

/**
 * Rows with their feedback from any game, whose secret nobody here knows. They need not agree. Immutable.
 *
 * @param rules of which the limit on guesses plays no part
 */
public record ClueSheet(Rules rules, List<Clue> clues) {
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
