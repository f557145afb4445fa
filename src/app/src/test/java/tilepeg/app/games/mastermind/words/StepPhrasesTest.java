package tilepeg.app.games.mastermind.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilepeg.app.text.Language;
import tilepeg.app.text.Words;
import tilepeg.coach.mastermind.deduction.Puzzle;
import tilepeg.coach.mastermind.proof.Step;
import tilepeg.coach.mastermind.solver.Codes;
import tilepeg.coach.mastermind.solver.Solver;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.SplitMix64;
import tilepeg.engine.mastermind.Rules;

class StepPhrasesTest {
    @AfterEach
    void backToEnglish() {
        Words.use(Language.ENGLISH);
    }

    @ParameterizedTest
    @MethodSource("tilepeg.app.text.Language#all")
    @Tag("long")
    void everyStepHasWholeSentences(Language language) {
        Words.use(language);
        Set<Step.Kind> seen = EnumSet.noneOf(Step.Kind.class);
        for (Rules rules : List.of(Rules.CLASSIC, new Rules(5, 5, 10, false), new Rules(6, 3, 10, true))) {
            Codes codes = new Solver(rules, 4).codes;
            SplitMix64 random = new SplitMix64(1);
            Stream.generate(() -> Puzzle.draw(codes, random))
                    .limit(100)
                    .flatMap(puzzle -> puzzle.chain().stream())
                    .forEach(step -> {
                        seen.add(step.kind());
                        assertThat(Stream.of(
                                                Phrase.of("sentence", StepPhrases.pointer(step)),
                                                StepPhrases.question(step),
                                                StepPhrases.inFull(step))
                                        .map(Words::of))
                                .allMatch(text -> text.matches("(?!.*(  | [,.]|[{}|#])).*[.?。？]"));
                    });
        }
        assertThat(seen).contains(Step.Kind.values());
    }
}
