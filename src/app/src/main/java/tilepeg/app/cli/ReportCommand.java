package tilepeg.app.cli;

import com.google.gson.JsonElement;
import java.util.List;
import picocli.CommandLine.Option;
import tilepeg.app.play.Printable;

/** The base of the commands that answer in words or, with {@code --json}, as one JSON value on one line. */
abstract class ReportCommand extends Subcommand {
    @Option(names = "--json", description = "Answer with one JSON value on one line.")
    private boolean json;

    final void answer(JsonElement value, List<String> lines) {
        if (json) {
            environment().print(value.toString());
        } else {
            lines.forEach(line -> environment().print(Printable.of(line)));
        }
    }
}
