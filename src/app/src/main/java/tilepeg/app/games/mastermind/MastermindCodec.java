package tilepeg.app.games.mastermind;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tilepeg.app.daily.Challenge;
import tilepeg.app.json.Fields;
import tilepeg.app.json.Json;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Notes;
import tilepeg.engine.mastermind.Rules;

/** Mastermind written down: a seed and the rules, a secret if it was chosen, then the digits of each guess. */
final class MastermindCodec implements GameCodec<Mastermind, Code> {
    private static final int PLAIN_NUMBERS = 5;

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
    public List<Long> numbers(Mastermind start) {
        Rules rules = start.rules();
        List<Long> numbers = new ArrayList<>(List.of(
                start.seed(),
                (long) rules.pegs(),
                (long) rules.colours(),
                (long) rules.guesses(),
                rules.repeats() ? 1L : 0L));
        if (!start.equals(Mastermind.start(start.seed(), rules))) {
            // As one number in another base, which cannot be read off the code.
            numbers.add(asNumber(start.secret()));
        }
        return numbers;
    }

    @Override
    public Mastermind start(List<Long> numbers) {
        if (numbers.size() < PLAIN_NUMBERS || numbers.size() > PLAIN_NUMBERS + 1) {
            throw Challenge.mistyped();
        }
        Rules rules = new Rules(
                numbers.get(1).intValue(),
                numbers.get(2).intValue(),
                numbers.get(3).intValue(),
                numbers.get(4) == 1);
        return numbers.size() == PLAIN_NUMBERS
                ? Mastermind.start(numbers.get(0), rules)
                : Mastermind.start(numbers.get(0), rules, code(rules, numbers.get(PLAIN_NUMBERS)));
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

    /** Its digits after a 1, since the first may be 0. */
    static long asNumber(Code code) {
        return Long.parseLong("1" + code);
    }

    static Code code(Rules rules, long number) {
        return rules.parse(Long.toString(number).substring(1));
    }
}
