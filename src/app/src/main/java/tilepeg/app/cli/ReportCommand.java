package tilepeg.app.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Option;
import tilepeg.app.play.Printable;
import tilepeg.app.play.Words;
import tilepeg.app.storage.Faults;
import tilepeg.app.terminal.TextInput;
import tilepeg.engine.game.BadInputException;

/** The base of the commands that answer in words or, with {@code --json}, as one JSON value on one line. */
abstract class ReportCommand extends Subcommand {
    @Option(names = "--json", description = "Answer with one JSON value on one line.")
    private boolean json;

    /** A number for JSON, rounded, and with no zeros at its end but one after the point. */
    static BigDecimal rounded(double number, int places) {
        BigDecimal value = new BigDecimal(Words.decimal(number, places)).stripTrailingZeros();
        return value.scale() < 1 ? value.setScale(1) : value;
    }

    /** Answers each line of the standard input at once. A bad question gets an error for its answer, and status 2 at the end. */
    final void answerEachLine(Consumer<String> question) {
        TextInput input = new TextInput(environment().in());
        int refused = 0;
        for (boolean more = true; more && !environment().out().checkError(); ) {
            try {
                Optional<String> line = input.line();
                more = line.isPresent();
                line.ifPresent(question);
            } catch (BadInputException cause) {
                refused++;
                JsonObject error = new JsonObject();
                error.addProperty("error", Printable.of(String.valueOf(cause.getMessage())));
                answer(error, List.of("refused: " + cause.getMessage()));
                environment().complain(String.valueOf(cause.getMessage()));
            } catch (IOException failure) {
                throw new UncheckedIOException("cannot read the input: " + Faults.reason(failure), failure);
            }
        }
        if (refused > 0) {
            throw new BadInputException(Words.count(refused, "question") + " could not be answered");
        }
    }

    final void answer(JsonElement value, List<String> lines) {
        if (json) {
            environment().print(value.toString());
        } else {
            lines.forEach(line -> environment().print(Printable.of(line)));
        }
    }
}
