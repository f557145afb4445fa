package tilepeg.app.games.mastermind;

import java.util.Map;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.json.Fields;
import tilepeg.app.session.json.Json;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Mastermind written down: a seed and the rules, a secret if it was chosen, then the digits of each guess. */
final class MastermindCodec implements GameCodec<Mastermind, Code> {
    @Override
    public Map<String, Object> setup(Mastermind start) {
        Rules rules = start.rules();
        Map<String, Object> setup = Json.object("seed", start.seed(), "pegs", rules.pegs(), "colours", rules.colours());
        setup.put("guesses", rules.guesses());
        setup.put("repeats", rules.repeats());
        if (!start.secret().equals(Mastermind.start(start.seed(), rules).secret())) {
            setup.put("secret", start.secret().toString());
        }
        return setup;
    }

    @Override
    public Mastermind start(Fields setup) {
        Rules rules = new Rules(
                setup.count("pegs"), setup.count("colours"), setup.count("guesses"), setup.flag("repeats", true));
        return setup.has("secret")
                ? Mastermind.start(setup.whole("seed"), rules, rules.parse(setup.text("secret")))
                : Mastermind.start(setup.whole("seed"), rules);
    }

    @Override
    public String write(Code move) {
        return move.toString();
    }

    @Override
    public Code read(Mastermind position, String move) {
        return position.rules().parse(move);
    }

    @Override
    public String notes(String text) {
        return Notes.parse(text).toString();
    }
}
