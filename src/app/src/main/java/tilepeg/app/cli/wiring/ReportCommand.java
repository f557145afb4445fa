package tilepeg.app.cli.wiring;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import tilepeg.app.json.Json;
import tilepeg.app.terminal.TextInput;
import tilepeg.app.text.FileFaults;
import tilepeg.app.text.Messages;
import tilepeg.engine.game.BadInputException;
import tilepeg.engine.game.Phrase;

/** The base of the commands that answer in words or, with {@code --json}, as one JSON value on one line. */
public abstract class ReportCommand extends Subcommand {
    @Option(names = "--json", descriptionKey = "help.report.json")
    private boolean json;

    /** Answers each line of the standard input at once. A bad question gets an error for its answer, and status 2 at the end. */
    protected final void answerEachLine(Consumer<String> question) {
        TextInput input = new TextInput(environment().in());
        int refused = 0;
        for (boolean more = true; more && !environment().out().checkError(); ) {
            try {
                Optional<String> line = input.line();
                more = line.isPresent();
                line.ifPresent(question);
            } catch (BadInputException cause) {
                refused++;
                answer(
                        () -> Json.object("error", Messages.ENGLISH.of(cause.reason())),
                        () -> List.of(Phrase.of("hint.refused", cause.reason())));
                environment().complain(cause.reason());
            } catch (IOException failure) {
                throw FileFaults.unreadableInput(failure);
            }
        }
        if (refused > 0) {
            throw new BadInputException("hint.unanswered", refused);
        }
    }

    /** Makes only the form that was asked for. */
    protected final void answer(Supplier<Object> value, Supplier<List<Phrase>> lines) {
        if (json) {
            Json.write(value.get(), new OutputStreamWriter(environment().out(), StandardCharsets.UTF_8));
            environment().print("");
        } else {
            lines.get().forEach(environment()::print);
        }
    }
}
