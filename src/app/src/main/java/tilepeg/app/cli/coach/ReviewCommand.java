package tilepeg.app.cli.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tilepeg.app.cli.wiring.ReportCommand;
import tilepeg.app.json.Json;
import tilepeg.app.learn.Coach;
import tilepeg.app.library.files.GameFile;
import tilepeg.app.library.records.Entry;
import tilepeg.app.review.ReviewFigures;
import tilepeg.app.review.ReviewPage;
import tilepeg.app.review.ReviewReport;
import tilepeg.app.session.definition.GameCodec;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.review.Verdict;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** {@code tilepeg review}. */
@Command(name = "review")
public final class ReviewCommand extends ReportCommand {
    /** Enough that the sums of a review can be checked from its JSON. */
    private static final int PLACES = 6;

    @Parameters(arity = "0..1", paramLabel = "ID|FILE", descriptionKey = "help.review.id")
    private @Nullable String which;

    @Option(names = "--level", paramLabel = "LEVEL", descriptionKey = "help.review.level")
    private @Nullable String level;

    @Override
    public void run() {
        wiring().withLibrary(library -> {
            if (which == null || gameNumber(which).isPresent()) {
                Entry entry = library.catalogue().find(which == null ? OptionalLong.empty() : gameNumber(which));
                GameFile<?, ?> file = wiring().load(library, entry);
                review(
                        file,
                        report -> library.catalogue()
                                .noteExaminedIfPossible(
                                        entry.id(),
                                        file.game(),
                                        OptionalDouble.of(report.review().accuracy())));
            } else {
                review(wiring().read(which), report -> {});
            }
        });
    }

    private <P extends Position<P, M>, M> void review(GameFile<P, M> file, Consumer<ReviewReport<?>> reviewed) {
        if (file.game().history().cursor() == 0) {
            throw new BadInputException("review.no-move");
        }
        Coach<P, M, ?> coach = wiring().coachOf(file.definition());
        History<P, M> game = file.game().history();
        Optional<String> given = Optional.ofNullable(level).map(word -> levelOf(coach, word));
        ReviewReport<M> report;
        try (Ticker ticker = new Ticker(environment(), "progress.reviewing")) {
            report = given.isPresent() ? coach.review(game, given.get(), ticker) : coach.review(game, ticker);
        }
        reviewed.accept(report);
        answer(() -> json(file.definition(), report), () -> lines(report));
    }

    private static String levelOf(Coach<?, ?, ?> coach, String word) {
        if (coach.levels().isEmpty()) {
            throw new BadInputException("review.no-levels", coach.definition().title());
        }
        return coach.levels().stream()
                .filter(word.strip()::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> new BadInputException("review.level", word, String.join(", ", coach.levels())));
    }

    private static <M> Map<String, Object> json(GameDefinition<?, M> definition, ReviewReport<M> report) {
        Map<String, Object> json = Json.object("game", definition.name());
        json.put("accuracy", Json.rounded(report.review().accuracy(), 1));
        json.put("luck", Json.rounded(report.review().luck(), PLACES));
        ReviewFigures<M> figuresInFull = report.figuresInFull();
        json.put(
                "moves",
                IntStream.rangeClosed(1, report.length())
                        .mapToObj(number ->
                                json(definition.codec(), figuresInFull.moves().apply(number))));
        json.put("highlights", report.review().highlightsAsPlayed().stream().map(Verdict::number));
        json.put("rough", report.review().rough());
        json.put("summary", Messages.ENGLISH.of(report.summaryInFull()));
        json.putAll(figuresInFull.fields());
        return json;
    }

    private static <M> Map<String, Object> json(GameCodec<?, M> codec, ReviewFigures.Move<M> move) {
        Verdict<M> verdict = move.verdict();
        Map<String, Object> json = Json.object("n", verdict.number());
        json.put("played", codec.token(verdict.played()));
        json.put("best", codec.token(verdict.best()));
        json.put("loss", Json.rounded(verdict.loss(), PLACES));
        json.put("grade", Tokens.of(verdict.grade()));
        json.put("luck", Json.rounded(verdict.luck(), PLACES));
        json.putAll(move.fields());
        json.put("reason", Messages.ENGLISH.of(move.reason()));
        return json;
    }

    private static List<Phrase> lines(ReviewReport<?> report) {
        List<Phrase> lines = new ArrayList<>(List.of(report.summaryInFull()));
        report.profile().ifPresent(profile -> lines.addAll(profile.lines()));
        for (int number : report.moments()) {
            ReviewPage page = report.page(number);
            lines.add(Phrase.of("report.moment", page.name(), page.title(), page.cost()));
            lines.add(Phrase.of("report.reason", page.text()));
            lines.addAll(report.workings(number));
            page.lesson()
                    .ifPresent(lesson -> lines.add(Phrase.of("report.reason", Phrase.of("review.lesson", lesson))));
        }
        lines.add(Messages.verbatim(""));
        ReviewFigures<?> figuresInFull = report.figuresInFull();
        String summary = report.review().rough() ? "report.summary.rough" : "report.summary";
        lines.add(Phrase.of(summary, Decimal.of(report.review().accuracy(), 1), joined(figuresInFull.totals())));
        for (Verdict<?> highlight : report.review().highlightsAsPlayed()) {
            ReviewFigures.Move<?> move = figuresInFull.moves().apply(highlight.number());
            lines.add(Phrase.of(
                    "report.move",
                    move.verdict().number(),
                    move.played(),
                    Tokens.of(move.verdict().grade()),
                    joined(move.facts())));
            lines.add(Phrase.of("report.reason", move.reason()));
        }
        return lines;
    }

    private static String joined(List<Fact> facts) {
        return facts.stream()
                .map(fact -> Messages.ENGLISH.of(fact.name()) + " " + Messages.ENGLISH.of(fact.value()))
                .collect(Collectors.joining(", "))
                .toLowerCase(Locale.ROOT);
    }
}
