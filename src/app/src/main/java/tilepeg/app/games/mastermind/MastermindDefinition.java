package tilepeg.app.games.mastermind;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilepeg.app.games.mastermind.analysis.ClueSheetText;
import tilepeg.app.session.Event;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.Console;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.app.session.definition.Status;
import tilepeg.app.session.definition.Totals;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Clue;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

/** The definition of Mastermind. */
public final class MastermindDefinition implements GameDefinition<Mastermind, Code> {
    public static final MastermindDefinition GAME = new MastermindDefinition();

    /** The guesses in which a careful player breaks the classic code. */
    public static final int PAR = 5;

    private static final String NO_REPEATS = "-norepeats";

    private MastermindDefinition() {}

    @Override
    public String name() {
        return "mastermind";
    }

    @Override
    public Mastermind usualStart(long seed) {
        return Mastermind.start(seed, Rules.CLASSIC);
    }

    @Override
    public Mastermind startLike(Mastermind position, long seed) {
        return Mastermind.start(seed, position.rules());
    }

    @Override
    public boolean allowsUndo() {
        return false;
    }

    /** Only if there is something to lose. */
    @Override
    public boolean asksBeforeRestart(Mastermind position) {
        return position.moves() > 0 && !position.isOver();
    }

    @Override
    public Phrase restartConsequence(Game<Mastermind, Code> game) {
        return Phrase.of(game.purpose().counts() ? "mastermind.give-up" : "mastermind.give-up.practice");
    }

    @Override
    public GameCodec<Mastermind, Code> codec() {
        return new MastermindCodec();
    }

    @Override
    public Optional<String> analysisOf(History<Mastermind, Code> game) {
        return Optional.of(ClueSheetText.write(game.position()));
    }

    /** The pegs, the colours and the guesses: {@code 4-6-10}. */
    @Override
    public String setupName(Mastermind position) {
        return nameOf(position.rules());
    }

    private static String nameOf(Rules rules) {
        return rules.pegs() + "-" + rules.colours() + "-" + rules.guesses() + (rules.repeats() ? "" : NO_REPEATS);
    }

    @Override
    public Phrase setupTitle(String setupName) {
        Preset preset = Preset.matching(rules -> nameOf(rules).equals(setupName));
        return preset == Preset.CUSTOM ? setupLabel(setupName) : Tokens.phrase("mastermind.preset", preset);
    }

    @Override
    public Phrase setupLabel(String setupName) {
        Matcher parts = Pattern.compile("(\\d)-(\\d\\d?)-(\\d\\d?)(" + NO_REPEATS + ")?")
                .matcher(setupName);
        if (!parts.matches()) {
            return Messages.verbatim(setupName);
        }
        Phrase label =
                Phrase.of("mastermind.setup", Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        int guesses = Integer.parseInt(parts.group(3));
        label = guesses == Rules.CLASSIC.guesses() ? label : Phrase.of("mastermind.setup.limit", label, guesses);
        return parts.group(4) == null ? label : Phrase.of("mastermind.setup.no-repeats", label);
    }

    @Override
    public Status statusIfGivenUp() {
        return Status.LOST;
    }

    @Override
    public Map<String, Long> measures(Mastermind position) {
        return Map.of();
    }

    @Override
    public Map<String, Long> statistics(Totals totals) {
        Map<String, Long> fields = new LinkedHashMap<>();
        fields.put("won", totals.won());
        fields.put("lost", totals.lost());
        return fields;
    }

    @Override
    public Phrase statisticsInWords(Totals totals) {
        return Phrase.of("stats.mastermind", totals.won(), totals.lost());
    }

    @Override
    public Consumer<Event<Mastermind, Code>> consoleLines(Console console) {
        return new MastermindLines(console);
    }

    /** The guesses that broke the code, or 0. */
    @Override
    public long score(Mastermind position) {
        return position.isWon() ? position.moves() : 0;
    }

    @Override
    public Phrase scoreInWords(long score) {
        return Phrase.of("mastermind.score", score);
    }

    /** A star for the code, two at par, and three under it. */
    @Override
    public Optional<Medal> medal(long score, Map<String, Long> measures) {
        int stars = score == 0 ? 0 : score > PAR ? 1 : score == PAR ? 2 : 3;
        return Optional.of(
                new Medal(Phrase.of("mastermind.against-par", stars), stars, Phrase.of("mastermind.par", PAR)));
    }

    /** The feedback alone, which names no colour and no hole. */
    @Override
    public List<Phrase> shareLines(Mastermind position) {
        int pegs = position.rules().pegs();
        return position.clues().stream()
                .map(Clue::feedback)
                .map(got -> Messages.verbatim("🟩".repeat(got.black())
                        + "🟨".repeat(got.white())
                        + "⬜".repeat(pegs - got.black() - got.white())))
                .toList();
    }
}
