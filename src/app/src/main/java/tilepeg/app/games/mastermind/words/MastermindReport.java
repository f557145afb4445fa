package tilepeg.app.games.mastermind.words;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilepeg.app.json.Json;
import tilepeg.app.review.Graph;
import tilepeg.app.review.Profile;
import tilepeg.app.review.ReviewFigures;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.review.SkillRecord;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Tokens;
import tilepeg.coach.mastermind.deduction.Contradiction;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.coach.mastermind.review.GuessVerdict;
import tilepeg.coach.mastermind.review.Lapse;
import tilepeg.coach.review.Review;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Rules;

/** The review of a game of Mastermind. */
public record MastermindReport(Review<GuessVerdict> review, Rules rules) implements ReviewReport<Code> {
    /** Luck of fewer guesses than this over a game is not worth a word. */
    private static final double NOTABLE_LUCK = 0.5;

    @Override
    public Phrase headline() {
        return worst().map(slip -> Phrase.of("mastermind.review.costliest", slip.number()))
                .orElse(Phrase.of(moments().isEmpty() ? "mastermind.review.sound" : "mastermind.review.last"));
    }

    @Override
    public Phrase summary() {
        GuessVerdict last = verdict(length());
        double luck = review.luck();
        Phrase result = last.won()
                ? Phrase.of("mastermind.story.won", length(), Math.abs(luck) < NOTABLE_LUCK ? 0 : Math.signum(luck))
                : Phrase.of(
                        length() < rules.guesses() ? "mastermind.story.open" : "mastermind.story.lost",
                        length(),
                        last.codesAfter());
        return result.then(worst().map(slip -> Tokens.phrase(
                        "mastermind.story",
                        Lapse.of(slip),
                        slip.number(),
                        guesses(slip.loss()),
                        slip.contradiction().map(Contradiction::row).orElse(0) + 1))
                .orElse(Phrase.of(verdictWithoutSlip())));
    }

    @Override
    public Optional<Profile> profile() {
        return skillRecord().map(List::of).map(GuessSkillPhrases::profile);
    }

    @Override
    public Optional<SkillRecord> skillRecord() {
        return Optional.of(GuessSkillPhrases.record(review.verdicts()));
    }

    @Override
    public List<Fact> figures() {
        return List.of(
                Fact.of("fact.loss", guesses(review.loss())),
                Fact.of(
                        "fact.luck",
                        Phrase.of(
                                "mastermind.in-guesses",
                                Decimal.of(review.luck(), 1).withSign())));
    }

    @Override
    public List<Integer> moments() {
        return review.verdicts().stream()
                .filter(verdict -> verdict.isSlip() || threwAwayTheLastGuess(verdict))
                .map(GuessVerdict::number)
                .toList();
    }

    @Override
    public List<Slip> slips() {
        return review.verdicts().stream()
                .filter(GuessVerdict::isSlip)
                .map(slip -> new Slip(
                        slip.number(), Tokens.dashed(Lapse.of(slip)), slip.loss(), Lapse.of(slip) != Lapse.WEAK_SPLIT))
                .toList();
    }

    @Override
    public List<Integer> stops() {
        return IntStream.rangeClosed(1, length()).boxed().toList();
    }

    @Override
    public int opensAt() {
        return worst().map(GuessVerdict::number).orElse(moments().isEmpty() ? 1 : length());
    }

    @Override
    public ReviewPage page(int number) {
        GuessVerdict verdict = verdict(number);
        Phrase name = Phrase.of("mastermind.page.guess", number);
        if (threwAwayTheLastGuess(verdict)) {
            return new ReviewPage(
                    name,
                    Tokens.phrase("mastermind.lapse", Lapse.IGNORED_A_CLUE),
                    ReviewPage.Tone.BAD,
                    Phrase.of("mastermind.page.last"),
                    StepPhrases.of(verdict.contradiction().orElseThrow())
                            .then(Phrase.of(
                                    "mastermind.page.last.why", verdict.before().remaining())),
                    Optional.of(Phrase.of("mastermind.lesson.last")));
        }
        if (verdict.isSlip()) {
            Lapse lapse = Lapse.of(verdict);
            // Where the better guess breaks a row too, that alone was not the fault.
            Phrase reason = lapse == Lapse.WEAK_SPLIT && verdict.contradiction().isPresent()
                    ? Phrase.of("mastermind.page.poor-probe").then(reason(verdict))
                    : reason(verdict);
            return new ReviewPage(
                    name,
                    Tokens.phrase("mastermind.lapse", lapse),
                    ReviewPage.Tone.BAD,
                    Phrase.of("mastermind.page.cost", guesses(verdict.loss())),
                    verdict.contradiction()
                            .map(how -> StepPhrases.of(how).then(reason))
                            .orElse(reason),
                    Optional.of(Tokens.phrase("mastermind.lesson", lapse)));
        }
        return new ReviewPage(
                name,
                Phrase.of(
                        verdict.won()
                                ? "mastermind.page.won"
                                : verdict.isPerfect()
                                        ? "mastermind.page.perfect"
                                        : verdict.split().canWin() ? "mastermind.page.sound" : "mastermind.page.probe"),
                ReviewPage.Tone.GOOD,
                verdict.won()
                        ? Phrase.of("mastermind.page.chance", verdict.before().remaining())
                        : Phrase.of("mastermind.page.left", verdict.codesAfter()),
                AdvicePhrases.withInquiries(
                        verdict.contradiction()
                                .map(how -> Phrase.of("mastermind.page.probed", how.row() + 1, reason(verdict)))
                                .orElse(reason(verdict)),
                        verdict.won() ? List.of() : verdict.inquiries()),
                Optional.empty());
    }

