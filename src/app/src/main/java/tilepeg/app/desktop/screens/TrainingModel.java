package tilepeg.app.desktop.screens;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.library.DrillBook;
import tilepeg.app.session.Game;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.session.definition.Reviewer;
import tilepeg.app.session.review.ReviewReport;
import tilepeg.app.session.training.Drill;
import tilepeg.app.session.training.Habit;
import tilepeg.app.session.training.Trainer;
import tilepeg.app.threads.Daemons;
import tilepeg.app.training.Homework;
import tilepeg.engine.game.Position;

/**
 * One game's stored reviews and drills, as view models see them.
 *
 * @param <P> a position
 * @param <M> a move
 */
public record TrainingModel<P extends Position<P, M>, M>(
        LibraryAccess library, GameDefinition<P, M> definition, Reviewer<P, M> reviewer) {
    private static final int ROUND = 10;

    /** A round on one theme is filled up to so many with new positions. */
    private static final int THEME_ROUND = 5;

    /** How a game's training stands. */
    public record Standing(long due, List<Habit> habits) {
        public static final Standing NONE = new Standing(0, List.of());
    }

    /**
     * One place in a round.
     *
     * @param maker slow, and may find none
     * @param lesson shown before the answer
     * @param answered hears whether it was solved, if the drill has a schedule
     */
    public record Task(Supplier<Optional<Drill>> maker, boolean lesson, Optional<Consumer<Boolean>> answered) {
        /** A drill as it is, with nothing kept of the answer. */
        public static Task once(Drill drill) {
            return new Task(() -> Optional.of(drill), false, Optional.empty());
        }
    }

    public Trainer<P, M> trainer() {
        return reviewer.trainer().orElseThrow();
    }

    public void standing(Consumer<Standing> fetched) {
        library.askOr(
                opened -> new Standing(
                        opened.drills(definition).dueCount(),
                        opened.drills(definition).habits()),
                Standing.NONE,
                fetched);
    }

    /** A game's moments as they were, with nothing kept of the answers. */
    public List<Task> moments(Game<P, M> game, ReviewReport<M> report) {
        return trainer().drillsOf(game, report).stream().map(Task::once).toList();
    }

    /** The drills that are due or, if none is, a new one on each theme. */
    public void round(Consumer<List<Task>> fetched) {
        fetch(
                book -> book.due(ROUND),
                stored -> fetched.accept(
                        stored.isEmpty()
                                ? trainer().starterThemes().stream()
                                        .map(this::starter)
                                        .toList()
                                : tasks(stored, false)));
    }

    public void round(String theme, Consumer<List<Task>> fetched) {
        fetch(book -> book.withTheme(theme, ROUND), stored -> {
            int more = trainer().starterThemes().contains(theme) ? Math.max(0, THEME_ROUND - stored.size()) : 0;
            fetched.accept(Stream.concat(
                            tasks(stored, true).stream(),
                            Stream.generate(() -> starter(theme)).limit(more))
                    .toList());
        });
    }

    /** Reviews the newest game that needs it, and says whether there was one. */
    public void reviewOne(LatestTask worker, Consumer<Boolean> done) {
        worker.run(
                () -> {
                    Homework<P, M> homework = library.homework(definition, reviewer);
                    Optional<DrillBook.Unreviewed> next =
                            homework.toDo().stream().findFirst();
                    next.ifPresent(game -> Daemons.atLowestPriority(() -> homework.review(game, share -> {})));
                    return next.isPresent();
                },
                done,
                unreachable -> done.accept(false));
    }

    private void fetch(Function<DrillBook, List<DrillBook.Stored>> query, Consumer<List<DrillBook.Stored>> fetched) {
        library.await(
                opened -> opened.attempt(() -> query.apply(opened.drills(definition)))
                        .orElse(List.of()),
                fetched);
    }

    private List<Task> tasks(List<DrillBook.Stored> drills, boolean lesson) {
        return drills.stream()
                .map(stored -> {
                    Drill drill = stored.drill();
                    long seed = library.nextSeed();
                    return new Task(
                            () -> Optional.of(new Drill(
                                    drill.move(),
                                    drill.theme(),
                                    trainer().varied(drill.position(), seed),
                                    drill.cost())),
                            lesson,
                            Optional.of(solved -> library.tell(
                                    opened -> opened.drills(definition).answer(stored, solved))));
                })
                .toList();
    }

    private Task starter(String theme) {
        long seed = library.nextSeed();
        return new Task(() -> trainer().starter(theme, seed), true, Optional.empty());
    }
}
