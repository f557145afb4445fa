package tilepeg.app.daily;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Medal;
import tilepeg.app.text.Words;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** A result as a few lines for a chat, which give nothing of the deal away. */
public final class Shares {
    private Shares() {}

    /** The score and the medal are those that count, which may be from before the game's end. */
    public static <P extends Position<P, M>, M> String ofDay(
            GameDefinition<P, M> definition,
            LocalDate date,
            History<P, M> game,
            long score,
            Optional<Medal> medal,
            boolean assisted) {
        Phrase points = definition.scoreInWords(score);
        String result = Words.of(assisted ? Phrase.of("today.with-help", points) : points) + " "
                + "⭐".repeat(medal.map(Medal::stars).orElse(0));
        return Stream.of(
                        Stream.of(Words.of("today.share.title", definition.title(), date), result.strip()),
                        definition.shareLines(game.position()).stream().map(Words::of),
                        Stream.of(Challenge.of(definition, game).code()))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    /** The answer to a challenge. */
    public static <P extends Position<P, M>, M> String ofChallenge(GameDefinition<P, M> definition, Game<P, M> game) {
        Phrase score = definition.scoreInWords(definition.score(game.position()));
        return Words.of(
                "lines",
                Phrase.of(
                        "challenge.share",
                        definition.title(),
                        game.assisted() ? Phrase.of("today.with-help", score) : score),
                Challenge.of(definition, game.history()).code());
    }
}
