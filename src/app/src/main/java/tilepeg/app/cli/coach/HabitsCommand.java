package tilepeg.app.cli.coach;

import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Habit;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Chance;
import tilepeg.engine.game.Phrase;

/** {@code tilepeg habits}. */
@Command(name = "habits")
public final class HabitsCommand extends PlayerReportCommand {

    @Override
    void report(Library library, Coach<?, ?, ?> coach, Map<String, Object> json, List<Phrase> lines) {
        GameDefinition<?, ?> game = coach.definition();
        List<Habit> habits = library.drills(game).habits();
        json.put(
                game.name(),
                habits.stream()
                        .map(habit -> Json.object(
                                "theme",
                                habit.theme(),
                                "moments",
                                habit.moments(),
                                "share",
                                Json.rounded(habit.share(), 4)))
                        .toList());
        lines.add(Phrase.of(habits.isEmpty() ? "habits.none" : "habits.game", game.title()));
        habits.forEach(habit -> lines.add(Phrase.of(
                "habits.habit",
                coach.title(habit.theme()),
                habit.moments(),
                Chance.of(habit.share()),
                coach.lesson(habit.theme()))));
    }
}
