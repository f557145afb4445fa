package tilepeg.app.cli.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.json.Json;
import tilepeg.app.session.training.Habit;
import tilepeg.app.text.Chance;
import tilepeg.app.training.Homework;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** {@code tilepeg habits}. */
@Command(name = "habits")
public final class HabitsCommand extends ReportCommand {
    @Override
    public void run() {
        wiring().withLibrary(library -> {
            Map<String, Object> json = Json.object();
            List<Phrase> lines = new ArrayList<>();
            for (GameDefinition<?, ?> game : wiring().games()) {
                report(library, game, json, lines);
            }
            answer(() -> json, () -> lines);
        });
    }

    private <P extends Position<P, M>, M> void report(
            Library library, GameDefinition<P, M> game, Map<String, Object> json, List<Phrase> lines) {
        Homework<P, M> homework = new Homework<>(library, Runnable::run, game, game.newReviewer());
        homework.reviewer().trainer().ifPresent(trainer -> {
            catchUp(homework);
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
                    trainer.title(habit.theme()),
                    habit.moments(),
                    Chance.of(habit.share()),
                    trainer.lesson(habit.theme()))));
        });
    }

    private void catchUp(Homework<?, ?> homework) {
        List<DrillBook.Unreviewed> games = homework.toDo();
        try (Ticker ticker = new Ticker(environment(), "progress.reviewing")) {
            for (int index = 0; index < games.size(); index++) {
                int done = index;
                homework.review(games.get(index), share -> ticker.accept((done + share) / games.size()));
            }
        }
    }
}
