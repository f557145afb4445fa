package tilepeg.app.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tilepeg.app.play.Play;
import tilepeg.app.play.Reviewer;
import tilepeg.app.play.Seeds;
import tilepeg.app.play.Sitting;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Entry;
import tilepeg.app.storage.Game;
import tilepeg.app.storage.GameFile;
import tilepeg.app.storage.Library;
import tilepeg.app.storage.Spelling;
import tilepeg.coach.review.Review;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Position;

/** {@code tilepeg review}. */
@Command(name = "review", description = "Grade each move of a game, and tell skill from luck.")
final class ReviewCommand extends ReportCommand {
    /** Enough that the sums of a review can be checked from its JSON. */
    private static final int PLACES = 6;

    @Parameters(
            arity = "0..1",
            paramLabel = "ID|FILE",
            description = "A number from 'games', or a game file (default: the game last played).")
    private @Nullable String which;

    @Override
    public void run() {
        try (Library library = wiring().library()) {
            OptionalLong id = OptionalLong.empty();
            Game<?, ?> game;
            if (which == null || which.matches("\\d{1,18}")) {
                Entry entry = library.catalogue().find(which == null ? id : OptionalLong.of(Long.parseLong(which)));
                id = OptionalLong.of(entry.id());
                game = Wiring.load(library, entry);
            } else {
                game = GameFile.read(Path.of(which), Sitting.KINDS);
            }
            if (game.history().cursor() == 0) {
                throw new BadInputException("that game has no move to review");
            }
            for (Play<?, ?> play :
                    Wiring.sitting(library, line -> {}, Seeds.random()).plays()) {
                reviewIfItsOwn(play, game, id);
            }
        }
    }

    private <P extends Position<P, M>, M> void reviewIfItsOwn(Play<P, M> play, Game<?, ?> game, OptionalLong id) {
        game.as(play.kind()).ifPresent(own -> {
            Reviewer<P, M> reviewer = play.reviewer();
            Review<M> review;
            try (Ticker ticker = new Ticker(environment(), "reviewing")) {
                review = reviewer.review(own.history(), ticker);
            }
            id.ifPresent(stored -> play.keepAccuracy(stored, review));
            answer(json(play.kind().name(), reviewer, review), lines(reviewer, review));
        });
    }

    private static <M> JsonObject json(String game, Reviewer<?, M> reviewer, Review<M> review) {
        JsonArray moves = new JsonArray();
        for (Verdict<M> verdict : review.verdicts()) {
            JsonObject move = new JsonObject();
            move.addProperty("n", verdict.number());
            move.addProperty("played", reviewer.name(verdict.played()));
            move.addProperty("best", reviewer.name(verdict.best()));
            move.addProperty("loss", rounded(verdict.loss(), PLACES));
            move.addProperty("grade", Spelling.of(verdict.grade()));
            move.addProperty("luck", rounded(verdict.luck(), PLACES));
            move.addProperty("before", Math.round(verdict.before()));
            move.addProperty("after", Math.round(verdict.after()));
            move.addProperty("reason", verdict.reason());
            moves.add(move);
        }
        JsonArray highlights = new JsonArray();
        review.highlightsAsPlayed().forEach(verdict -> highlights.add(verdict.number()));
        JsonObject json = new JsonObject();
        json.addProperty("game", game);
        json.addProperty("accuracy", rounded(review.accuracy(), 1));
        json.addProperty("luck", rounded(review.luck(), PLACES));
        json.add("moves", moves);
        json.add("highlights", highlights);
        json.addProperty("rough", review.rough());
        return json;
    }

    private static <M> List<String> lines(Reviewer<?, M> reviewer, Review<M> review) {
        List<String> lines = new ArrayList<>();
        lines.add("Accuracy " + Words.decimal(review.accuracy(), 1) + ", " + joined(reviewer.summary(review))
                + (review.rough() ? " (a rough guide)" : ""));
        for (Verdict<M> verdict : review.highlightsAsPlayed()) {
            lines.add(verdict.number() + ". " + reviewer.name(verdict.played()) + ", " + Spelling.of(verdict.grade())
                    + ": " + joined(reviewer.facts(verdict)));
            lines.add("   " + verdict.reason());
        }
        return lines;
    }

    private static String joined(List<Reviewer.Fact> facts) {
        return facts.stream().map(Reviewer.Fact::toString).collect(Collectors.joining(", "));
    }
}
