package tilepeg.app.games.twenty48.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilepeg.app.review.Graph;
import tilepeg.app.review.Profile;
import tilepeg.app.review.ReviewFigures;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.review.Stretch;
import tilepeg.app.text.Chance;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Times;
import tilepeg.app.text.Tokens;
import tilepeg.coach.review.Review;
import tilepeg.coach.twenty48.flaws.Theme;
import tilepeg.coach.twenty48.flaws.Weakness;
import tilepeg.coach.twenty48.review.Crisis;
import tilepeg.coach.twenty48.review.Mistakes;
import tilepeg.coach.twenty48.review.Moment;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.coach.twenty48.search.SeenMove;
import tilepeg.coach.twenty48.skills.Skill;
import tilepeg.coach.twenty48.skills.Style;
import tilepeg.coach.twenty48.teacher.Correction;
import tilepeg.coach.twenty48.teacher.Explanation;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

/**
 * The review of a game of 2048.
 *
 * @param shown the moments of the stretch that it is about
 */
public record Twenty48Report(Story story, long startScore, MoveTimes times, Stretch stretch, List<Moment> shown)
        implements ReviewReport<Direction> {
    /** The theme of a sure line that the player missed. */
    public static final String SURE_LINE = "sure-line";

    public static Twenty48Report of(Story story, History<Twenty48, Direction> game) {
        return new Twenty48Report(
                story,
                game.start().score(),
                new MoveTimes(game.stampsFrom(0)),
                new Stretch(OVERVIEW, game.cursor() + 1),
                story.moments());
    }

    /** Slow. */
    public Twenty48Report within(Stretch part) {
        return new Twenty48Report(
                story,
                startScore,
                times,
                part,
                story.momentsWithin(Math.max(1, part.first()), Math.min(length(), part.last())));
    }

    @Override
    public Review<MoveVerdict> review() {
        return story.grades();
    }

    @Override
    public boolean isOutline() {
        return story.isOutline();
    }

    @Override
    public Phrase headline() {
        return exact().map(ExactPhrases::headline)
                .or(() -> style().map(StylePhrases::headline))
                .orElseGet(new StoryPhrases(story)::headline);
    }

    @Override
    public Phrase summary() {
        return withHurry(exact().map(ExactPhrases::summary)
                .or(() -> style().map(StylePhrases::summary))
                .orElseGet(new StoryPhrases(story)::summary));
    }

    @Override
    public Phrase summaryInFull() {
        if (story.isExact()) {
            return Phrase.of("2048.style.told", headline(), summary());
        }
        return style().map(style -> withHurry(withTheStory(style.inFull()))).orElseGet(this::summary);
    }

    @Override
    public Optional<Profile> profile() {
        return style().map(StylePhrases::profile);
    }

    @Override
    public Optional<SkillRecord> skillRecord() {
        Board last = verdict(length()).step().after();
        return style().map(known -> new SkillRecord(
                Tokens.of(story.level()),
                last.largestTile() >= last.size().usualGoal(),
                home(),
                story.style().counts().stream().map(SkillPhrases::stored).toList()));
    }

    @Override
    public List<Fact> figures() {
        // A few moves show no level.
        return Stream.concat(
                        style().map(known -> Twenty48Figures.level(story)).stream(),
                        isOutline()
                                ? Stream.of(Fact.of("fact.luck", Phrase.of("fact.unknown")))
                                : Twenty48Figures.luck(story).stream())
                .toList();
    }

    @Override
    public List<Integer> moments() {
        return shown.stream().map(Moment::number).toList();
    }

    @Override
    public List<Slip> slips() {
        return shown.stream()
                .filter(Moment::standsAlone)
                .map(moment -> new Slip(
                        moment.number(),
                        Tokens.dashed(moment.flaw().theme()),
                        moment.gap(),
                        Mistakes.isAnswerable(verdict(moment.number()))))
                .toList();
    }

    @Override
    public List<Slip> missedChances() {
        return Mistakes.missedLines(review().verdicts()).stream()
                .filter(number -> story.momentAt(number).isEmpty())
                .map(number -> new Slip(number, SURE_LINE, 0, true))
                .toList();
    }

    @Override
    public List<Integer> stops() {
        return Stream.of(
                        style().map(known -> OVERVIEW).stream(),
                        story.style().examples().keySet().stream(),
                        moments().stream(),
                        turn().map(Crisis::start).stream(),
                        Stream.of(pages()))
                .flatMap(numbers -> numbers)
                .filter(stretch::contains)
                .distinct()
                .sorted()
                .toList();
    }

    @Override
    public int opensAt() {
        return style().filter(known -> !story.isExact())
                .map(known -> OVERVIEW)
                .or(() -> turn().map(Crisis::start))
                .or(() -> story.worst().map(Moment::number))
                .orElse(pages());
    }

    @Override
    public int pages() {
        return length() + 1;
    }

    @Override
    public ReviewPage page(int number) {
        if (number > length()) {
            return end();
        }
        if (number == OVERVIEW) {
            return style().orElseThrow().page();
        }
        return correctionAt(number)
                .map(correction -> page(number, correction))
                .or(() -> turnAt(number).map(this::page))
                .orElseGet(() -> page(verdict(number)));
    }

    @Override
    public Optional<Graph> graph() {
        if (story.isExact() || !story.isMeasured()) {
            return exact().map(ExactPhrases::graph);
        }
        List<Double> chances = new ArrayList<>();
        story.dangers().forEach(danger -> chances.add(danger.orElse(0)));
        chances.add(story.crisis().isPresent() ? 1 : chances.get(length() - 1));
        return Optional.of(new Graph(
                Phrase.of("2048.graph", SkillPhrases.name(story.level())),
                chances,
                Chance::of,
                true,
                turn().stream().mapToInt(Crisis::start).findAny()));
    }

    @Override
    public ReviewFigures<Direction> figuresInFull() {
        return Twenty48Figures.of(this);
    }

    public MoveVerdict verdict(int number) {
        return review().verdicts().get(number - 1);
    }

    /** The crisis that starts at a move, if it does. */
    public Optional<Crisis> turnAt(int number) {
        return turn().filter(crisis -> crisis.start() == number);
    }

    /** The teacher's move beside one that is a moment, or an example of the skill to work on. */
    public Optional<Correction> correctionAt(int number) {
        return Optional.ofNullable(story.style().examples().get(number))
                .or(() -> momentAt(number).map(Moment::correction));
    }

    public Optional<Moment> momentAt(int number) {
        return shown.stream().filter(moment -> moment.number() == number).findFirst();
    }

    private Optional<ExactPhrases> exact() {
        return Optional.of(new ExactPhrases(review().verdicts(), startScore)).filter(unused -> story.isExact());
    }

    private Phrase withHurry(Phrase text) {
        return times.hurry(story).map(hurry -> text.then(hurry.inWords())).orElse(text);
    }

    /** The picture of the plan that was followed longest. */
    private String home() {
        if (story.style().kind() == Style.Kind.AIMLESS || story.style().kind() == Style.Kind.HOMELESS) {
            return "";
        }
        Map<Integer, Long> moves = review().verdicts().stream()
                .collect(Collectors.groupingBy(
                        verdict -> verdict.ranking().plan().symmetry(), TreeMap::new, Collectors.counting()));
        return Collections.max(moves.entrySet(), Map.Entry.comparingByValue())
                .getKey()
                .toString();
    }

    private Optional<StylePhrases> style() {
        return Optional.of(new StylePhrases(story))
                .filter(unused -> story.style().kind() != Style.Kind.UNKNOWN);
    }

    private Optional<Crisis> turn() {
        return story.turn().filter(crisis -> !new StylePhrases(story).isAimless());
    }

    /** Adds how the game went, where the summary has told how it was played instead. */
    private Phrase withTheStory(Phrase text) {
        return style().filter(style -> !style.isAimless() && !story.isExact() && !isOutline())
                .map(style -> text.then(new StoryPhrases(story).summary()))
                .orElse(text);
    }

    private ReviewPage page(int number, Correction correction) {
        Theme theme = correction.flaw().theme();
        Optional<Skill> shown =
                story.style().focus().filter(skill -> story.style().examples().containsKey(number));
        Phrase cost = verdict(number).exactCost().isPresent()
                ? standing(number)
                : momentAt(number)
                        .map(moment -> Phrase.of(
                                "2048.page.raised",
                                CoachPhrases.chance(moment.betterDanger()),
                                CoachPhrases.chance(moment.danger())))
                        .orElseGet(() -> SkillPhrases.name(shown.orElseThrow()));
        return new ReviewPage(
                name(number),
                shown.equals(Optional.of(Skill.DIRECTION))
                        ? Phrase.of("2048.page.fourth-key", correction.played().phrase())
                        : CoachPhrases.title(theme),
                ReviewPage.Tone.BAD,
                cost,
                TeacherPhrases.of(correction),
                Optional.of(
                        shown.map(skill -> Tokens.phrase("2048.advice", skill)).orElse(CoachPhrases.lesson(theme))));
    }

    private ReviewPage page(Crisis crisis) {
        int start = crisis.start();
        Weakness weakness = Weakness.of(verdict(start).step().before());
        boolean byTile = crisis.cause() == Crisis.Cause.TILE;
        Phrase why = byTile
                ? Phrase.of(
                        "2048.turn.tile", verdict(start - 1).step().newTile().value(), chance(start - 1), chance(start))
                : Phrase.of(crisis.cause() == Crisis.Cause.TILES ? "2048.turn.tiles" : "2048.turn.drift");
        Phrase text = byTile
                ? why
                : why.then(Tokens.phrase(
                        "2048.weakness", weakness.kind(), weakness.figures().toArray()));
        return new ReviewPage(
                name(start),
                Tokens.phrase("2048.cause", crisis.cause()),
                ReviewPage.Tone.PLAIN,
                standing(start),
                crisis.later()
                        .map(slip -> Phrase.of("2048.turn.later", text, StoryPhrases.deed(slip)))
                        .orElse(text),
                Optional.of(CoachPhrases.lesson(byTile ? Theme.SPACE : weakness.theme())));
    }

    private ReviewPage page(MoveVerdict verdict) {
        boolean sound = verdict.isAsTaught();
        boolean isCalm = story.dangers().get(verdict.number() - 1).orElse(0) < Story.CALM;
        return new ReviewPage(
                name(verdict.number()),
                sound
                        ? Phrase.of("2048.page.sound")
                        : Phrase.of(
                                "2048.page.other-way", verdict.ranking().move().phrase()),
                sound && isCalm ? ReviewPage.Tone.GOOD : ReviewPage.Tone.PLAIN,
                standing(verdict.number()),
                sound
                        ? TeacherPhrases.why(Explanation.of(verdict.ranking(), verdict.played()))
                        : TeacherPhrases.of(Correction.of(verdict.ranking(), verdict.played())),
                Optional.empty());
    }

    private ReviewPage end() {
        SeenMove last = verdict(length()).step();
        boolean lost = !last.after().hasMove();
        return new ReviewPage(
                Phrase.of("2048.page.end"),
                Phrase.of(lost ? "2048.page.dead" : "2048.page.open"),
                ReviewPage.Tone.PLAIN,
                Phrase.of("2048.page.largest", last.after().largestTile()),
                withTheStory(
                        lost
                                ? Phrase.of(
                                        "2048.page.dead.how",
                                        last.newTile().value(),
                                        last.move().phrase())
                                : Phrase.of("2048.page.open.how", last.after().emptyCells())),
                Optional.empty());
    }

    private Phrase standing(int number) {
        if (verdict(number).exactCost().isPresent()) {
            return ExactPhrases.costOf(verdict(number));
        }
        OptionalDouble danger = story.dangers().get(number - 1);
        if (danger.isEmpty()) {
            return Phrase.of(isOutline() ? "2048.page.measuring" : "2048.page.roomy");
        }
        return danger.getAsDouble() < Story.CALM
                ? Phrase.of("2048.page.calm")
                : Phrase.of("2048.page.about", chance(number));
    }

    private Phrase chance(int number) {
        return CoachPhrases.chance(story.dangers().get(number - 1).orElse(0));
    }

    private Phrase name(int number) {
        OptionalInt millis = times.of(number);
        return millis.isPresent()
                ? Phrase.of("2048.page.timed-move", number, Times.brief(millis.getAsInt()))
                : Phrase.of("2048.page.move", number);
    }
}
