package tilepeg.app.games.twenty48.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tilepeg.app.json.Json;
import tilepeg.app.review.ReviewFigures;
import tilepeg.app.text.Decimal;
import tilepeg.app.text.Fact;
import tilepeg.app.text.Messages;
import tilepeg.app.text.Tokens;
import tilepeg.coach.review.Grade;
import tilepeg.coach.twenty48.review.Crisis;
import tilepeg.coach.twenty48.review.Moment;
import tilepeg.coach.twenty48.review.MoveVerdict;
import tilepeg.coach.twenty48.review.Story;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.twenty48.Direction;

/** The figures of a 2048 review. */
final class Twenty48Figures {
    private static final int DANGER_PLACES = 3;

    private Twenty48Figures() {}

    static ReviewFigures<Direction> of(Twenty48Report report) {
        Story story = report.story();
        long blunders = story.grades().verdicts().stream()
                .filter(verdict -> verdict.grade() == Grade.BLUNDER)
                .count();
        Map<String, Object> fields = Json.object(
                "turnedAt", story.crisis().map(Crisis::start),
                "moments", story.moments().stream().map(Twenty48Figures::json).toList(),
                "tiles", story.luck().map(Tokens::dashed));
        fields.put("exact", story.isExact());
        fields.put("hurried", report.times().hurry(story).isPresent());
        fields.putAll(new StylePhrases(story).profile().json());
        return new ReviewFigures<>(
                Stream.of(Stream.of(Fact.of("fact.blunders", blunders)), luck(story).stream(), Stream.of(level(story)))
                        .flatMap(facts -> facts)
                        .toList(),
                fields,
                number -> move(
                        report.verdict(number),
                        story.dangers().get(number - 1),
                        report.times().of(number)));
    }

    static Fact level(Story story) {
        return Fact.of("fact.level", SkillPhrases.name(story.level()));
    }

    static Optional<Fact> luck(Story story) {
        if (story.isExact()) {
            long gain = Math.round(ExactPhrases.tileGain(story.grades().verdicts()));
            return Optional.of(
                    Fact.of("fact.luck", Phrase.of("2048.points", gain > 0 ? Phrase.of("2048.gain", gain) : gain)));
        }
        return story.luck().map(luck -> Fact.of("fact.luck", Tokens.phrase("2048.luck", luck)));
    }

    private static Map<String, Object> json(Moment moment) {
        Map<String, Object> json = Json.object("n", moment.number());
        json.put("played", moment.correction().played().token());
        json.put("better", moment.correction().better().move().token());
        json.put("danger", Json.rounded(moment.danger(), DANGER_PLACES));
        json.put("betterDanger", Json.rounded(moment.betterDanger(), DANGER_PLACES));
        json.put("theme", Tokens.dashed(moment.flaw().theme()));
        json.put("reason", Messages.ENGLISH.of(TeacherPhrases.of(moment.correction())));
        return json;
    }

    private static ReviewFigures.Move<Direction> move(MoveVerdict verdict, OptionalDouble danger, OptionalInt millis) {
        List<Fact> facts = new ArrayList<>(List.of(
                Fact.of("fact.best-move", verdict.best().phrase()),
                Fact.of("fact.loss", CoachPhrases.share(verdict.loss()))));
        if (verdict.hasLuck()) {
            facts.add(Fact.of(
                    "fact.luck",
                    Phrase.of("percent", Decimal.of(100 * verdict.luck(), 1).withSign())));
        }
        Map<String, Object> fields =
                Json.object("before", Math.round(verdict.bestValue()), "after", Math.round(verdict.outcomeValue()));
        danger.ifPresent(chance -> fields.put("danger", Json.rounded(chance, DANGER_PLACES)));
        verdict.exactCost().ifPresent(points -> {
            fields.put("cost", Json.rounded(points, 3));
            facts.add(2, Fact.of("fact.exact-cost", ExactPhrases.points(points)));
        });
        millis.ifPresent(time -> fields.put("seconds", Json.rounded(time / 1000.0, 3)));
        return new ReviewFigures.Move<>(
                verdict, verdict.played().phrase(), CoachPhrases.reason(verdict), facts, fields);
    }
}
