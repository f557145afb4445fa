package tilepeg.app.desktop.screens.today;

import java.util.Map;
import javafx.scene.Parent;
import org.kordamp.ikonli.feather.Feather;
import tilepeg.app.desktop.controls.Fxml;
import tilepeg.app.desktop.games.DesktopGame;
import tilepeg.app.desktop.games.GameBoard;
import tilepeg.app.desktop.input.BoundAction;
import tilepeg.app.desktop.input.Clipboards;
import tilepeg.app.desktop.window.Notices;
import tilepeg.app.input.Action;
import tilepeg.app.session.definition.GameDefinition;
import tilepeg.engine.game.Phrase;
import tilepeg.engine.game.Position;

/** The controller of a game's card on the Today screen. */
public final class DailyCard<P extends Position<P, M>, M> {
    private final DailyModel<P, M> model;
    private final BoundAction play;
    private final BoundAction copy;
    private final GameBoard<P, M> picture;

    DailyCard(Notices notices, DesktopGame<P, M> game, int number) {
        GameDefinition<P, M> definition = game.model().definition();
        model = new DailyModel<>(game.model());
        play = new BoundAction(
                        Action.of("daily-" + definition.name(), Integer.toString(number)),
                        game.icon(),
                        () -> game.enterDaily(model.date()))
                .named(Phrase.of("home.play", definition.title()))
                .unless(model.getEnded());
        copy = new BoundAction(play.action().sharingKeys("copy-" + definition.name()), Feather.COPY, () -> {
                    Clipboards.put(model.share());
                    notices.remark(Phrase.of("today.copied"));
                })
                .named(Phrase.of("today.copy"))
                .onlyWhen(model.canShare());
        picture = game.newPicture();
        model.position()
                .subscribe(position ->
                        picture.show(position.filter(begun -> begun.moves() > 0).orElse(game.sample())));
    }

    DailyModel<P, M> model() {
        return model;
    }

    BoundAction[] actions() {
        return new BoundAction[] {play, copy};
    }

    Parent load() {
        return Fxml.load(
                this,
                "daily.fxml",
                Map.of("model", model, "play", play, "copy", copy, "picture", picture.node()),
                Parent.class);
    }
}
