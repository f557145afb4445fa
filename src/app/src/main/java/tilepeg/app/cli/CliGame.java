package tilepeg.app.cli;

import java.util.List;
import tilepeg.app.cli.games.mastermind.BenchMastermindCommand;
import tilepeg.app.cli.games.mastermind.HintMastermindCommand;
import tilepeg.app.cli.games.mastermind.MastermindCommand;
import tilepeg.app.cli.games.twenty48.Bench2048Command;
import tilepeg.app.cli.games.twenty48.Hint2048Command;
import tilepeg.app.cli.games.twenty48.TrainCommand;
import tilepeg.app.cli.games.twenty48.Twenty48Command;
import tilepeg.app.cli.play.GameCommand;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.games.twenty48.Twenty48Definition;
import tilepeg.app.session.definition.GameDefinition;

/**
 * A game on the command line, with its commands.
 *
 * @param hint what it adds below {@code tilepeg hint}
 * @param bench what it adds below {@code tilepeg bench}
 * @param tools further commands of its own
 */
record CliGame(
        GameDefinition<?, ?> definition,
        Class<? extends GameCommand<?, ?>> play,
        List<Class<?>> hint,
        List<Class<?>> bench,
        List<Class<?>> tools) {
    /** Every game that the commands, the library and game files know. */
    static final List<CliGame> ALL = List.of(
            new CliGame(
                    Twenty48Definition.GAME,
                    Twenty48Command.class,
                    List.of(Hint2048Command.class),
                    List.of(Bench2048Command.class),
                    List.of(TrainCommand.class)),
            new CliGame(
                    MastermindDefinition.GAME,
                    MastermindCommand.class,
                    List.of(HintMastermindCommand.class),
                    List.of(BenchMastermindCommand.class),
                    List.of()));
}
