package tilepeg.app.desktop.games.mastermind.board;

import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import tilepeg.app.desktop.controls.Selection;
import tilepeg.app.games.mastermind.Preset;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Rules;

/** The choices of a Mastermind setup, and the preset that they amount to. */
final class RulesModel {

    private final Selection<Integer> pegs;
    private final Selection<Integer> colours;
    private final Selection<Integer> guesses;
    private final BooleanProperty repeats;
    private final Selection<Preset> preset;

    RulesModel(Rules present) {
        pegs = Selection.ofRange(Phrase.of("mastermind.pegs"), Rules.FEWEST_PEGS, Rules.MOST_PEGS, present.pegs());
        colours = Selection.ofRange(
                Phrase.of("mastermind.colours"), Rules.FEWEST_COLOURS, Rules.MOST_COLOURS, present.colours());
        guesses = Selection.ofRange(Phrase.of("mastermind.guesses"), 1, Rules.MOST_GUESSES, present.guesses());
        repeats = new SimpleBooleanProperty(present.repeats());
        preset = Selection.ofEnum("mastermind.preset", Preset.CUSTOM)
                .following(
                        Bindings.createObjectBinding(
                                this::matching,
                                pegs.valueProperty(),
                                colours.valueProperty(),
                                guesses.valueProperty(),
                                repeats),
                        this::take);
    }

    Selection<Integer> getPegs() {
        return pegs;
    }

    Selection<Integer> getColours() {
        return colours;
    }

    Selection<Integer> getGuesses() {
        return guesses;
    }

    BooleanProperty getRepeats() {
        return repeats;
    }

    Selection<Preset> getPreset() {
        return preset;
    }

    /** @throws BadInputException if no game can have these choices */
    Rules rules() {
        return new Rules(pegs.value(), colours.value(), guesses.value(), repeats.get());
    }

    private Preset matching() {
        boolean possible = repeats.get() || colours.value() >= pegs.value();
        return Preset.matching(named -> possible && named.equals(rules()));
    }

    private void take(Preset chosen) {
        chosen.rules().ifPresent(rules -> {
            pegs.choose(rules.pegs());
            colours.choose(rules.colours());
            guesses.choose(rules.guesses());
            repeats.set(rules.repeats());
        });
    }
}
