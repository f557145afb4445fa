package tilepeg.app.cli;

import java.util.List;
import java.util.Map;
import tilepeg.app.cli.coach.AnalyseCommand;
import tilepeg.app.cli.coach.BenchCommand;
import tilepeg.app.cli.coach.HintCommand;
import tilepeg.app.cli.coach.PuzzleCommand;
import tilepeg.app.cli.games.mastermind.AnalyseMastermindCommand;
import tilepeg.app.cli.games.mastermind.BenchMastermindCommand;
import tilepeg.app.cli.games.mastermind.HintMastermindCommand;
import tilepeg.app.cli.games.mastermind.MastermindCommand;
import tilepeg.app.cli.games.mastermind.PuzzleMastermindCommand;
import tilepeg.app.cli.games.twenty48.Analyse2048Command;
import tilepeg.app.cli.games.twenty48.Bench2048Command;
import tilepeg.app.cli.games.twenty48.Hint2048Command;
import tilepeg.app.cli.games.twenty48.Puzzle2048Command;
import tilepeg.app.cli.games.twenty48.TrainCommand;
import tilepeg.app.cli.games.twenty48.Twenty48Command;
import tilepeg.app.cli.play.GameCommand;
import tilepeg.app.games.mastermind.MastermindTutor;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.learn.Coach;

/**
 * A game on the command line, with its commands.
 *
 * @param below the command that it adds below each shared one, such as {@code tilepeg hint}
 * @param tools further commands of its own
 */
record CliGame(
        Coach<?, ?, ?> coach,
        Class<? extends GameCommand<?, ?>> play,
        Map<Class<?>, Class<?>> below,
        List<Class<?>> tools) {
    /** Every game that the commands, the library and game files know. */
    static final List<CliGame> ALL = List.of(
            new CliGame(
                    new Twenty48Tutor(),
                    Twenty48Command.class,
                    Map.of(
                            HintCommand.class,
                            Hint2048Command.class,
                            BenchCommand.class,
                            Bench2048Command.class,
                            AnalyseCommand.class,
                            Analyse2048Command.class,
                            PuzzleCommand.class,
                            Puzzle2048Command.class),
                    List.of(TrainCommand.class)),
            new CliGame(
                    new MastermindTutor(),
                    MastermindCommand.class,
                    Map.of(
                            HintCommand.class,
                            HintMastermindCommand.class,
                            BenchCommand.class,
                            BenchMastermindCommand.class,
                            AnalyseCommand.class,
                            AnalyseMastermindCommand.class,
                            PuzzleCommand.class,
                            PuzzleMastermindCommand.class),
                    List.of()));
}
