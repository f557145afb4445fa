package tilepeg.app.desktop.games;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Drill;
import tilepeg.app.learn.Habit;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Task;
import tilepeg.app.library.BackgroundReviewer;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.review.Profile;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.Position;

/**
 * One game's stored reviews and rounds of exercises, as view models see them.
 */
public record LearningModel<P extends Position<P, M>, M>(LibraryAccess library, Coach<P, M, ?> coach) {
    private static final int ROUND = 10;

    /** A round on one theme is filled up to so many with new positions. */
    private static final int THEME_ROUND = 5;

    /** What is waiting for the player, and what they get wrong. */
    public record Standing(long due, List<Habit> habits, Optional<Round> unfinished) {
        public static final Standing NONE = new Standing(0, List.of(), Optional.empty());
    }

    public void standing(Consumer<Standing> fetched) {
        library.askOr(
                opened -> new Standing(
                        book(opened).dueCount(),
                        book(opened).habits(),
                        book(opened).lastUnfinished()),
                Standing.NONE,
                fetched);
    }

    /** Fetches how the player has lately played in a setup. */
    public void profile(String setup, Consumer<Optional<Profile>> fetched) {
        library.askOr(opened -> coach.profile(book(opened).skillRecords(setup)), Optional.empty(), fetched);
    }

    /** The round from a source that was left unfinished, or else a new one. */
    public void round(Round.Source source, Consumer<Round> fetched) {
        library.await(
                opened -> book(opened).unfinished(source).orElseGet(() -> Round.of(source, tasks(opened, source))),
                fetched);
    }

    /** A round of a review's moments, from where it was left if it was begun before. */
    public void roundOf(List<Drill> moments, long seed, Consumer<Round> fetched) {
        List<Task> tasks = moments.stream()
                .map(drill -> Task.of(Task.Kind.MOMENT, drill, seed))
                .toList();
        library.await(
                opened -> book(opened)
                        .unfinished(Round.Source.REVIEW)
                        .filter(round -> tasks.containsAll(round.waiting()))
                        .orElse(Round.of(Round.Source.REVIEW, tasks)),
                fetched);
    }

    public void keep(Round round) {
        library.tell(opened -> book(opened).keep(round));
    }

    /** Stores the attempt at a round's first task. */
    public void finish(Round round, Attempt.Result result) {
        library.tell(opened -> book(opened).finish(round, result));
    }

    /** Reviews the newest game that needs it, and says whether there was one. */
    public void reviewOne(LatestTask worker, Consumer<Boolean> done) {
        BackgroundReviewer<P, M> reviews = new BackgroundReviewer<>(
                library.sessions().library(), library.sessions().libraryThread(), coach);
        worker.run(
                () -> {
                    Optional<DrillBook.Unreviewed> next =
                            reviews.toDo().stream().findFirst();
                    next.ifPresent(game -> Daemons.atLowestPriority(() -> reviews.review(game, share -> {})));
                    return next.isPresent();
                },
                done,
                unreachable -> done.accept(false));
    }

    private List<Task> tasks(Library opened, Round.Source source) {
        String topic = source.topic();
        if (source.kind() == Round.Kind.PUZZLES) {
            return List.of(Task.puzzle(Integer.parseInt(topic), seed()));
        }
        boolean themed = source.kind() == Round.Kind.THEME;
        List<Task> own = opened
                .attempt(() -> themed
                        ? book(opened).withTheme(topic, ROUND)
                        : book(opened).due(ROUND))
                .orElse(List.of())
                .stream()
                .map(drill -> Task.of(Task.Kind.MISTAKE, drill, seed()))
                .toList();
        List<String> starters = coach.starterThemes();
        if (themed) {
            starters = Collections.nCopies(starters.contains(topic) ? Math.max(0, THEME_ROUND - own.size()) : 0, topic);
        }
        return themed || own.isEmpty()
                ? Stream.concat(own.stream(), starters.stream().map(theme -> Task.starter(theme, seed())))
                        .toList()
                : own;
    }

    private long seed() {
        return library.sessions().nextSpareSeed();
    }

    private DrillBook book(Library opened) {
        return opened.drills(coach.definition());
    }
}
