package tilepeg.app.desktop.games.mastermind;

import java.util.List;
import java.util.function.Consumer;
import tilepeg.app.desktop.controls.Choice;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.desktop.controls.Stepper;
import tilepeg.app.desktop.sheets.SetupPanel;
import tilepeg.app.desktop.sheets.Sheet;
import tilepeg.app.desktop.window.WindowActions;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The choices of a Mastermind setup. */
final class RulesPanel {
    private RulesPanel() {}

    static void open(Sheet sheet, Rules present, Consumer<Rules> start) {
        Selection<Integer> pegs =
                Selection.ofRange(Phrase.of("mastermind.pegs"), Rules.FEWEST_PEGS, Rules.MOST_PEGS, present.pegs());
        Selection<Integer> colours = Selection.ofRange(
                Phrase.of("mastermind.colours"), Rules.FEWEST_COLOURS, Rules.MOST_COLOURS, present.colours());
        Selection<Integer> guesses =
                Selection.ofRange(Phrase.of("mastermind.guesses"), 1, Rules.MOST_GUESSES, present.guesses());
        Selection<Boolean> repeats = new Selection<>(
                Phrase.of("mastermind.repeats"),
                List.of(true, false),
                allowed -> Phrase.of(allowed ? "mastermind.repeats.allowed" : "mastermind.repeats.forbidden"),
                present.repeats());
        new SetupPanel()
                .with(new Choice().captioned(pegs))
                .with(new Choice().captioned(colours))
                .with(new Stepper().captioned(guesses))
                .with(new Choice().captioned(repeats))
                .open(
                        sheet,
                        WindowActions.NEW_GAME.label(),
                        () -> start.accept(new Rules(pegs.value(), colours.value(), guesses.value(), repeats.value())));
    }
}
