package tilepeg.app.storage.mastermind;

import com.google.gson.JsonObject;
import tilepeg.app.storage.Fields;
import tilepeg.app.storage.GameKind;
import tilepeg.app.storage.Status;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** Mastermind written down: a seed and the rules, a secret if it was chosen, then the digits of each guess. */
public final class MastermindKind implements GameKind<Mastermind, Code> {
    public static final MastermindKind KIND = new MastermindKind();

    private MastermindKind() {}

    @Override
    public String name() {
        return "mastermind";
    }

    @Override
    public JsonObject setup(Mastermind start) {
        Rules rules = start.rules();
        JsonObject setup = new JsonObject();
        setup.addProperty("seed", start.seed());
        setup.addProperty("pegs", rules.pegs());
        setup.addProperty("colours", rules.colours());
        setup.addProperty("guesses", rules.guesses());
        setup.addProperty("repeats", rules.repeats());
        if (!start.secret()
                .colours()
                .equals(Mastermind.start(start.seed(), rules).secret().colours())) {
            setup.addProperty("secret", start.secret().toString());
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
    public String variant(Mastermind position) {
        Rules rules = position.rules();
        return rules.pegs() + " pegs, " + rules.colours() + " colours"
                + (rules.guesses() == Rules.CLASSIC.guesses() ? "" : ", limit " + rules.guesses())
                + (rules.repeats() ? "" : ", no repeats");
    }

    @Override
    public boolean allowsUndo() {
        return false;
    }

    @Override
    public Status givenUp() {
        return Status.LOST;
    }
}
