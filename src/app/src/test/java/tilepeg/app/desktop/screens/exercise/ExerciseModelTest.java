package tilepeg.app.desktop.screens.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tilepeg.app.desktop.ModelTest;
import tilepeg.app.desktop.controls.Message;
import tilepeg.app.learn.Round;
import tilepeg.app.library.database.Sql;
import tilepeg.app.session.Command;
import tilepeg.app.text.Words;
import tilepeg.engine.mastermind.Code;
import tilepeg.engine.mastermind.Mastermind;
import tilepeg.engine.mastermind.Rules;

class ExerciseModelTest extends ModelTest {
    private static final Round.Source PUZZLES = new Round.Source(Round.Kind.PUZZLES, "1");

    private ExerciseModel<Mastermind, Code> open() {
        List<Round> rounds = new ArrayList<>();
        pegs().learning().round(PUZZLES, rounds::add);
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
        assertThat(model.getMessage().get().tone()).isEqualTo(Message.Tone.BAD);
        assertThat(model.session().position()).isEqualTo(asked);
        assertThat(attempts()).isEmpty();
        answer(model, asked.secret());

        assertThat(model.session().position().isWon()).isTrue();
        assertThat(attempts()).containsExactly("puzzle 1 corrected 1 0");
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

        assertThat(attempts()).containsExactly("puzzle 1 shown 0 1");
    }
}
