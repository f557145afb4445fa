package tilepeg.app.cli.coach;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Command;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.library.Library;
import tilepeg.app.review.Profile;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;

/** {@code tilepeg progress}. */
@Command(name = "progress")
public final class ProgressCommand extends PlayerReportCommand {

    @Override
    void report(Library library, Coach<?, ?, ?> coach, Map<String, Object> json, List<Phrase> lines) {
        GameDefinition<?, ?> game = coach.definition();
        Optional<Profile> profile = library.usualProfile(coach);
        int rating = library.attempts(game).rating().now().rounded();
        List<ChapterResult> chapters = library.attempts(game).results(coach.course());
        Map<String, Object> fields = profile.map(Profile::json)
                .orElseGet(
                        () -> Json.object("level", Optional.empty(), "focus", Optional.empty(), "skills", List.of()));
        fields.put("rating", rating);
        fields.put("chapters", chapters.stream().map(ChapterResult::json).toList());
        json.put(game.name(), fields);
        profile.ifPresent(found -> {
            lines.add(found.level()
                    .map(level -> Phrase.of("progress.game", game.title(), level.name(), found.games()))
                    .orElse(Phrase.of("progress.game.plain", game.title(), found.games())));
            lines.addAll(found.lines());
            found.focus()
                    .ifPresent(focus ->
                            lines.add(Phrase.of("progress.focus", focus.line().name(), focus.advice())));
        });
        if (profile.isEmpty()) {
            lines.add(Phrase.of("progress.none", game.title()));
        }
        lines.add(Phrase.of(
                "progress.learnt",
                rating,
                chapters.stream().mapToInt(ChapterResult::stars).sum(),
                ChapterResult.MOST_STARS * chapters.size()));
    }
}
