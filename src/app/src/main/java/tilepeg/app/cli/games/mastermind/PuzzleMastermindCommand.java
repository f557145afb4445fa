package tilepeg.app.cli.games.mastermind;

import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tilepeg.app.cli.coach.PuzzleFlags;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.coach.mastermind.MastermindCoach;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Rules;

/** {@code tilepeg puzzle mastermind}. */
@Command(name = "mastermind")
public final class PuzzleMastermindCommand extends ReportCommand {
    @Mixin
    private PuzzleFlags flags = new PuzzleFlags();

    @Override
    public void run() {
        int level = flags.level();
        Puzzle puzzle = new MastermindCoach(Rules.CLASSIC).puzzle(level, flags.seed());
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
