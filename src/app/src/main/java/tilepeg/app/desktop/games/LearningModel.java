package tilepeg.app.desktop.games;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import tilepeg.app.desktop.work.LatestTask;
import tilepeg.app.desktop.work.LibraryAccess;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Coach;
import tilepeg.app.learn.Drill;
import tilepeg.app.learn.NextStep;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Rush;
import tilepeg.app.learn.Task;
import tilepeg.app.learn.course.Chapter;
import tilepeg.app.learn.course.ChapterResult;
import tilepeg.app.learn.rating.RatingHistory;
import tilepeg.app.library.AttemptBook;
import tilepeg.app.library.BackgroundReviewer;
import tilepeg.app.library.DrillBook;
import tilepeg.app.library.Library;
import tilepeg.app.review.Profile;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.threads.Daemons;
import tilepeg.engine.game.Position;

/** One game's stored reviews and rounds of exercises, as view models see them. */
public record LearningModel<P extends Position<P, M>, M>(LibraryAccess library, Coach<P, M, ?> coach) {
    private static final int ROUND = 10;
    private static final int PICTURED = 3;

    /**
     * What a player has done, and what is waiting for them.
     *
     * @param begun the round of the next step, if it was left unfinished
     * @param firstDue a few of the mistakes that are due
     * @param countsImports nothing if no game was imported
     */
    public record Standing(
            List<ChapterResult> chapters,
            NextStep next,
            Optional<Round> begun,
            RatingHistory rating,
            int bestRush,
            long due,
            List<Drill> firstDue,
            Optional<Boolean> countsImports) {}

    /** On the library's thread. */
    public Standing standing(Library opened) {
        return opened.attempt(() -> stored(opened)).orElseGet(this::untouched);
    }

    /** On the library's thread. */
    public NextStep nextStep(Library opened, Optional<Profile> profile) {
        return NextStep.of(
                attempts(opened).results(coach.course()),
                attempts(opened).lastUnfinished(),
                profile,
                drills(opened).dueCount());
    }

    /** On the library's thread: of some games, the one that was last played or learnt. */
    public static LearningModel<?, ?> latest(List<LearningModel<?, ?>> games, Library opened) {
        return Collections.max(
                games, Comparator.comparingLong(game -> game.attempts(opened).lastTouched()));
    }

    /** Fetches the same. */
    public static void latest(List<LearningModel<?, ?>> games, Consumer<GameDefinition<?, ?>> fetched) {
        games.get(0)
                .library
                .await(
                        opened -> opened.<LearningModel<?, ?>>attempt(() -> latest(games, opened))
                                .orElse(games.get(0)),
                        game -> fetched.accept(game.coach.definition()));
    }

    /** Fetches whether the player has neither made a move in the game nor finished an exercise, and was not asked this before. */
    public void meetsNewcomer(Consumer<Boolean> fetched) {
        library.askOr(opened -> attempts(opened).meetsNewcomer(), false, fetched);
    }

    /** Fetches how the player has lately played in a setup. */
    public void profile(String setup, Consumer<Optional<Profile>> fetched) {
        library.askOr(opened -> opened.profile(coach, setup), Optional.empty(), fetched);
    }

    public void rating(Consumer<RatingHistory> fetched) {
        library.askOr(opened -> attempts(opened).rating(), RatingHistory.NONE, fetched);
    }

    public void stars(Chapter chapter, Consumer<Integer> fetched) {
        library.await(
                opened -> opened.attempt(() -> attempts(opened)
                                .results(coach.course())
                                .get(chapter.number() - 1)
                                .stars())
                        .orElse(0),
                fetched);
    }

    /** Stores the score of a rush, and fetches the best before it. */
    public void noteRush(int solved, Consumer<Integer> fetched) {
        library.await(opened -> attempts(opened).noteRush(solved), fetched);
    }

    /** Fetches the task of a day's puzzle, and how the first go at it ended. */
    public void puzzleOf(LocalDate date, BiConsumer<Task, Optional<Attempt.Result>> fetched) {
        library.askOr(
                opened -> Map.entry(
                        Task.daily(date, home(opened)), attempts(opened).resultOf(date)),
                Map.entry(Task.daily(date, ""), Optional.<Attempt.Result>empty()),
                day -> fetched.accept(day.getKey(), day.getValue()));
    }

