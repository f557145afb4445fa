package tilepeg.app.desktop.screens.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.games.GameModel;
import tilepeg.app.games.twenty48.Twenty48Tutor;
import tilepeg.app.games.twenty48.words.Twenty48Report;
import tilepeg.app.review.Stretch;
import tilepeg.app.session.Game;
import tilepeg.app.session.Purpose;
import tilepeg.app.text.Words;
import tilepeg.coach.twenty48.danger.Level;
import tilepeg.engine.game.History;
import tilepeg.engine.game.Stamp;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.twenty48.Board;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Odds;
import tilepeg.engine.twenty48.Twenty48;

class ReviewModelTest extends ModelTest {
    private ReviewModel<Mastermind, Code, ?> started(GameModel<Mastermind, Code> game) {
        ReviewModel<Mastermind, Code, ?> model = new ReviewModel<>(
                game,
                game.coach(),
                Game.of(guessed("3456", "1122", "1122", "3456"), new Purpose.Play()),
                OptionalLong.empty(),
                Words::of);
        model.start();
        return model;
    }

    @Test
    void itOpensAtTheWorstMove() {
        ReviewModel<Mastermind, Code, ?> model = started(pegs());
        assertThat(model.getReady().get()).isFalse();

        runWaiting();
        assertThat(List.of(
                        model.getName().get(),
                        model.getTitle().get(),
                        model.getCost().get()))
                .containsExactly("Guess 2", "Learnt nothing new", "Cost 1 guess");
        assertThat(model.getText().get()).startsWith("You had played this in row 1.");
        assertThat(model.before().cursor()).isEqualTo(1);
        assertThat(model.hasNothingToLearn().getValue()).isFalse();
        assertThat(model.report()
                        .getValue()
                        .orElseThrow()
                        .profile()
                        .orElseThrow()
                        .skills()
                        .get(1)
                        .count())
                .as("the repeated guess is a miss of the skill to learn something")
                .satisfies(count -> assertThat(count.chances() - count.taken()).isOne());
    }

    @Test
    void aGameWithNoSlipLeavesNothingToPractise() {
        ReviewModel<Mastermind, Code, ?> model = new ReviewModel<>(
                pegs(),
                pegs().coach(),
                Game.of(guessed("3456", "3456"), new Purpose.Play()),
                OptionalLong.empty(),
                Words::of);
        model.start();
        assertThat(model.hasNothingToLearn().getValue()).isFalse();

        runWaiting();

        assertThat(model.hasNothingToLearn().getValue()).isTrue();
    }

    @Test
    void aCancelledReviewShowsNothing() {
        ReviewModel<Mastermind, Code, ?> model = started(pegs());

        model.cancel();
        runWaiting();

        assertThat(model.getReady().get()).isFalse();
    }

    @Test
    void theSkillsComeFirstAndTheirReaderStaysOnTheSamePage() throws InterruptedException {
        Twenty48Tutor tutor = new Twenty48Tutor();
        Function<Board, Direction> player = tutor.coach(Odds.USUAL).playerAt(Level.RANDOM, 1);
        History<Twenty48, Direction> game =
                History.from(Twenty48.start(1, 4)).playedOn(1000, now -> player.apply(now.board()));
        ReviewModel<Twenty48, Direction, Twenty48Report> model = new ReviewModel<>(
                tiles(), tutor, Game.of(game, new Purpose.Imported()), OptionalLong.empty(), Words::of);
        model.start();

        runUntil(model.getReady()::get);
        assertThat(model.getMeasuring().get()).isTrue();
        assertThat(model.getSummary().get()).startsWith("You reached");
        model.goTo(game.cursor() + 1);
        assertThat(model.getText().get()).doesNotContain("room");
        model.goTo(1);
        assertThat(model.getCost().get()).isEqualTo("Measuring…");

        runWaiting();

        assertThat(model.getMeasuring().get()).isFalse();
        assertThat(model.number().getValue()).isOne();
        assertThat(model.getCost().get()).isNotEqualTo("Measuring…");
        assertThat(model.report().getValue().orElseThrow().graph()).isPresent();
    }

    @Test
    @Tag("long")
    void aStretchHasMomentsOfItsOwnAndTheWholeGameGetsItsBack() {
        Twenty48Tutor tutor = new Twenty48Tutor();

        Function<Board, Direction> player = tutor.coach(Odds.USUAL).playerAt(Level.STEADY, 3);
        History<Twenty48, Direction> game = History.from(Twenty48.start(3, 4));
        while (!game.position().isOver()) {
            game = game.play(player.apply(game.position().board()), new Stamp(Stamp.Author.PLAYER, 250));
        }
        ReviewModel<Twenty48, Direction, Twenty48Report> model = new ReviewModel<>(
                tiles(), tutor, Game.of(game, new Purpose.Imported()), OptionalLong.empty(), Words::of);
        model.start();
        runWaiting();
        Supplier<List<Integer>> shown =
                () -> model.report().getValue().orElseThrow().moments();
        List<Integer> whole = shown.get();
        List<Stretch> choices = model.stretch().choices();
        List<Integer> all = new ArrayList<>();

        for (Stretch stage : choices.subList(1, choices.size())) {
            model.stretch().show(stage);
            runWaiting();
            assertThat(shown.get()).allMatch(stage::contains);
            assertThat(model.number().getValue())
                    .isEqualTo(shown.get().stream().findFirst().orElse(stage.first()));
            all.addAll(shown.get());
        }

        assertThat(all).containsAll(whole).hasSizeGreaterThan(whole.size());
        model.goTo(40);
        assertThat(model.stretch().shown().getValue().contains(40)).isTrue();
        assertThat(model.getName().get()).isEqualTo("Move 40 · 0.25 s");
        model.stretch().show(choices.get(0));
        model.stretch().zoomIn(40);
        assertThat(model.stretch().shown().getValue().length())
                .isEqualTo(choices.get(0).length() / 3);
        model.stretch().zoomOut();
        runWaiting();
        assertThat(shown.get()).isEqualTo(whole);
    }

    @Test
    void aProbeThatABetterProbeBeatsIsFaultedAndCountedForTellingTooLittle() {
        ReviewModel<Mastermind, Code, ?> model = new ReviewModel<>(
                pegs(),
                pegs().coach(),
                Game.of(guessed("4124", "1122", "3344", "4124"), new Purpose.Play()),
                OptionalLong.empty(),
                Words::of);
        model.start();
        runWaiting();

        assertThat(model.getTitle().get()).isEqualTo("Told you too little");
        assertThat(model.getText().get()).contains("goes against row 1", "must tell you a lot");
        assertThat(model.report()
                        .getValue()
                        .orElseThrow()
                        .profile()
                        .orElseThrow()
                        .skills()
                        .get(1)
                        .count())
                .satisfies(count -> assertThat(count.chances() - count.taken()).isOne());
    }
}
