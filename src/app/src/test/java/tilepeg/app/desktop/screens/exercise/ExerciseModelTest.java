package tilepeg.app.desktop.screens.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.games.mastermind.MastermindDefinition;
import tilepeg.app.learn.Attempt;
import tilepeg.app.learn.Round;
import tilepeg.app.learn.Rush;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.Command;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;
import tilepeg.engine.twenty48.Direction;
import tilepeg.engine.twenty48.Twenty48;

class ExerciseModelTest extends ModelTest {

    private ExerciseModel<Mastermind, Code> open() {
        List<Round> rounds = new ArrayList<>();
        pegs().learning().round(Round.Source.PUZZLES, rounds::add);
        runWaiting();
        ExerciseModel<Mastermind, Code> model =
                new ExerciseModel<>(pegs().learning(), rounds.get(0), Mastermind.start(0, Rules.CLASSIC), Words::of);
        model.setAway(false);
        runWaiting();
        return model;
    }

    private void answer(ExerciseModel<Mastermind, Code> model, Code code) {
        model.session().send(new Command.Play<>(code));
        runWaiting();
    }

    private List<String> attempts() throws SQLException {
        try (Sql sql = new Sql(dataFolder.resolve("library.db"), Sql.Access.READ)) {
            return sql.list(
                    "SELECT concat_ws(' ', kind, topic, result, wrong_tries, hints) FROM attempts",
                    row -> row.getString(1));
        }
    }

    @Test
    void aWrongAnswerIsNotPlayedAndARightOneIs() throws SQLException {
        ExerciseModel<Mastermind, Code> model = open();
        Mastermind asked = model.session().position();

        answer(model, asked.clues().get(0).guess());
        assertThat(model.getComment().getMessage().get().tone()).isEqualTo(Message.Tone.BAD);
        assertThat(model.session().position()).isEqualTo(asked);
        assertThat(attempts()).isEmpty();
        answer(model, asked.secret());

        assertThat(model.session().position().isWon()).isTrue();
        assertThat(attempts()).containsExactly("puzzle 800 corrected 1 0");
        assertThat(sessions.library().catalogue().entries()).isEmpty();
    }

    @Test
    void anUnfinishedExerciseComesBackWithItsNotesAndItsHints() throws SQLException {
        ExerciseModel<Mastermind, Code> left = open();
        left.session().send(new Command.Annotate<>("0x3"));
        left.countHint();
        runWaiting();

        ExerciseModel<Mastermind, Code> again = open();
        assertThat(again.session().position()).isEqualTo(left.session().position());
        assertThat(again.session().game().notes()).isEqualTo("0x3");
        again.showSolution();
        runWaiting();

        assertThat(attempts()).containsExactly("puzzle 800 shown 0 1");
    }

    private int rating() {
        return sessions.library()
                .attempts(MastermindDefinition.GAME)
                .rating()
                .now()
                .rounded();
    }

    @Test
    void onlyAFirstTryWithoutAHintMovesTheRatingAndTheNextPuzzleIsReadyNearIt() {
        ExerciseModel<Mastermind, Code> model = open();
        model.countHint();
        answer(model, model.session().position().secret());
        assertThat(rating()).isEqualTo(800);

        model.next();
        assertThat(model.phase().getValue()).isEqualTo(ExerciseModel.Phase.ASKING);
        answer(model, model.session().position().secret());
        int raised = rating();
        assertThat(raised).isGreaterThan(800);

        model.next();
        assertThat(model.getRound().now().waiting().get(0).rating()).isEqualTo(raised);
        answer(model, model.session().position().clues().get(0).guess());
        model.countHint();
        answer(model, model.session().position().secret());
        assertThat(rating()).as("a hint does not undo a miss").isLessThan(raised);
    }

    private ExerciseModel<Mastermind, Code> rush(Round round) {
        ExerciseModel<Mastermind, Code> model =
                new ExerciseModel<>(pegs().learning(), round, Mastermind.start(0, Rules.CLASSIC), Words::of);
        model.setAway(false);
        runWaiting();
        return model;
    }

    @Test
    void aRushEndsAtItsThirdMissAndKeepsItsBest() {
        ExerciseModel<Mastermind, Code> model = rush(Round.of(Round.Source.RUSH, Rush.tasks("", 1)));
        answer(model, model.session().position().secret());
        for (int miss = 0; miss < Rush.MISSES; miss++) {
            passTime();
            answer(model, model.session().position().clues().get(0).guess());
            model.next();
            runWaiting();
        }

        assertThat(model.getOver().get()).isTrue();
        assertThat(model.getEnding().getMessage().get())
                .isEqualTo(new Message(Message.Tone.REWARD, "1 solved", "That was the third miss. A new best!"));
        assertThat(sessions.library().attempts(MastermindDefinition.GAME).bestRush())
                .isOne();
        assertThat(rating()).isEqualTo(800);
    }

    @Test
    void aRushEndsWhenItsTimeIsUp() {
        Round round = Round.of(Round.Source.RUSH, Rush.tasks("", 1));
        ExerciseModel<Mastermind, Code> model = rush(round);
        model.getRound().keep(Attempt.FRESH.longerBy(Rush.MILLIS));
        passTime();

        assertThat(model.getEnding().getMessage().get().detail()).startsWith("Time is up.");
        assertThat(sessions.library().attempts(MastermindDefinition.GAME).unfinished(Round.Source.RUSH))
                .isEmpty();
    }

    @Test
    void aPuzzleOf2048ComesBackWithTheTilesThatFell() {
        Supplier<ExerciseModel<Twenty48, Direction>> opening = () -> {
            List<ExerciseModel<Twenty48, Direction>> opened = new ArrayList<>();
            tiles().learning()
                    .round(
                            Round.Source.PUZZLES,
                            round -> opened.add(
                                    new ExerciseModel<>(tiles().learning(), round, Twenty48.start(0, 4), Words::of)));
            runWaiting();
            opened.get(0).setAway(false);
            runWaiting();
            return opened.get(0);
        };
        ExerciseModel<Twenty48, Direction> left = opening.get();
        for (int hint = 0; hint < 2; hint++) {
            left.hint();
            runWaiting();
        }
        left.session().send(new Command.Play<>(left.marks().getValue().better().orElseThrow()));
        runWaiting();

        assertThat(left.getPlayed().get()).hasSize(1);
        assertThat(opening.get().session().position()).isEqualTo(left.session().position());
    }
}