    public void countImports(boolean count) {
        library.tell(opened -> drills(opened).countImports(count));
    }

    /** The round from a source that was left unfinished, or else a new one. */
    public void round(Round.Source source, Consumer<Round> fetched) {
        library.await(
                opened -> attempts(opened).unfinished(source).orElseGet(() -> Round.of(source, tasks(opened, source))),
                fetched);
    }

    /** A round of a review's moments, from where it was left if it was begun before. */
    public void roundOf(List<Drill> moments, long seed, Consumer<Round> fetched) {
        List<Task> tasks = moments.stream()
                .map(drill -> Task.of(Task.Kind.MOMENT, drill, seed))
                .toList();
        library.await(
                opened -> attempts(opened)
                        .unfinished(Round.Source.REVIEW)
                        .filter(round -> tasks.containsAll(round.waiting()))
                        .orElse(Round.of(Round.Source.REVIEW, tasks)),
                fetched);
    }

    public void keep(Round round) {
        library.tell(opened -> attempts(opened).keep(round));
    }

    /** Stores the attempt at a round's first task. */
    public void finish(Round round, Attempt.Result result, OptionalInt rating) {
        library.tell(opened -> attempts(opened).finish(round, result, rating));
    }

    /** Asks no more for a mistake of which no exercise could be made. */
    public void setAside(Task task) {
        library.tell(opened -> drills(opened).setAside(task.position()));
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

    private Standing stored(Library opened) {
        AttemptBook attempts = attempts(opened);
        List<ChapterResult> chapters = attempts.results(coach.course());
        long due = drills(opened).dueCount();
        NextStep next = NextStep.of(chapters, attempts.lastUnfinished(), opened.usualProfile(coach), due);
        return new Standing(
                chapters,
                next,
                attempts.unfinished(next.source()),
                attempts.rating(),
                attempts.bestRush(),
                due,
                drills(opened).due(PICTURED),
                drills(opened).countsImports());
    }

    /** For a library that is out of reach. */
    private Standing untouched() {
        List<ChapterResult> chapters = coach.course().chapters().stream()
                .map(chapter -> ChapterResult.of(chapter, Map.of()))
                .toList();
        return new Standing(
                chapters,
                NextStep.of(chapters, Optional.empty(), Optional.empty(), 0),
                Optional.empty(),
                RatingHistory.NONE,
                0,
                0,
                List.of(),
                Optional.empty());
    }

    private List<Task> tasks(Library opened, Round.Source source) {
        return switch (source.kind()) {
            case CHAPTER ->
                coach.course().chapter(source.topic()).stream()
                        .flatMap(chapter ->
                                chapter.steps().stream().map(step -> Task.lesson(chapter, step.id(), seed())))
                        .toList();
            case PUZZLES ->
                List.of(Task.puzzle(
                        Task.Kind.PUZZLE,
                        opened.attempt(attempts(opened)::rating)
                                .orElse(RatingHistory.NONE)
                                .now()
                                .rounded(),
                        home(opened),
                        seed()));
            case RUSH -> Rush.tasks(home(opened), seed());
            case DAILY -> List.of(Task.daily(LocalDate.parse(source.topic()), home(opened)));
            case DUE, REVIEW ->
                opened.attempt(() -> drills(opened).due(ROUND)).orElse(List.of()).stream()
                        .map(drill -> Task.of(Task.Kind.MISTAKE, drill, seed()))
                        .toList();
        };
    }

    /** Puzzles have the usual setup. */
    private String home(Library opened) {
        String setup = coach.definition().setupName(coach.definition().usualStart(0));
        return SkillRecord.usualHome(opened.attempt(() -> drills(opened).skillRecords(setup, DrillBook.PROFILE_GAMES))
                .orElse(List.of()));
    }

    private long seed() {
        return library.sessions().nextSpareSeed();
    }

    private DrillBook drills(Library opened) {
        return opened.drills(coach.definition());
    }

    private AttemptBook attempts(Library opened) {
        return opened.attempts(coach.definition());
    }
}