    /** The steps to a fact that a moment's guess went against. A single one is told on the page itself. */
    public List<Step> chain(int number) {
        return verdict(number)
                .contradiction()
                .map(Contradiction::chain)
                .filter(steps -> steps.size() > 1 && moments().contains(number))
                .orElse(List.of());
    }

    /** What to have played in place of a slip, unless that was the one code left. */
    public Optional<Phrase> better(int number) {
        return Optional.of(verdict(number))
                .filter(verdict -> verdict.isSlip() && verdict.before().remaining() > 1)
                .map(AdvicePhrases::better);
    }

    @Override
    public List<Phrase> workings(int number) {
        return Stream.concat(
                        StepPhrases.numberedSteps("report.step", chain(number)).stream(),
                        better(number).map(text -> Phrase.of("report.reason", text)).stream())
                .toList();
    }

    @Override
    public Optional<Graph> graph() {
        return Optional.empty();
    }

    @Override
    public ReviewFigures<Code> figuresInFull() {
        return new ReviewFigures<>(
                List.of(Fact.of("fact.guesses-lost", Decimal.of(review.loss(), 2)), luck(review.luck())),
                profile().orElseThrow().json(),
                number -> move(verdict(number)));
    }

    public GuessVerdict verdict(int number) {
        return review.verdicts().get(number - 1);
    }

    /** The grades take no account of the limit, at which even the best probe is a sure loss. */
    private boolean threwAwayTheLastGuess(GuessVerdict verdict) {
        return verdict.number() == rules.guesses()
                && verdict.contradiction().isPresent()
                && verdict.before().remaining() > 1;
    }

    private String verdictWithoutSlip() {
        if (!moments().isEmpty()) {
            return "mastermind.story.last";
        }
        if (length() == 1 && verdict(1).won()) {
            return "mastermind.story.at-once";
        }
        return review.verdicts().stream().allMatch(verdict -> verdict.isPerfect() || verdict.won())
                ? "mastermind.story.perfect"
                : "mastermind.story.no-slip";
    }

    private Optional<GuessVerdict> worst() {
        return review.highlights().stream().filter(GuessVerdict::isSlip).findFirst();
    }

    private static ReviewFigures.Move<Code> move(GuessVerdict verdict) {
        int before = verdict.before().remaining();
        return new ReviewFigures.Move<>(
                verdict,
                Phrase.of("verbatim", verdict.played()),
                reason(verdict),
                List.of(
                        Fact.of("fact.codes", Phrase.of("mastermind.narrowed", before, verdict.codesAfter())),
                        Fact.of("fact.best-move", verdict.best()),
                        Fact.of("fact.loss", Decimal.of(verdict.loss(), 2)),
                        luck(verdict.luck())),
                Json.object(
                        "before", before,
                        "after", verdict.codesAfter(),
                        "contradicts",
                                verdict.contradiction().map(Contradiction::rows).orElse(List.of()).stream()
                                        .map(row -> row + 1)
                                        .toList()));
    }

    private static Phrase reason(GuessVerdict verdict) {
        return Tokens.phrase(
                "mastermind.fortune",
                verdict.fortune(),
                MastermindPhrases.merit(verdict),
                verdict.split().codes());
    }

    private static Phrase guesses(double count) {
        return Math.abs(count - 1) < 0.005
                ? Phrase.of("mastermind.score", 1)
                : Phrase.of("mastermind.in-guesses", Decimal.of(count, 2));
    }

    private static Fact luck(double guesses) {
        return Fact.of("fact.luck", Decimal.of(guesses, 2).withSign());
    }
}
