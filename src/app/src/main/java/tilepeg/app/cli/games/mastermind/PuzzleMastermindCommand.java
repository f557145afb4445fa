package tilepeg.app.cli.games.mastermind;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.session.Seeds;
import tilepeg.app.text.Messages;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg puzzle mastermind}. */
@Command(name = "mastermind")
public final class PuzzleMastermindCommand extends ReportCommand {
    @Option(names = "--level", paramLabel = "1..5", descriptionKey = "help.puzzle.level")
    private int level = 3;

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "help.puzzle.seed")
    private @Nullable Long seed;

    @Override
    public void run() {
        Puzzle puzzle = new MastermindCoach(Rules.CLASSIC)
                .puzzle(level, seed == null ? Seeds.random().next() : seed);
        answer(
                () -> Json.object(
                        "clues",
                        puzzle.clues().stream().map(Clue::toString),
                        "answer",
                        puzzle.answer().toString(),
                        "level",
                        level,
                        "rating",
                        puzzle.rating()),
                () -> Stream.of(
                                Stream.of(Phrase.of("puzzle.heading", level)),
                                puzzle.clues().stream().map(Messages::verbatim),
                                Stream.of(Phrase.of("puzzle.check")))
                        .flatMap(lines -> lines)
                        .toList());
    }
}
