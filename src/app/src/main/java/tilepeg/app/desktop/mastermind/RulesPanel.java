package tilepeg.app.desktop.mastermind;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tilepeg.app.desktop.shell.Choice;
import tilepeg.app.desktop.shell.Nodes;
import tilepeg.app.desktop.shell.SetupPanel;
import tilepeg.app.desktop.shell.Sheet;
import tilepeg.app.desktop.shell.Stepper;
import tilepeg.engine.mastermind.Rules;

/** The choices of a Mastermind setup. */
final class RulesPanel {
    private RulesPanel() {}

    static void open(Sheet sheet, Rules present, Consumer<Rules> start) {
        Choice<Integer> pegs =
                Choice.ofRange("Pegs", Rules.FEWEST_PEGS, Rules.MOST_PEGS, String::valueOf, present.pegs());
        Choice<Integer> colours =
                Choice.ofRange("Colours", Rules.FEWEST_COLOURS, Rules.MOST_COLOURS, String::valueOf, present.colours());
        Stepper<Integer> guesses = new Stepper<>(
                "Guesses", IntStream.rangeClosed(1, Rules.MOST_GUESSES).boxed().toList(), present.guesses());
        Choice<Boolean> repeats = new Choice<>(
                "Repeated colours",
                List.of(true, false),
                allowed -> allowed ? "Allowed" : "No repeats",
                present.repeats());
        new SetupPanel()
                .with(pegs)
                .with(colours)
                .with(Nodes.field("Guesses", guesses))
                .with(repeats)
                .open(
                        sheet,
                        () -> start.accept(new Rules(pegs.value(), colours.value(), guesses.value(), repeats.value())));
    }
}
