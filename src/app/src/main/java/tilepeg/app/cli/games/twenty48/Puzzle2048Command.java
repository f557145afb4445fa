package tilepeg.app.cli.games.twenty48;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tilepeg.app.cli.coach.PuzzleFlags;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.learn.SureExercise;
import tilepeg.app.json.Json;
import tilepeg.app.text.Messages;
import tilepeg.coach.twenty48.puzzles.PuzzleMaker;
import tilepeg.coach.twenty48.puzzles.SurePuzzle;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Odds;

/** {@code tilepeg puzzle 2048}. */
@Command(name = "2048")
public final class Puzzle2048Command extends ReportCommand {
    @Mixin
    private PuzzleFlags flags = new PuzzleFlags();

    @Override
    public void run() {
        SurePuzzle puzzle =
                new PuzzleMaker(new Twenty48Tutor().coach(Odds.USUAL).teacher()).ofLevel(flags.level(), flags.seed());
        answer(
                () -> Json.object(
                        "board", puzzle.board().toString(),
                        "tile", puzzle.goal().tile(),
                        "moves", puzzle.moves(),
                        "answer", puzzle.answer().token(),
                        "level", flags.level(),
                        "rating", puzzle.rating()),
                () -> List.of(
                        Phrase.of("puzzle.2048", flags.level(), SureExercise.headline(puzzle)),
                        Messages.verbatim(puzzle.board()),
                        Phrase.of("puzzle.2048.check")));
    }
}
